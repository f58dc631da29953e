@import dev.breakwater.app.console.*
@param CaseView view
@param dev.breakwater.api.report.Finding finding
@param String source
@param java.time.Instant at
@param String evidence
<small>${Format.source(source)}, ${Format.time(at)}
  @if(evidence != null)
    !{var path = view.evidencePath(finding, evidence);}
    @if(path.isPresent())
      · <a href="${path.orElseThrow()}">Evidence <code>${evidence.substring(0, 12)}</code></a>
    @else
      · Evidence <code>${evidence.substring(0, 12)}</code>, kept with the case that found this
    @endif
  @endif
</small>
