@import dev.breakwater.api.report.*
@import dev.breakwater.app.console.*
@import dev.breakwater.app.decisions.Decisions
@import dev.breakwater.pipeline.judge.Approval
@param Pages.Frame frame
@param CaseView view
@param Finding finding
!{var isHit = finding instanceof PartyFinding;}
!{var verdict = finding.verdict();}
<div class="card finding">
  <div class="heading">
    <div>
      <p class="kicker">${Format.check(finding.check())}</p>
      <h3>${finding.summary()}</h3>
    </div>
    @template.parts.badge(label = Label.of(finding))
  </div>

  @if(finding instanceof ListHit listed)
    @template.report.listed(view = view, finding = listed)
  @else
    @if(finding instanceof MediaLead lead)
      !{var article = lead.article();}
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
    @template.report.basis(view = view, finding = finding, source = finding.source(), at = finding.at(), evidence = finding.evidence())
  @endif

  @if(verdict != null)
    <div class="notice quiet">
      <strong>${Format.word(verdict.kind())} by <bdi>${verdict.by()}</bdi></strong> on ${Format.time(verdict.at())}@if(!verdict.investigation().equals(view.summary().id())), in <a href="/cases/${verdict.investigation()}">another case</a>@endif.
      @if(verdict.until() != null)
        This holds until ${Format.day(verdict.until())}, unless the record changes.
      @endif
      <p class="typed">${verdict.reason()}</p>
    </div>
  @endif

  @if(!finding.is(Verdict.Kind.CONFIRMED))
    @for(var other : view.confirmedElsewhere(finding))
      <p class="notice warning"><strong>${other.by()} confirmed this hit</strong> in <a href="/cases/${other.investigation()}">another case</a> on ${Format.day(other.at())}. While that stands, a dismissal holds in this case alone.</p>
    @endfor
  @endif

  @if(view.takesDecisions())
    <details class="decide" open="${verdict == null && finding instanceof ListHit}">
      <summary>${verdict != null ? "Change the decision" : isHit ? "Decide this hit" : "Decide this finding"}</summary>
      <form class="stack" method="post" action="${view.path()}/decisions" hx-post="${view.path()}/decisions">
        <input type="hidden" name="version" value="${view.report().version()}">
        <input type="hidden" name="hit" value="${finding.id()}">
        <fieldset class="choices across">
          <legend>${isHit ? "Is this our party?" : "Is this true of the company?"}</legend>
          <label class="choice"><input type="radio" name="kind" value="CONFIRM" required> <span><strong>Confirm</strong> <small>It is.</small></span></label>
          <label class="choice"><input type="radio" name="kind" value="DISMISS"> <span><strong>Dismiss</strong> <small>It is not. This holds for 12 months.</small></span></label>
        </fieldset>
        <label>Reason <textarea name="reason" rows="2" required maxlength="${Decisions.LONGEST_REASON}" data-draft="${finding.id()}"></textarea></label>
        @if(Approval.isProven(finding))
          <label>Acknowledgement
            <textarea name="acknowledgement" rows="2" maxlength="${Decisions.LONGEST_REASON}" data-draft="${finding.id()}-acknowledgement"></textarea>
            <small>The listed record has this party's own register number or LEI. To dismiss it, say why it is not the party all the same.</small>
          </label>
        @endif
        <div class="problem" role="alert"></div>
        <div class="submit">
          @template.parts.name(frame = frame)
          <button class="primary">Record</button>
        </div>
      </form>
    </details>
  @endif
</div>
