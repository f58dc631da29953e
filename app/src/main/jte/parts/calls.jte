@import dev.breakwater.app.console.*
@import dev.breakwater.app.sources.RecentCalls
@param SourceView source
<%-- A mark's height and fill say what its colour says. --%>
@if(source.calls().isEmpty())
  <span class="muted">No calls yet</span>
@else
  <svg class="calls" viewBox="0 0 ${RecentCalls.KEPT * 6} 20" role="img" aria-label="${source.history()}">
    @for(int i = 0; i < source.calls().size(); i++)
      !{var call = source.calls().get(i);}
      !{var label = Label.of(call.outcome());}
      !{var isAnswer = call.isAnswer();}
      <rect class="${isAnswer ? "good" : label.tone().css()} ${call.sent() ? "solid" : "hollow"}" x="${i * 6 + 1}" width="4" y="${isAnswer ? 12 : 1}" height="${isAnswer ? 7 : 18}" rx="1"><title>${Format.line(Format.time(call.at()), label.text(), call.sent() ? Format.millis(call.millis()) : "not sent")}</title></rect>
    @endfor
  </svg>
@endif
