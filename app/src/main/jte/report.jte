@import dev.breakwater.app.console.*
@param Pages.Frame frame
@param CaseView view
!{var report = view.report();}
!{var company = report.company();}
!{var advice = Label.of(report.recommendation());}
@template.parts.layout(frame = frame, title = view.title(), section = "cases", content = @`
  <article id="case" data-page-heading="Case ${report.id()} · version ${report.version()} · ${view.title()}">
    @if(view.isNewest())
      <div class="news" role="status" hx-get="${view.path()}/news?seen=${report.version()}&decisions=${view.trail().size()}" hx-trigger="every 1s"></div>
    @else
      <p class="notice warning"><strong>This is version ${report.version()} of ${view.summary().version()}, with the decisions that stood until the next one.</strong> <a href="${view.path()}">Show the newest</a></p>
    @endif
    @if(view.successor().isPresent())
      <p class="notice">A candidate was picked. <a href="/cases/${view.successor().get()}">Go to its case</a></p>
    @endif
    <p class="printed">Breakwater report · case ${report.id()}@if(report.sandbox()) · <strong>Sandbox: nothing here is real</strong>@endif</p>

    <div class="heading">
      <div>
        <h1><bdi>${view.title()}</bdi></h1>
        <p class="muted">${Format.line(Format.country(company.country()), company.registrationNumber(), report.reference(), "Version " + report.version(), Format.time(report.createdAt()))}</p>
      </div>
      <form class="actions" method="post" action="${view.path()}/rerun" hx-post="${view.path()}/rerun">
        @template.parts.batchLink(summary = view.summary())
        <button type="button" id="print">Print</button>
        <a class="button" href="/api/investigations/${report.id()}/export">Export</a>
        @if(view.takesDecisions())
          <button>Run again</button>
        @endif
        <div class="problem" role="alert"></div>
      </form>
    </div>

    <section class="card verdict ${advice.tone().css()}" id="recommendation" aria-label="Recommendation">
      <div class="heading">
        <h2>@template.parts.badge(label = advice)</h2>
        <a class="plain" href="#decision">Decision: @template.parts.badge(label = Label.of(view.state()))</a>
      </div>
      <p><strong>${Format.sentence(report.meaning())}</strong></p>
      !{var reasons = view.reasons();}
      @if(!reasons.isEmpty())
        <ul>
          @for(var reason : reasons.subList(0, Math.min(5, reasons.size())))
            <li>${reason}</li>
          @endfor
          @if(reasons.size() > 5)
            <li><a href="#findings">And ${reasons.size() - 5} more</a></li>
          @endif
        </ul>
      @endif
    </section>

    @if(!report.candidates().isEmpty())
      @template.report.candidates(frame = frame, view = view)
    @endif
    @if(!report.gaps().isEmpty())
      @template.report.gaps(view = view)
    @endif
    @if(!report.allFindings().isEmpty())
      <section id="findings">
        <h2>Findings</h2>
        @for(var finding : view.findings())
          @template.report.finding(frame = frame, view = view, finding = finding)
        @endfor
      </section>
    @endif
    @template.report.checks(view = view)
    @template.report.company(report = report)
    @template.report.decision(frame = frame, view = view)
    @template.report.history(view = view)
  </article>
`)
