@import dev.breakwater.app.console.*
@param Pages.Frame frame
@param java.util.List<SourceView> view
!{var unwell = view.stream().filter(source -> !source.isWell()).map(SourceView::name).toList();}
!{var flaws = view.stream().flatMap(source -> source.listFlaws().stream()).distinct().toList();}
@if(!flaws.isEmpty())
  <p class="notice warning"><strong>The sanctions lists clear nobody:</strong> ${String.join("; ", flaws)}. Their hits still count, and cases are searched again afterwards.</p>
@endif
@if(!unwell.isEmpty())
  <p class="notice warning"><strong>In trouble:</strong> ${String.join("; ", unwell)}. Cases fall back, and are finished when the source returns.</p>
@elseif(flaws.isEmpty())
  <p class="notice quiet">Every breaker is closed.</p>
@endif
<table class="card rows dense">
  <thead><tr><th>Source</th><th>State</th><th>Recent calls</th><th>Median / slowest</th></tr></thead>
  <tbody>
    @for(var source : view)
      <tr data-source="${source.status().id()}">
        <td class="lead"><a id="source-${source.status().id()}" href="/sources/${source.status().id()}">${source.name()}</a> @if(frame.isOperator())<code class="muted">${source.status().id()}</code>@endif</td>
        <td>@template.parts.badge(label = source.label()) <span class="outlook">${source.outlook()}</span></td>
        <td>@template.parts.calls(source = source)</td>
        <td class="when">${source.latency()}</td>
      </tr>
    @endfor
  </tbody>
</table>
<small>A short mark is an answer, a tall one a failure, and a hollow one a call that was not sent.</small>
