@import dev.breakwater.app.console.*
@import java.util.stream.Collectors
@param Pages.Frame frame
@param CoverageView view
@template.parts.layout(frame = frame, title = "Coverage", section = "coverage", content = @`
  <div class="heading">
    <div>
      <h1>What can be checked</h1>
      <p class="muted">With this server's present keys. What cannot be checked never counts as passed. Owners are found only where a source publishes them; declare the others with the case. <a href="#sources">What each source is for</a> is below, and <a href="/sources">Sources</a> shows outages.</p>
    </div>
    <form class="submit" method="get" action="/coverage">
      <label class="short">Country
        <select id="country" name="country">
          <option value="">All countries</option>
          @for(var country : Format.countriesByName())
            <option value="${country.code()}" selected="${country.code().equals(view.country())}">${Format.country(country.code())}</option>
          @endfor
        </select>
      </label>
      <button id="show">Show</button>
    </form>
  </div>

  <div id="countries">
    @for(var group : view.groups())
      <section>
        <h2>${group.title()} @if(!group.members().isEmpty())<small>${group.members()}</small>@endif</h2>
        <table class="card rows">
          <colgroup><col width="20%"><col width="19%"><col width="31%"><col width="30%"></colgroup>
          <thead><tr><th>Check</th><th>Coverage</th><th>Sources</th><th>What would add to it</th></tr></thead>
          <tbody>
            @for(var entry : group.checks().entrySet())
              !{var check = entry.getValue();}
              <tr data-check="${entry.getKey().toString()}">
                <td class="lead">${Format.check(entry.getKey())}</td>
                <td>@template.parts.badge(label = Label.of(check.level()))</td>
                <td class="prose">${check.sources().stream().map(Format::source).collect(Collectors.joining(", "))} <small>${check.limit()}</small></td>
                <td class="prose">@for(var id : check.improvedBy())<div data-label="Would add to it"><a href="#source-${id}">${Format.source(id)}</a> <small><code>${view.source(id).setting()}</code></small></div>@endfor</td>
              </tr>
            @endfor
          </tbody>
        </table>
      </section>
    @endfor
  </div>

  <section id="sources">
    <h2>What each source is for <small>An operator changes a setting, and restarts the server.</small></h2>
    <table class="card rows">
      <thead><tr><th>Source</th><th>For</th><th>On this server</th></tr></thead>
      <tbody>
        @for(var source : view.overview().sources())
          <tr id="source-${source.id()}">
            <td class="lead"><a href="/sources/${source.id()}">${source.name()}</a></td>
            <td class="prose">${source.purpose()}</td>
            <td>@template.parts.badge(label = Label.of(source)) @if(source.setting() != null)<small><code>${source.setting()}</code></small>@endif</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </section>
`)
