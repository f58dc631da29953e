@import dev.breakwater.api.report.ListHit
@import dev.breakwater.app.console.*
@param CaseView view
@param ListHit finding
@for(var sighting : finding.sightings())
  !{var hit = sighting.hit();}
  <table class="sides">
    <thead><tr><td></td><th scope="col">Our party</th><th scope="col">Listed record</th></tr></thead>
    <tbody>
      @for(var line : Comparison.of(finding, hit, view.report()))
        <tr>
          <th scope="row">${line.aspect()}
            @if(line.remark() != null)
              @template.parts.badge(label = line.remark())
            @endif
          </th>
          @for(var side : java.util.List.of(line.ours(), line.listed()))
            <td>
              @for(var value : side)
                <div>${value}</div>
              @else
                <span class="muted">Not given</span>
              @endfor
            </td>
          @endfor
        </tr>
      @endfor
    </tbody>
  </table>
  <p>Entry <code>${hit.entryId()}</code> on ${String.join(", ", hit.lists().stream().map(Format::source).toList())}, with a score of ${String.format(java.util.Locale.ROOT, "%.2f", hit.score())}. ${hit.reason() == null ? "" : Format.sentence(hit.reason())}</p>
  @template.report.basis(view = view, finding = finding, source = sighting.source(), at = sighting.at(), evidence = sighting.evidence())
@endfor
