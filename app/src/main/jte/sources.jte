@import dev.breakwater.app.console.*
@param Pages.Frame frame
@param SourcePages.Overview view
@template.parts.layout(frame = frame, title = "Sources", section = "sources", content = @`
  <div class="heading"><h1>Sources</h1><a class="button" href="/coverage">What can be checked</a></div>
  <div id="breakers" hx-get="/sources/breakers" hx-trigger="every 1s">
    @template.parts.breakers(frame = frame, view = view.sources())
  </div>
  <div id="records" hx-get="/sources" hx-trigger="every 3s" hx-select="#records" hx-swap="outerHTML">
    <section id="outages">
      <h2>Recent outages</h2>
      @template.parts.outages(frame = frame, outages = view.outages())
      <p class="actions paging"><a class="button" id="all-outages" href="/outages">All outages</a></p>
    </section>
    @if(!view.lists().isEmpty())
      <section>
        <h2>Sanctions lists</h2>
        <table class="card rows dense">
          <thead><tr><th>List</th><th>State</th><th>Entries</th><th>Fetched</th></tr></thead>
          <tbody>
            @for(var keeper : view.lists())
              <tr data-list="${keeper.list().id()}">
                <td class="lead"><a id="list-${keeper.list().id()}" href="/sources/${keeper.breaker()}">${Format.source(keeper.breaker())}</a> @if(frame.isOperator())<code class="muted">${keeper.list().id()}</code>@endif</td>
                <td>@template.parts.badge(label = Label.of(keeper)) <small>${keeper.whyItClearsNobody().map(why -> Format.sentence(why) + ".").orElse("")}</small></td>
                <td data-label="Entries">${Format.number(keeper.entries())}</td>
                <td data-label="Fetched">${keeper.age().map(age -> Format.span(age) + " ago").orElse("Not yet")}
                  @if(keeper.hasRefusedDownload())
                    @template.parts.badge(label = new Label("The newest download was refused", Label.Tone.WARNING))
                  @endif
                </td>
              </tr>
            @endfor
          </tbody>
        </table>
      </section>
    @endif
  </div>
`)
