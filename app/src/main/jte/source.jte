@import dev.breakwater.app.console.*
@param Pages.Frame frame
@param SourcePages.Detail view
!{var path = "/sources/" + view.source().status().id();}
@template.parts.layout(frame = frame, title = view.source().name(), section = "sources", content = @`
  <div class="heading">
    <div>
      <h1>${view.source().name()}</h1>
      @if(frame.isOperator())
        <p class="muted"><code>${view.source().status().id()}</code></p>
      @endif
    </div>
  </div>
  <div id="breaker" hx-get="${path}/breaker" hx-trigger="every 1s">
    @template.parts.breaker(view = view.source())
  </div>

  @if(frame.isOperator())
    <section>
      <h2>Controls</h2>
      <div class="halves">
        <form class="card stack" id="hold" method="post" action="${path}/hold" hx-post="${path}/hold">
          <div><h3>Hold it open</h3><p class="muted">No call goes out, and a held list clears nobody. Cases fall back, and are finished afterwards. This can extend a hold, but not shorten it.</p></div>
          <label>Reason <input name="reason" required maxlength="500" autocomplete="off"></label>
          <div class="problem" role="alert"></div>
          <div class="submit">
            <label class="short">For
              <select name="minutes">
                <option value="15">15 minutes</option>
                <option value="60" selected>1 hour</option>
                <option value="240">4 hours</option>
                <option value="1440">1 day</option>
                <option value="10080">7 days</option>
              </select>
            </label>
            <button class="primary">Hold</button>
          </div>
        </form>
        <div class="card stack">
          <div id="release">
            <%-- The form is beside the part that refreshes itself, so that a refusal stays in sight. --%>
            <div class="stack" hx-get="${path}/hold" hx-trigger="every 1s">
              @template.parts.release(view = view.hold())
            </div>
            <form id="release-form" method="post" action="${path}/release" hx-post="${path}/release"><div class="problem" role="alert"></div></form>
          </div>
          <form class="stack" id="reset" method="post" action="${path}/reset" hx-post="${path}/reset">
            <div><h3>Reset the breaker</h3><p class="muted">It closes at once, and any pause ends. A hold stays. So does a refused key, which a waiting case then tries again.</p></div>
            <div class="problem" role="alert"></div>
            <div><button>Reset</button></div>
          </form>
        </div>
      </div>
    </section>
  @endif

  <div id="records" hx-get="${view.here().href()}" hx-trigger="every 3s" hx-select="#records" hx-swap="outerHTML">
    <section id="outages">
      <h2>Recent outages</h2>
      @template.parts.outages(frame = frame, outages = view.outages())
      <p class="actions paging"><a class="button" id="all-outages" href="/outages?source=${view.source().status().id()}">All its outages</a></p>
    </section>
    @if(!view.actions().items().isEmpty())
      <section id="actions">
        <h2>What operators did</h2>
        <table class="card rows">
          <thead><tr><th>Action</th><th>Reason</th><th>When</th></tr></thead>
          <tbody>
            @for(var action : view.actions().items())
              <tr>
                <td class="lead">${Format.word(action.kind())} <small>@if(action.by() != null)by <bdi>${action.by()}</bdi>@endif @if(action.until() != null)until ${Format.time(action.until())}@endif</small></td>
                <td class="prose">@if(action.reason() != null)<bdi>${action.reason()}</bdi>@endif</td>
                <td class="when">${Format.time(action.at())}</td>
              </tr>
            @endfor
          </tbody>
        </table>
        @template.parts.paging(here = view.here(), next = view.actions().next(), first = "Newest", more = "Older")
      </section>
    @endif
  </div>
`)
