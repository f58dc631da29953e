@import dev.breakwater.app.console.*
@param Pages.Frame frame
@param SourcePages.Detail view
!{var path = "/sources/" + view.source().status().id();}
@template.parts.layout(frame = frame, title = view.source().name(), section = "sources", content = @`
  <div class="heading">
    <div>
      <h1>${view.source().name()}</h1>
      <p class="muted"><code>${view.source().status().id()}</code></p>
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
          <div><h3>Hold it open</h3><p class="muted">No call goes out. Cases fall back, and are finished afterwards.</p></div>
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
          @if(view.source().status().hold() != null)
            <form class="stack" id="release" method="post" action="${path}/release" hx-post="${path}/release">
              <div><h3>Release the hold</h3><p class="muted">The breaker decides again.</p></div>
              <div class="problem" role="alert"></div>
              <div><button class="primary">Release</button></div>
            </form>
          @endif
          <form class="stack" id="reset" method="post" action="${path}/reset" hx-post="${path}/reset">
            <div><h3>Reset the breaker</h3><p class="muted">It closes at once, and any pause ends. A hold stays.</p></div>
            <div class="problem" role="alert"></div>
            <div><button>Reset</button></div>
          </form>
        </div>
      </div>
    </section>
  @endif

  <section id="outages" hx-get="${path}" hx-trigger="every 3s" hx-select="#outages" hx-swap="outerHTML">
    @template.parts.outages(frame = frame, outages = view.outages())
  </section>

  @if(!view.actions().isEmpty())
    <section>
      <h2>What operators did</h2>
      <table class="card rows">
        <thead><tr><th>Action</th><th>Reason</th><th>When</th></tr></thead>
        <tbody>
          @for(var action : view.actions())
            <tr>
              <td class="lead">${Format.word(action.kind())} <small>${Format.line(action.by(), action.until() == null ? null : "until " + Format.time(action.until()))}</small></td>
              <td class="prose">${action.reason()}</td>
              <td class="when">${Format.time(action.at())}</td>
            </tr>
          @endfor
        </tbody>
      </table>
    </section>
  @endif
`)
