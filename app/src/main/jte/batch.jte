@import dev.breakwater.api.report.Recommendation
@import dev.breakwater.app.console.*
@import dev.breakwater.app.batches.Batch
@param Pages.Frame frame
@param BatchPages.View view
!{var batch = view.batch();}
!{var here = view.address();}
!{var title = batch.name() == null ? "Unnamed batch" : batch.name();}
!{var trigger = batch.status() == Batch.Status.RUNNING ? "every 1s" : batch.healing() > 0 ? "every 5s" : null;}
@template.parts.layout(frame = frame, title = title, section = "batches", content = @`
  <%-- These stand outside the part that replaces itself, which would take their errors with it. --%>
  <form id="cancelling" method="post" action="/batches/${batch.id()}/cancel" hx-post="/batches/${batch.id()}/cancel"
      hx-confirm="Cancel the companies that have not begun? You can resume them later."><div class="problem" role="alert"></div></form>
  <form id="resuming" method="post" action="/batches/${batch.id()}/resume" hx-post="/batches/${batch.id()}/resume"><div class="problem" role="alert"></div></form>
  <div id="batch" hx-get="${trigger == null ? null : here.href()}" hx-trigger="${trigger}" hx-select="#batch" hx-swap="outerHTML">
    <div class="heading">
      <div>
        <h1><bdi>${title}</bdi></h1>
        <p class="muted">${Format.line(Format.count(batch.rows(), "row"), Format.time(batch.createdAt()))}@if(batch.startedBy() != null) · <bdi>${batch.startedBy()}</bdi>@endif</p>
      </div>
      <div class="actions">
        <a class="button" id="as-xlsx" href="/api/batches/${batch.id()}/results?format=xlsx&words=true">Results as XLSX</a>
        <a class="button" id="as-csv" href="/api/batches/${batch.id()}/results?format=csv&words=true">Results as CSV</a>
        @if(batch.waiting() > 0)
          <button id="cancel" form="cancelling">Cancel the rest</button>
        @elseif(batch.cancelled() > 0)
          <button id="resume" form="resuming">Resume ${Format.count(batch.cancelled(), "company", "companies")}</button>
        @endif
      </div>
    </div>

    <section class="card stack" aria-label="Progress">
      <p id="progress">@template.parts.badge(label = Label.of(batch.status()))
        ${Format.line(
            Format.number(batch.finished()) + " of " + Format.count(batch.cases(), "company", "companies") + " finished",
            batch.healing() == 0 ? null : Format.number(batch.healing()) + " waiting for a source",
            batch.cancelled() == 0 ? null : Format.number(batch.cancelled()) + " cancelled",
            batch.duplicates() == 0 ? null : Format.count(batch.duplicates(), "duplicate"),
            batch.erased() == 0 ? null : Format.count(batch.erased(), "row") + " erased")}</p>
      <progress max="${Math.max(1, batch.cases())}" value="${batch.finished()}" aria-label="Companies finished"></progress>
      <div class="tiles">
        @for(var recommendation : Recommendation.values())
          <a id="count-${recommendation}" href="/cases?batch=${batch.id()}&recommendation=${recommendation}">
            <strong>${Format.number(batch.recommendations().getOrDefault(recommendation, 0))}</strong>
            @template.parts.badge(label = Label.of(recommendation))
          </a>
        @endfor
        <a id="count-errors" href="${here.with("errors", "true").href()}">
          <strong>${Format.number(batch.errors())}</strong>
          @template.parts.badge(label = Label.NOT_READ)
        </a>
      </div>
      @for(var note : batch.notes())
        <small><bdi>${note}</bdi></small>
      @endfor
    </section>

    @if(!here.get("errors").isEmpty())
      <p class="notice">Only the rows that could not be read are shown. <a id="all-rows" href="${here.path()}">Show all rows</a></p>
    @endif
    @if(!view.rows().items().isEmpty())
      <table class="card rows">
        <thead><tr><th>Row</th><th>Company</th><th>Result</th><th>Needs attention</th><th>Decision</th></tr></thead>
        <tbody>
          @for(var result : view.rows().items())
            !{var row = result.row();}
            !{var entry = result.investigation();}
            <tr>
              <td class="muted" data-label="Row">${row.row()}</td>
              <td class="lead">
                @if(entry != null)
                  <a id="row-${row.row()}" href="/cases/${entry.summary().id()}"><bdi>${CaseView.title(entry.summary())}</bdi></a>
                @endif
                <small><bdi>${Format.request(row.request())}</bdi>@if(row.duplicateOf() != null) · same as row ${row.duplicateOf()}@endif</small>
              </td>
              <td>@template.parts.badge(label = Label.of(result))</td>
              <td class="prose"><bdi>${row.error() != null ? Format.fields(row.error().message()) : entry == null ? "" : Attention.of(entry)}</bdi></td>
              <td>@if(entry != null)@template.parts.badge(label = Label.of(entry.summary().decision()))@endif</td>
            </tr>
          @endfor
        </tbody>
      </table>
      @template.parts.paging(here = here, next = view.rows().next(), first = "First rows", more = "Next rows")
    @endif
  </div>
`)
