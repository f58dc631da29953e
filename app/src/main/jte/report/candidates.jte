@import dev.breakwater.app.console.*
@param Pages.Frame frame
@param CaseView view
!{var candidates = view.report().candidates();}
<section id="candidates">
  <h2>Which company is meant?</h2>
  <form class="card stack" method="post" action="${view.path()}/pick" hx-post="${view.path()}/pick">
    <input type="hidden" name="version" value="${view.report().version()}">
    <fieldset class="choices" disabled="${!view.takesPick()}">
      <legend>The request does not single out one company, so none was picked.</legend>
      @for(int i = 0; i < candidates.size(); i++)
        !{var candidate = candidates.get(i);}
        <label class="choice">
          <input type="radio" name="candidate" value="${i}" required>
          <span><strong>${candidate.name()}</strong>
            <small>${Format.line(candidate.registrationNumber(), candidate.lei(), candidate.address() == null ? candidate.city() : candidate.address(), Format.word(candidate.status()))}</small></span>
        </label>
      @endfor
    </fieldset>
    @if(view.takesPick())
      <div class="problem" role="alert"></div>
      <div class="submit">
        @template.parts.name(frame = frame)
        <button class="primary">Investigate this one</button>
      </div>
    @endif
  </form>
</section>
