groups:
  - name: breakwater
    rules:
      - alert: BreakwaterDown
        expr: up{job="breakwater"} == 0
        for: 2m
        labels: {severity: page}
        annotations: {summary: Breakwater does not answer scrapes.}

      - alert: BreakwaterStoreUnwritable
        expr: breakwater_store_writable == 0 unless breakwater_store_damaged == 1
        for: 1m
        labels: {severity: page}
        annotations: {summary: 'Reports cannot be stored, so new work is refused.'}

      - alert: BreakwaterStoreDamaged
        expr: breakwater_store_damaged == 1
        labels: {severity: page}
        annotations: {summary: 'The database is damaged, and takes no more writes. Restore a backup.'}

      - alert: BreakwaterTemporalDown
        expr: breakwater_temporal_down == 1
        for: 5m
        labels: {severity: page}
        annotations: {summary: 'A node cannot use Temporal, so it does no background work.'}

      # A failing source swings between open and half-open, so this asks whether it has been open lately.
      # One that only rests at half-open, for want of traffic, is no outage.
      - record: breakwater:breaker_failing
        expr: >-
          (max_over_time((breakwater_breaker_state == bool 1)[2m:10s]) == 1)
          and (breakwater_breaker_state != 0)
          unless (max_over_time(breakwater_breaker_held[2m]) == 1)

      - alert: BreakwaterScreeningDown
        expr: breakwater:breaker_failing{service="opensanctions"}
        for: 5m
        labels: {severity: page}
        annotations: {summary: No new report can clear PEP screening.}

      # The age gives warning. A list is unusable once it is missing, undated, out of date, or behind another node's.
      - alert: BreakwaterListStale
        expr: breakwater_list_age_seconds > 12 * 3600 or breakwater_list_usable == 0
        for: 15m
        labels: {severity: ticket}
        annotations: {summary: 'The {{ $labels.list }} list is over 12 hours old, or clears nobody.'}

      - alert: BreakwaterListRefused
        expr: breakwater_list_download_refused == 1
        labels: {severity: ticket}
        annotations: {summary: 'The newest download of the {{ $labels.list }} list was refused.'}

      - alert: BreakwaterSourceDown
        expr: breakwater:breaker_failing{service!~"opensanctions|vies-.."}
        for: 10m
        labels: {severity: ticket}
        annotations: {summary: 'The breaker of {{ $labels.service }} keeps opening.'}

      # Member states have planned downtime of some hours.
      - alert: BreakwaterMemberStateDown
        expr: breakwater:breaker_failing{service=~"vies-.."}
        for: 6h
        labels: {severity: ticket}
        annotations: {summary: 'VAT checks through {{ $labels.service }} have failed for hours.'}

      - alert: BreakwaterCredentialsRefused
        expr: breakwater_source_credentials_refused == 1
        for: 2m
        labels: {severity: page}
        annotations: {summary: '{{ $labels.service }} refuses our key or address.'}

      - alert: BreakwaterQuotaSpent
        expr: breakwater_source_cool_down_seconds > 600
        for: 2m
        labels: {severity: ticket}
        annotations: {summary: '{{ $labels.service }} takes no calls for a long time.'}

      - alert: BreakwaterGapsNotHealing
        expr: breakwater_oldest_open_gap_age_seconds{healing="WAITING"} > 86400
        for: 10m
        labels: {severity: ticket}
        annotations: {summary: A report has waited more than a day for a source.}

      - alert: BreakwaterGaveUp
        expr: delta(breakwater_open_gaps{healing="GAVE_UP"}[1h]) > 0
        labels: {severity: ticket}
        annotations: {summary: Retries have ended for reports that still have gaps.}

      - alert: BreakwaterWorkWaiting
        expr: breakwater_waiting_work{kind=~"accepted|webhook"} > 0
        for: 30m
        labels: {severity: ticket}
        annotations: {summary: 'The {{ $labels.kind }} queue has not been empty for half an hour.'}

      - alert: BreakwaterOverloaded
        expr: rate(breakwater_overload_refusals_total[5m]) > 0
        for: 10m
        labels: {severity: ticket}
        annotations: {summary: Investigations are being turned away at the limit.}
