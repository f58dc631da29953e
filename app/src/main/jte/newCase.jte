@import dev.breakwater.app.console.*
@param Pages.Frame frame
@param QueuePages.Form view
@template.parts.layout(frame = frame, title = "New case", section = "cases", content = @`
  <form class="card stack medium" method="post" action="/cases" hx-post="/cases" data-long>
    <input type="hidden" name="key" value="${view.key().toString()}">
    <div>
      <h1>New case</h1>
      <p class="muted">Give the country, and at least one of the number, the name, the VAT number and the LEI.</p>
    </div>
    <div class="fields">
      <label>Country
        <select name="country" required autofocus hx-get="/coverage/hint" hx-trigger="change" hx-target="#coverage-hint">
          <option value="">Choose</option>
          @for(var country : view.countries())
            <option value="${country.code()}">${Format.country(country.code())}</option>
          @endfor
        </select>
      </label>
      <label>Registration number <input name="registrationNumber" autocomplete="off"></label>
      <div class="wide" id="coverage-hint" role="status"><small><a href="/coverage">What can be checked in each country</a></small></div>
      <label class="wide">Company name <input name="name" autocomplete="off"></label>
      <label>VAT number <input name="vatNumber" autocomplete="off"></label>
      <label>LEI <input name="lei" autocomplete="off"></label>
      <label>Your reference <input name="reference" autocomplete="off"></label>
      <label>LinkedIn page <input name="linkedinUrl" inputmode="url" autocomplete="off"></label>
    </div>
    <details>
      <summary>Add people or companies to screen</summary>
      <p class="muted">Such as owners whom the register does not publish. Officers are found and screened without this.</p>
      <div class="party">
        <label>Name <input name="partyName" autocomplete="off"></label>
        <label>Kind <select name="partyKind"><option value="PERSON">Person</option><option value="COMPANY">Company</option></select></label>
        <label>Born <input name="partyBirthDate" placeholder="1971-04-30" autocomplete="off"></label>
        <label>Role <input name="partyRole" autocomplete="off"></label>
      </div>
      <button type="button" id="add-party">Add another</button>
    </details>
    <div class="problem" role="alert"></div>
    <div><button class="primary">Investigate</button></div>
  </form>
`)
