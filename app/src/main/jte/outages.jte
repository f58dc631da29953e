@import dev.breakwater.app.console.*
@param Pages.Frame frame
@param OutagePages.History view
!{var source = view.here().get("source");}
!{var title = source.isEmpty() ? "Outages" : "Outages: " + Format.source(source);}
@template.parts.layout(frame = frame, title = title, section = "sources", content = @`
  <div class="heading"><h1>${title}</h1></div>
  <div id="outages" hx-get="${view.here().href()}" hx-trigger="every 3s" hx-select="#outages" hx-swap="outerHTML">
    @template.parts.outages(frame = frame, outages = view.outages().items())
    @template.parts.paging(here = view.here(), next = view.outages().next(), first = "Newest", more = "Older")
  </div>
`)
