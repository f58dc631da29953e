@import dev.breakwater.app.console.*
@param CaseView view
<section id="versions">
  <h2>Versions</h2>
  <table class="card rows">
    <thead><tr><th>Version</th><th>Recommendation</th><th>Changes</th></tr></thead>
    <tbody>
      @for(var version : view.versions())
        <tr>
          <td class="lead">
            @if(version.version() == view.report().version())
              Version ${version.version()} (shown)
            @else
              <a href="${view.path()}/versions/${version.version()}">Version ${version.version()}</a>
            @endif
            <small class="when">${Format.time(version.createdAt())}</small>
          </td>
          <td>@template.parts.badge(label = Label.of(version.recommendation()))</td>
          <td class="prose">
            @for(var change : version.changes())
              <div>@if(change.check() != null)<span class="muted">${Format.check(change.check())}:</span> @endif${PlainWords.of(change.summary())}</div>
            @else
              <span class="muted">${version.version() == 1 ? "The first report." : "Sources were asked again, and nothing differs."}</span>
            @endfor
          </td>
        </tr>
      @endfor
    </tbody>
  </table>
</section>

@if(!view.evidence().isEmpty())
  <section>
    <h2>Evidence</h2>
    <details class="card flush" data-open-for-print>
      <summary>${Format.count(view.evidence().size(), "reply", "replies")} from all versions, kept byte for byte</summary>
      <table class="rows" id="evidence">
        <thead><tr><th>Source</th><th>Request</th><th>Reply, by its SHA-256</th></tr></thead>
        <tbody>
          @for(var exhibit : view.evidence())
            <tr>
              <td class="lead">${Format.source(exhibit.source())} <small class="when">${Format.time(exhibit.at())}</small></td>
              <td class="prose"><code>${exhibit.request().lines().findFirst().orElse("")}</code></td>
              <td class="prose"><a href="${view.evidencePath(exhibit.sha256())}"><code>${exhibit.sha256()}</code></a>
                <small>Status ${exhibit.status()}, ${Format.count(exhibit.bytes(), "byte")}</small></td>
            </tr>
          @endfor
        </tbody>
      </table>
    </details>
  </section>
@endif
