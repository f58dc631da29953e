@import dev.breakwater.api.report.Check
@import dev.breakwater.app.console.*
@param CaseView view
!{var timeline = new Timeline(view.report());}
<section id="checks">
  <h2>Checks</h2>
  <div class="card flush">
    @for(var entry : view.report().checks().entrySet())
      !{var check = entry.getValue();}
      <div class="check" data-check="${entry.getKey().toString()}">
        <div class="about">
          <h3>${Format.check(entry.getKey())}</h3>
          @template.parts.badge(label = Label.of(check.status()))
        </div>
        <div>
          @for(var lane : timeline.lanes(check))
            !{var attempt = lane.first();}
            !{var outcome = Label.of(attempt.outcome());}
            <div class="lane">
              <div>
                ${Format.source(attempt.source())}
                <small>${Format.line(outcome.text(), lane.attempts() > 1 ? lane.attempts() + " calls" : null, attempt.sent() ? Format.millis(lane.slowestMillis()) : null, attempt.cause())}@if(attempt.evidence() != null)<span class="unprinted"> · <a href="${lane.attempts() > 1 ? "#evidence" : view.evidencePath(attempt.evidence())}">evidence</a></span>@endif</small>
              </div>
              <svg class="track ${outcome.tone().css()}" aria-hidden="true">
                <line class="axis" x1="0" x2="100%" y1="50%" y2="50%"></line>
                @for(var cut : timeline.cuts())
                  <line class="cut" x1="${cut}" x2="${cut}" y1="0" y2="100%"></line>
                @endfor
                @for(var bar : lane.bars())
                  <rect class="${attempt.cause() == null ? "solid" : "hollow"}" x="${bar.x()}" width="${bar.width()}" y="25%" height="50%" rx="2"></rect>
                @endfor
              </svg>
            </div>
          @endfor
          @if(check.status() == Check.Status.NOT_APPLICABLE)
            <small>${PlainWords.of(check.reason())}</small>
          @endif
          @if(check.asOf() != null)
            <small>${check.nextStep() == null ? "As of" : "Last done in full on"} ${Format.time(check.asOf())}</small>
          @endif
          @for(var note : check.notes())
            <small>${PlainWords.of(note)}</small>
          @endfor
        </div>
      </div>
    @endfor
    @if(!timeline.stretches().isEmpty())
      <small class="caption">The time line spans
        ${timeline.stretches().stream().map(stretch -> Format.millis(stretch.millis()) + " from " + Format.time(stretch.start())).collect(java.util.stream.Collectors.joining(", then "))}.
        A hollow bar is a call that gave no answer.@if(timeline.stretches().size() > 1) A dashed line is time left out.@endif</small>
    @endif
  </div>
</section>
