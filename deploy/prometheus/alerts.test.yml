rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: a server that stays away pages
    interval: 1m
    input_series:
      - {series: 'up{job="breakwater"}', values: '1 0x10'}
    alert_rule_test:
      - {eval_time: 2m, alertname: BreakwaterDown, exp_alerts: []}
      - eval_time: 4m
        alertname: BreakwaterDown
        exp_alerts:
          - exp_labels: {severity: page, job: breakwater}
            exp_annotations: {summary: 'Breakwater does not answer scrapes.'}

  - name: a full disk pages
    interval: 1m
    input_series:
      - {series: 'breakwater_store_writable', values: '1 0x10'}
    alert_rule_test:
      - {eval_time: 1m, alertname: BreakwaterStoreUnwritable, exp_alerts: []}
      - eval_time: 3m
        alertname: BreakwaterStoreUnwritable
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: 'Reports cannot be stored, so new work is refused.'}

  - name: a damaged store pages at once, and not as a full disk
    interval: 1m
    input_series:
      - {series: 'breakwater_store_writable', values: '0x10'}
      - {series: 'breakwater_store_damaged', values: '1x10'}
    alert_rule_test:
      - {eval_time: 3m, alertname: BreakwaterStoreUnwritable, exp_alerts: []}
      - eval_time: 0m
        alertname: BreakwaterStoreDamaged
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: 'The database is damaged, and takes no more writes. Restore a backup.'}

  - name: a node that stays without Temporal pages
    interval: 1m
    input_series:
      - {series: 'breakwater_temporal_down', values: '0 1x10'}
    alert_rule_test:
      - {eval_time: 4m, alertname: BreakwaterTemporalDown, exp_alerts: []}
      - eval_time: 7m
        alertname: BreakwaterTemporalDown
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: 'A node cannot use Temporal, so it does no background work.'}

  - name: a breaker that swings between open and half-open is down
    interval: 1m
    input_series:
      - {series: 'breakwater_breaker_state{service="opensanctions"}', values: '0 1 2 1 2 1 2 1 2 1 2 1 2 1 2'}
      - {series: 'breakwater_breaker_state{service="gleif"}', values: '0 1 2 1 2 1 2 1 2 1 2 1 2 1 2'}
    alert_rule_test:
      - {eval_time: 4m, alertname: BreakwaterScreeningDown, exp_alerts: []}
      - eval_time: 8m
        alertname: BreakwaterScreeningDown
        exp_alerts:
          - exp_labels: {severity: page, service: opensanctions}
            exp_annotations: {summary: 'No new report can clear PEP screening.'}
      - {eval_time: 8m, alertname: BreakwaterSourceDown, exp_alerts: []}
      - eval_time: 13m
        alertname: BreakwaterSourceDown
        exp_alerts:
          - exp_labels: {severity: ticket, service: gleif}
            exp_annotations: {summary: 'The breaker of gleif keeps opening.'}

  - name: a breaker that rests at half-open, or is held, is not down
    interval: 1m
    input_series:
      - {series: 'breakwater_breaker_state{service="opensanctions"}', values: '0 1 2x20'}
      - {series: 'breakwater_breaker_state{service="gleif"}', values: '1x20'}
      - {series: 'breakwater_breaker_held{service="gleif"}', values: '1x20'}
    alert_rule_test:
      - {eval_time: 8m, alertname: BreakwaterScreeningDown, exp_alerts: []}
      - {eval_time: 15m, alertname: BreakwaterScreeningDown, exp_alerts: []}
      - {eval_time: 15m, alertname: BreakwaterSourceDown, exp_alerts: []}

  - name: a list that is old, missing or refused
    interval: 1m
    input_series:
      - {series: 'breakwater_list_age_seconds{list="un"}', values: '43000+60x30'}
      - {series: 'breakwater_list_age_seconds{list="uk"}', values: '0+60x30'}
      - {series: 'breakwater_list_usable{list="eu"}', values: '0x30'}
      - {series: 'breakwater_list_download_refused{list="uk"}', values: '0 0 1x30'}
    alert_rule_test:
      - {eval_time: 1m, alertname: BreakwaterListRefused, exp_alerts: []}
      - {eval_time: 10m, alertname: BreakwaterListStale, exp_alerts: []}
      - eval_time: 25m
        alertname: BreakwaterListStale
        exp_alerts:
          - exp_labels: {severity: ticket, list: un}
            exp_annotations: {summary: 'The un list is over 12 hours old, or clears nobody.'}
          - exp_labels: {severity: ticket, list: eu}
            exp_annotations: {summary: 'The eu list is over 12 hours old, or clears nobody.'}
      - eval_time: 3m
        alertname: BreakwaterListRefused
        exp_alerts:
          - exp_labels: {severity: ticket, list: uk}
            exp_annotations: {summary: 'The newest download of the uk list was refused.'}

  - name: a list that is fetched on time and clears nobody, beside one that was slow to load
    interval: 1m
    input_series:
      - {series: 'breakwater_list_age_seconds{list="un"}', values: '0+60x30'}
      - {series: 'breakwater_list_usable{list="un"}', values: '0x30'}
      - {series: 'breakwater_list_usable{list="uk"}', values: '0x12 1x18'}
    alert_rule_test:
      - {eval_time: 10m, alertname: BreakwaterListStale, exp_alerts: []}
      - eval_time: 20m
        alertname: BreakwaterListStale
        exp_alerts:
          - exp_labels: {severity: ticket, list: un}
            exp_annotations: {summary: 'The un list is over 12 hours old, or clears nobody.'}

  - name: a member state may be down for a night
    interval: 1m
    input_series:
      - {series: 'breakwater_breaker_state{service="vies-de"}', values: '1x400'}
    alert_rule_test:
      - {eval_time: 3h, alertname: BreakwaterSourceDown, exp_alerts: []}
      - {eval_time: 3h, alertname: BreakwaterMemberStateDown, exp_alerts: []}
      - eval_time: 370m
        alertname: BreakwaterMemberStateDown
        exp_alerts:
          - exp_labels: {severity: ticket, service: vies-de}
            exp_annotations: {summary: 'VAT checks through vies-de have failed for hours.'}

  - name: a refused key pages with the breaker closed
    interval: 1m
    input_series:
      - {series: 'breakwater_source_credentials_refused{service="tavily"}', values: '0 1x10'}
    alert_rule_test:
      - {eval_time: 2m, alertname: BreakwaterCredentialsRefused, exp_alerts: []}
      - eval_time: 4m
        alertname: BreakwaterCredentialsRefused
        exp_alerts:
          - exp_labels: {severity: page, service: tavily}
            exp_annotations: {summary: 'tavily refuses our key or address.'}

  - name: only a long cool-down is a spent quota
    interval: 1m
    input_series:
      - {series: 'breakwater_source_cool_down_seconds{service="tavily"}', values: '3600-60x10'}
      - {series: 'breakwater_source_cool_down_seconds{service="gleif"}', values: '60x10'}
    alert_rule_test:
      - eval_time: 5m
        alertname: BreakwaterQuotaSpent
        exp_alerts:
          - exp_labels: {severity: ticket, service: tavily}
            exp_annotations: {summary: 'tavily takes no calls for a long time.'}

  - name: an old gap matters unless it waits for a key
    interval: 1m
    input_series:
      - {series: 'breakwater_oldest_open_gap_age_seconds{healing="WAITING"}', values: '86000+60x30'}
      - {series: 'breakwater_oldest_open_gap_age_seconds{healing="NEEDS_KEY"}', values: '90000+60x30'}
    alert_rule_test:
      - {eval_time: 12m, alertname: BreakwaterGapsNotHealing, exp_alerts: []}
      - eval_time: 20m
        alertname: BreakwaterGapsNotHealing
        exp_alerts:
          - exp_labels: {severity: ticket, healing: WAITING}
            exp_annotations: {summary: 'A report has waited more than a day for a source.'}

  - name: giving up is news for an hour
    interval: 1m
    input_series:
      - {series: 'breakwater_open_gaps{healing="GAVE_UP"}', values: '0x10 3x100'}
    alert_rule_test:
      - {eval_time: 9m, alertname: BreakwaterGaveUp, exp_alerts: []}
      - eval_time: 20m
        alertname: BreakwaterGaveUp
        exp_alerts:
          - exp_labels: {severity: ticket, healing: GAVE_UP}
            exp_annotations: {summary: 'Retries have ended for reports that still have gaps.'}
      - {eval_time: 90m, alertname: BreakwaterGaveUp, exp_alerts: []}

  - name: a queue that never empties is stuck
    interval: 1m
    input_series:
      - {series: 'breakwater_waiting_work{kind="webhook"}', values: '4x60'}
      - {series: 'breakwater_waiting_work{kind="accepted"}', values: '9x20 0 9x40'}
    alert_rule_test:
      - eval_time: 40m
        alertname: BreakwaterWorkWaiting
        exp_alerts:
          - exp_labels: {severity: ticket, kind: webhook}
            exp_annotations: {summary: 'The webhook queue has not been empty for half an hour.'}

  - name: lasting overload is reported
    interval: 1m
    input_series:
      - {series: 'breakwater_overload_refusals_total', values: '0+5x20'}
    alert_rule_test:
      - {eval_time: 5m, alertname: BreakwaterOverloaded, exp_alerts: []}
      - eval_time: 15m
        alertname: BreakwaterOverloaded
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: 'Investigations are being turned away at the limit.'}
