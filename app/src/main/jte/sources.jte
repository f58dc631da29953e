@import dev.breakwater.app.console.*
@param Pages.Frame frame
@param SourcePages.Overview view
@template.parts.layout(frame = frame, title = "Sources", section = "sources", content = @`
  <div class="heading"><h1>Sources</h1></div>
  <div id="breakers" hx-get="/sources/breakers" hx-trigger="every 1s">
    @template.parts.breakers(view = view.sources())
  </div>
  <div id="records" hx-get="/sources" hx-trigger="every 3s" hx-select="#records" hx-swap="outerHTML">
    <section id="outages">
      @template.parts.outages(frame = frame, outages = view.outages())
    </section>
    @if(!view.lists().isEmpty())
      <section>
        <h2>Sanctions lists held here</h2>
        <table class="card rows dense">
          <thead><tr><th>List</th><th>Entries</th><th>Fetched</th></tr></thead>
          <tbody>
            @for(var keeper : view.lists())
              <tr>
                <td class="lead"><code>${keeper.list().id()}</code></td>
                <td data-label="Entries">${Format.number(keeper.entries())}</td>
                <td data-label="Fetched">${keeper.age().map(age -> Format.span(age) + " ago").orElse("Not yet")}
                  @if(keeper.entries() > 0 && keeper.whyItClearsNobody().isPresent())
                    <small>${Format.sentence(keeper.whyItClearsNobody().orElse(""))}. It clears nobody.</small>
                  @endif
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
