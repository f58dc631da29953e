@import dev.breakwater.api.report.Recommendation
@import dev.breakwater.app.console.*
@import dev.breakwater.pipeline.heal.Healing
@import java.util.List
@param Pages.Frame frame
@param QueuePages.View view
!{var here = view.address();}
!{var all = here.with("undecided", "").with("decision", "");}
@template.parts.layout(frame = frame, title = "Cases", section = "cases", content = @`
  <div class="heading">
    <h1>Cases</h1>
    <a class="button primary" href="/cases/new">New case</a>
  </div>

  <nav class="tabs" aria-label="Cases by decision">
    <a href="${all.with("undecided", "true").href()}" aria-current="${here.get("undecided").equals("true") ? "page" : null}">To decide</a>
    @for(var decision : List.of("REOPENED", "APPROVED", "REJECTED"))
      <a href="${all.with("decision", decision).href()}" aria-current="${here.get("decision").equals(decision) ? "page" : null}">${Format.sentence(decision.toLowerCase(java.util.Locale.ROOT))}</a>
    @endfor
    <a href="${all.href()}" aria-current="${(here.get("undecided") + here.get("decision")).isEmpty() ? "page" : null}">All</a>
  </nav>

  <form class="filters" role="search" action="/cases">
    @for(var kept : List.of("undecided", "decision", "batch", "outage", "affectedBy"))
      @if(!here.get(kept).isEmpty())
        <input type="hidden" name="${kept}" value="${here.get(kept)}" data-tab="${List.of("undecided", "decision").contains(kept)}">
      @endif
    @endfor
    <label class="wide">Search <input type="search" name="search" value="${here.get("search")}" placeholder="Name, number or reference"></label>
    <label>Recommendation
      <select name="recommendation">
        <option value="">Any</option>
        @for(var recommendation : Recommendation.values())
          <option value="${recommendation}" selected="${here.get("recommendation").equals(recommendation.name())}">${Label.of(recommendation).text()}</option>
        @endfor
      </select>
    </label>
    <label>Gaps
      <select name="complete">
        <option value="">Any</option>
        <option value="false" selected="${here.get("complete").equals("false")}">With gaps</option>
        <option value="true" selected="${here.get("complete").equals("true")}">None</option>
      </select>
    </label>
    <label>Waiting
      <select name="healing">
        <option value="">Any</option>
        @for(var healing : Healing.values())
          <option value="${healing}" selected="${here.get("healing").equalsIgnoreCase(healing.name())}">${Format.healing(healing)}</option>
        @endfor
      </select>
    </label>
    <label>Country
      <select name="country">
        <option value="">Any</option>
        @for(var country : Format.countriesByName())
          <option value="${country.code()}" selected="${here.get("country").equalsIgnoreCase(country.code())}">${Format.country(country.code())}</option>
        @endfor
      </select>
    </label>
    <label>Since <input type="date" name="from" value="${here.get("from")}"></label>
    <button>Filter</button>
  </form>

  @if(!view.scope().isEmpty())
    <p class="notice" id="scope">${view.scope()}
      <a href="${here.with("batch", "").with("outage", "").with("affectedBy", "").href()}">Show the others too</a></p>
  @endif
  @if(view.waiting() > 0)
    <p class="notice unknown" id="waiting"><strong>${Format.count(view.waiting(), "case is", "cases are")} waiting for a source,</strong> and will be finished when it returns.
      @if(here.get("healing").isEmpty())
        <a href="${here.with("healing", Healing.WAITING.name()).href()}">Show only those</a>
      @endif
    </p>
  @elseif(!here.get("outage").isEmpty() && here.get("healing").isEmpty() && !view.cases().isEmpty())
    <p class="notice quiet" id="waiting">None of these cases is waiting for a source.</p>
  @endif

  @if(view.cases().isEmpty())
    <div class="card empty">
      @if(!all.query().isEmpty() || !here.get("decision").isEmpty())
        <h2>No case fits</h2>
        <p>Try fewer filters, or another spelling.</p>
        <a class="button" href="${all.query().equals(here.query()) ? "/cases" : all.href()}">Look in all cases</a>
      @else
        <h2>${here.query().isEmpty() ? "No cases yet" : "Nothing to decide"}</h2>
        <p>Investigate one company, or upload a spreadsheet of many.</p>
        <p class="actions"><a class="button primary" href="/cases/new">New case</a> <a class="button" href="/batches">Upload a batch</a></p>
      @endif
    </div>
  @else
    <table class="card rows">
      <thead><tr><th>Company</th><th>Recommendation</th><th>Needs attention</th><th>Decision</th><th>Started (UTC)</th></tr></thead>
      <tbody>
        @for(var entry : view.cases())
          !{var summary = entry.summary();}
          <tr>
            <td class="lead">
              <a href="/cases/${summary.id()}"><bdi>${CaseView.title(summary)}</bdi></a>
              <small>${Format.line(Format.country(summary.country()), summary.registrationNumber(), summary.reference())}</small>
            </td>
            <td>@template.parts.badge(label = Label.of(summary.recommendation()))</td>
            <td class="prose">${Attention.of(entry)}</td>
            <td>@template.parts.badge(label = Label.of(summary.decision()))</td>
            <td class="when">${Format.minute(summary.createdAt())}</td>
          </tr>
        @endfor
      </tbody>
    </table>
    @template.parts.paging(here = here, next = view.next(), first = "Newest", more = "Older")
  @endif
`)
