@import dev.breakwater.api.fact.Party
@import dev.breakwater.app.console.*
@param dev.breakwater.api.report.Report report
!{var company = report.company();}
<section id="company">
  <h2>Company and parties</h2>
  <div class="card flush">
    <dl class="facts">
      <div><dt>Status</dt><dd>${Format.word(company.status())}</dd></div>
      @if(company.address() != null || company.city() != null)
        <div><dt>Address</dt><dd>${company.address() == null ? company.city() : company.address()}</dd></div>
      @endif
      @if(company.vatNumber() != null)
        <div><dt>VAT number</dt><dd>${company.vatNumber()}</dd></div>
      @endif
      @if(company.lei() != null)
        <div><dt>LEI</dt><dd>${company.lei()}</dd></div>
      @endif
      @if(!company.otherNames().isEmpty())
        <div><dt>Other names</dt><dd>${String.join("; ", company.otherNames())}</dd></div>
      @endif
      <div><dt>Asked for</dt><dd>${Format.request(report.request())}</dd></div>
    </dl>
    @if(!report.parties().isEmpty())
      <table class="rows">
        <thead><tr><th>Party</th><th>Role</th><th>Born, or number</th></tr></thead>
        <tbody>
          @for(var party : report.parties())
            <tr>
              <td class="lead">${party.name()}</td>
              <td>${Format.line(party.kind() == Party.Kind.COMPANY ? "Company" : null, String.join(", ", party.roles()), party.declared() ? "Declared by the requester" : null)}</td>
              <td>${Format.line(party.birthDate(), party.country(), party.registrationNumber(), party.lei())}</td>
            </tr>
          @endfor
        </tbody>
      </table>
    @endif
  </div>
</section>
