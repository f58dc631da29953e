@import dev.breakwater.api.report.Finding
@import dev.breakwater.app.decisions.Decisions
@import dev.breakwater.app.console.*
@param Pages.Frame frame
@param CaseView view
@param Finding finding
!{var hit = finding.hit();}
!{var article = finding.article();}
!{var verdict = finding.verdict();}
<div class="card finding">
  <div class="heading">
    <div>
      <p class="kicker">${Format.check(finding.check())}</p>
      <h3>${finding.summary()}</h3>
    </div>
    @if(finding.isHit())
      @template.parts.badge(label = Label.ofHit(finding))
    @endif
  </div>

  @if(hit != null)
    <table class="sides">
      <thead><tr><td></td><th scope="col">Our party</th><th scope="col">Listed record</th></tr></thead>
      <tbody>
        @for(var line : Comparison.of(finding, view.report()))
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
    <p>Entry <code>${hit.entryId()}</code> on ${String.join(", ", hit.lists())}, with a score of ${String.format(java.util.Locale.ROOT, "%.2f", hit.score())}. ${hit.reason() == null ? "" : Format.sentence(hit.reason())}</p>
  @elseif(article != null)
    <blockquote>
      @if(Format.link(article.url()) == null)
        <strong>${article.title()}</strong>
      @else
        <a href="${Format.link(article.url())}" rel="noopener noreferrer" target="_blank">${article.title().isBlank() ? article.url() : article.title()}</a>
      @endif
      <p>${article.snippet()}</p>
      <small>${Format.line(article.url(), article.published())}</small>
    </blockquote>
  @endif

  <small>${Format.source(finding.source())}, ${Format.time(finding.at())}
    @if(finding.evidence() != null)
      · <a href="${view.evidencePath(finding.evidence())}">Evidence <code>${finding.evidence().substring(0, 12)}</code></a>
    @endif
  </small>

  @if(verdict != null)
    <div class="notice quiet">
      <strong>${Format.word(verdict.kind())} by ${verdict.by()}</strong> on ${Format.time(verdict.at())}@if(!verdict.investigation().equals(view.summary().id())), in <a href="/cases/${verdict.investigation()}">another case</a>@endif.
      @if(verdict.until() != null)
        This holds until ${Format.day(verdict.until())}, unless the record changes.
      @endif
      <p class="typed">${verdict.reason()}</p>
    </div>
  @endif

  @if(finding.isHit())
    @for(var other : view.onHits().confirmedElsewhere(finding, view.report()))
      <p class="notice warning"><strong>${other.by()} confirmed this hit</strong> in <a href="/cases/${other.investigation()}">another case</a> on ${Format.day(other.at())}. While that stands, a dismissal holds in this case alone.</p>
    @endfor
  @endif

  @if(finding.isHit() && view.isNewest())
    <details class="decide" open="${verdict == null && hit != null}">
      <summary>${verdict == null ? "Decide this hit" : "Change the decision"}</summary>
      <form class="stack" method="post" action="${view.path()}/decisions" hx-post="${view.path()}/decisions">
        <input type="hidden" name="version" value="${view.report().version()}">
        <input type="hidden" name="hit" value="${finding.id()}">
        <fieldset class="choices across">
          <legend>Is this our party?</legend>
          <label class="choice"><input type="radio" name="kind" value="CONFIRM" required> <span><strong>Confirm</strong> <small>It is.</small></span></label>
          <label class="choice"><input type="radio" name="kind" value="DISMISS"> <span><strong>Dismiss</strong> <small>It is not. This holds for 12 months.</small></span></label>
        </fieldset>
        <label>Reason <textarea name="reason" rows="2" required maxlength="${Decisions.LONGEST_REASON}" data-draft="${finding.id()}"></textarea></label>
        <div class="problem" role="alert"></div>
        <div class="submit">
          @template.parts.name(frame = frame)
          <button class="primary">Record</button>
        </div>
      </form>
    </details>
  @endif
</div>
