@import dev.breakwater.api.report.Gap
@import dev.breakwater.app.console.*
@param CaseView view
!{var gaps = view.report().gaps();}
<section id="gaps">
  <h2>What could not be checked</h2>
  <table class="card rows">
    <thead><tr><th>Check</th><th>Why</th><th>What happens next</th></tr></thead>
    <tbody>
      @for(var id : gaps.stream().map(Gap::check).distinct().toList())
        !{var check = view.report().checks().get(id);}
        <tr>
          <td class="lead">${Format.check(id)}
            <small>${gaps.stream().anyMatch(gap -> gap.check() == id && gap.required()) ? "Required" : "Optional"}</small></td>
          <td class="prose">${PlainWords.of(check.reason())}</td>
          <td class="prose" data-label="Next">${PlainWords.of(check.nextStep())}
            @for(var wait : view.waitsOf(id))
              <small>Waiting for <a href="/sources/${wait.source()}">${Format.source(wait.source())}</a> since ${Format.time(wait.since())}</small>
            @endfor
          </td>
        </tr>
      @endfor
    </tbody>
  </table>
</section>
