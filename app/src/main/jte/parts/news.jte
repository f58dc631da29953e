@param dev.breakwater.app.console.News view
<div class="notice">
  <strong>${view.headline()}</strong> <a id="show-news" href="/cases/${view.id()}">Show it</a>
  @for(var detail : view.details())
    <div>${detail}</div>
  @endfor
</div>
