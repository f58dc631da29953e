@import dev.breakwater.app.console.*
@param java.util.Optional<dev.breakwater.app.sources.ActionLog.Action> view
@if(view.isPresent())
  !{var hold = view.orElseThrow();}
  <div>
    <h3>Release the hold</h3>
    <p class="muted">Held @if(hold.by() != null)by <bdi>${hold.by()}</bdi>@endif until ${Format.time(hold.until())}.</p>
  </div>
  <blockquote class="typed"><bdi>${hold.reason()}</bdi></blockquote>
  <input type="hidden" form="release-form" name="seen" value="${hold.id()}">
  <div><button id="release-button" class="primary" form="release-form">Release</button></div>
@else
  <div><h3>Release the hold</h3><p class="muted">There is none.</p></div>
@endif
