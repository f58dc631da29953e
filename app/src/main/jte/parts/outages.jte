@import dev.breakwater.app.console.*
@import java.time.Duration
@param Pages.Frame frame
@param java.util.List<dev.breakwater.app.sources.OutageStore.Outage> outages
<h2>Recent outages</h2>
@if(outages.isEmpty())
  <div class="card empty"><p>None.</p></div>
@else
  <table class="card rows">
    <thead><tr><th>Source</th><th>State</th><th>How it began</th><th>Cases</th></tr></thead>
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
          <td class="prose">${Label.of(outage.outcome()).text()}: ${outage.cause()}</td>
          <td>
            @if(frame.isAnalyst() && outage.investigationCount() > 0)
              <a id="outage-${outage.id()}" href="/cases?outage=${outage.id()}">${Format.count(outage.investigationCount(), "case")}</a>
            @else
              ${Format.count(outage.investigationCount(), "case")}
            @endif
          </td>
        </tr>
      @endfor
    </tbody>
  </table>
@endif
