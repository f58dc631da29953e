@import dev.breakwater.app.console.*
@param dev.breakwater.app.http.Problem view
<p class="notice bad" data-field="${view.field()}">
  @if(view.status() == 401)
    Your sign-in has ended. <a href="/sign-in" target="_blank">Sign in again</a> in a new tab, and then send this once more.
  @else
    ${Format.problem(view)}
  @endif
</p>
