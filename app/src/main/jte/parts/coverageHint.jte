@import dev.breakwater.app.console.*
@param CoverageView view
<p class="muted">
  @if(!view.checks(true).isEmpty())Can be checked there: ${view.checks(true)}.@endif
  @if(!view.checks(false).isEmpty())<strong>Cannot be checked:</strong> ${view.checks(false)}.@endif
  <%-- In a tab of its own, so that the form keeps what was typed. --%>
  <a href="/coverage?country=${view.country()}" target="_blank">Details for ${Format.country(view.country())}</a>
</p>
