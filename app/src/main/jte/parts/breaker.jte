@import dev.breakwater.app.console.*
@param SourceView view
!{var status = view.status();}
<div class="card verdict ${view.label().tone().css()}">
  <h2>@template.parts.badge(label = view.label())</h2>
  @for(var flaw : view.listFlaws())
    <p><strong>${Format.sentence(flaw)}.</strong></p>
  @endfor
  <p><strong>${view.outlook().isEmpty() ? "Calls go through" : view.outlook()}.</strong> The breaker opens after ${Format.count(view.failuresToOpen(), "failure")} in a row.</p>
  @if(status.hold() != null)
    <p class="typed"><bdi>${status.hold().reason()}</bdi></p>
  @endif
  <dl class="facts">
    <div><dt>Recent calls</dt><dd>@template.parts.calls(source = view) <small>${view.history()}</small></dd></div>
    <div><dt>Median / slowest</dt><dd>${view.latency().isEmpty() ? "Unknown" : view.latency()}</dd></div>
    <div><dt>Overdue after</dt><dd>${status.overdueAfterMillis() == null ? "Not learned yet" : Format.millis(status.overdueAfterMillis())}</dd></div>
    <div><dt>Last answer</dt><dd>${status.lastSuccess() == null ? "None since the start" : Format.since(status.lastSuccess()) + " ago"}</dd></div>
    @if(status.lastError() != null)
      <div><dt>Last error</dt><dd>${Label.of(status.lastError().outcome()).text()}, ${Format.since(status.lastError().at())} ago <small><bdi>${status.lastError().cause()}</bdi></small></dd></div>
    @endif
  </dl>
</div>
