@import dev.breakwater.api.source.Outcome
@import dev.breakwater.app.console.*
@import java.time.Duration
@param Pages.Frame frame
@param java.util.List<dev.breakwater.app.sources.OutageStore.Outage> outages
@if(outages.isEmpty())
  <div class="card empty"><p>None.</p></div>
@else
  <table class="card rows">
    <thead><tr><th>Source</th><th>State</th><th>How it began</th><th>Cases</th><th>Still waiting</th></tr></thead>
    <tbody>
      @for(var outage : outages)
        <tr>
          <td class="lead">${Format.source(outage.source())} <small class="when">${Format.time(outage.startedAt())}</small></td>
          <td>
            @if(outage.endedAt() == null)
              @template.parts.badge(label = new Label("Under way for " + Format.since(outage.startedAt()), Label.Tone.BAD))
            @else
              @template.parts.badge(label = new Label("Ended after " + Format.span(Duration.between(outage.startedAt(), outage.endedAt())), Label.Tone.GOOD))
            @endif
          </td>
          <td class="prose">
            @if(outage.outcome() == Outcome.BREAKER_OPEN)
              Held by an operator
            @else
              ${Label.of(outage.outcome()).text()}: <bdi>${outage.cause()}</bdi>
            @endif
          </td>
          <td>
            @if(frame.isAnalyst() && outage.investigationCount() > 0)
              <a id="outage-${outage.id()}" href="/cases?outage=${outage.id()}">${Format.count(outage.investigationCount(), "case")}</a>
            @else
              ${Format.count(outage.investigationCount(), "case")}
            @endif
          </td>
          <td>
            @template.parts.outageCases(frame = frame, outage = outage.id(), healing = "WAITING", count = outage.waitingCount(), words = "waiting")
            @template.parts.outageCases(frame = frame, outage = outage.id(), healing = "NEEDS_KEY", count = outage.needsKeyCount(), words = "waiting for a key")
            @template.parts.outageCases(frame = frame, outage = outage.id(), healing = "GAVE_UP", count = outage.gaveUpCount(), words = "no longer retried")
            @if(outage.waitingCount() + outage.needsKeyCount() + outage.gaveUpCount() == 0)
              <span class="muted">None waiting</span>
            @endif
          </td>
        </tr>
      @endfor
    </tbody>
  </table>
@endif
