@import dev.breakwater.api.report.CheckId
@import dev.breakwater.app.console.*
@param Pages.Frame frame
@param CasePages.Running view
!{var summary = view.summary();}
@template.parts.layout(frame = frame, title = CaseView.title(summary), section = "cases", content = @`
  <div id="case" hx-get="/cases/${summary.id()}" hx-trigger="every 300ms" hx-select="#case" hx-swap="outerHTML">
    <div class="heading">
      <div>
        <h1><bdi>${CaseView.title(summary)}</bdi></h1>
        <p class="muted">${Format.line(Format.country(summary.country()), summary.registrationNumber(), summary.reference())}</p>
      </div>
      @template.parts.batchLink(summary = summary)
    </div>
    <section class="card verdict busy">
      <h2>@template.parts.badge(label = Label.RUNNING)</h2>
      <p>${view.checks().size()} of ${CheckId.values().length} checks have ended. The case is saved, so you may leave this page.</p>
      <progress max="${CheckId.values().length}" value="${view.checks().size()}" aria-label="Checks that have ended"></progress>
    </section>
    <table class="card rows">
      <thead><tr><th>Check</th><th>So far</th><th>Sources tried</th></tr></thead>
      <tbody>
        @for(var id : CheckId.values())
          !{var check = view.checks().get(id);}
          <tr data-check="${id.toString()}">
            <td class="lead">${Format.check(id)}</td>
            <td>@template.parts.badge(label = check == null ? Label.RUNNING : Label.of(check.status()))</td>
            <td class="prose muted">${check == null ? "" : Format.tiers(check)}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
`)
