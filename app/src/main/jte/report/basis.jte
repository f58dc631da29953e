@import dev.breakwater.app.console.*
@param CaseView view
@param dev.breakwater.api.report.Finding finding
@param String source
@param java.time.Instant at
@param String evidence
<small>${Format.source(source)}, ${Format.time(at)}
  @if(evidence != null)
    · <a href="${view.evidencePath(finding, evidence)}">Evidence <code>${evidence.substring(0, 12)}</code></a>
  @endif
</small>
