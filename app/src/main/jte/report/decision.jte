@import dev.breakwater.app.decisions.Decisions
@import dev.breakwater.app.console.*
@import dev.breakwater.pipeline.judge.Approval
@import dev.breakwater.api.report.Decision
@param Pages.Frame frame
@param CaseView view
!{var approval = Approval.of(view.report());}
!{var isOpen = view.state().awaitsDecision();}
<section id="decision">
  <h2>Decision</h2>
  <div class="card stack">
    @if(view.trail().isEmpty())
      <p class="muted">${view.isNewest() ? "Nothing has been decided yet." : "Nothing was decided on this version."}</p>
    @else
      <ol class="trail">
        @for(var decision : view.trail())
          <li>
            <div>@template.parts.badge(label = Label.of(decision.kind()))</div>
            <div>
              <strong><bdi>${decision.by()}</bdi></strong>
              <span class="muted">${Format.time(decision.at())}, on <a href="${view.path()}/versions/${decision.version()}">version ${decision.version()}</a></span>
              @if(decision.hit() != null)
                <small>${decision.hit().summary()}</small>
              @endif
              <p class="typed">${decision.by().equals(Decision.AUTOMATIC) ? PlainWords.of(decision.reason()) : decision.reason()}</p>
              @if(decision.acknowledgement() != null)
                <p class="typed"><strong>Acknowledged:</strong> ${decision.acknowledgement()}</p>
              @endif
            </div>
          </li>
        @endfor
      </ol>
    @endif

    @if(view.takesDecisions())
      <details class="decide" open="${isOpen}">
        <summary>${isOpen ? "Decide this case" : "Decide it again"}</summary>
        <form class="stack" method="post" action="${view.path()}/decisions" hx-post="${view.path()}/decisions">
          <input type="hidden" name="version" value="${view.report().version()}">
          <input type="hidden" name="decision" value="${view.state()}">
          @if(!approval.blockers().isEmpty())
            <p class="notice warning" id="blockers"><strong>It cannot be approved.</strong> ${String.join(" ", approval.blockers())}</p>
          @endif
          <fieldset class="choices across">
            <legend>May the firm deal with this company?</legend>
            <label class="choice"><input type="radio" name="kind" value="APPROVE" required disabled="${!approval.blockers().isEmpty()}"> <strong>Approve</strong></label>
            <label class="choice"><input type="radio" name="kind" value="REJECT" required> <strong>Reject</strong></label>
          </fieldset>
          <label>Reason <textarea name="reason" rows="3" required maxlength="${Decisions.LONGEST_REASON}" data-draft="reason"></textarea></label>
          @if(approval.blockers().isEmpty() && approval.needsAcknowledgement())
            <label>Acknowledgement
              <textarea name="acknowledgement" rows="2" maxlength="${Decisions.LONGEST_REASON}" data-draft="acknowledgement"></textarea>
              <small>To approve, say why you go ahead against this. ${PlainWords.of(String.join(" ", approval.toAcknowledge()))}</small>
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
</section>
