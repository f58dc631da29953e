@import dev.breakwater.app.console.*
@param Pages.Frame frame
@param String outage
@param String healing
@param int count
@param String words
@if(count > 0 && frame.isAnalyst())
  <div><a id="outage-${outage}-${healing}" href="/cases?outage=${outage}&amp;healing=${healing}">${Format.number(count)} ${words}</a></div>
@elseif(count > 0)
  <div>${Format.number(count)} ${words}</div>
@endif
