@import dev.breakwater.app.console.*
@param Pages.Frame frame
@param String title
@param String section = ""
@param gg.jte.Content content
<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <meta name="htmx-config" content='{"allowEval": false, "allowScriptTags": false, "includeIndicatorStyles": false, "historyEnabled": false, "disableInheritance": true, "attributesToSettle": [], "reportValidityOfForms": true}'>
  <title>${title} · Breakwater</title>
  <link rel="icon" href="/assets/icon.svg">
  <link rel="stylesheet" href="/assets/console.css">
  <link rel="stylesheet" href="/assets/print.css" media="print">
  <script src="/htmx/htmx.min.js" defer></script>
  <script src="/assets/console.js" defer></script>
  <script src="/assets/batches.js" defer></script>
</head>
<body>
  <header class="top">
    <a class="skip" href="#main">Skip to the content</a>
    <div class="bar">
      <a class="brand" href="/"><img src="/assets/icon.svg" alt="" width="26" height="26">Breakwater</a>
      <nav aria-label="Main">
        @if(frame.isAnalyst())
          <a href="/cases?undecided=true" aria-current="${section.equals("cases") ? "page" : null}">Cases</a>
          <a href="/batches" aria-current="${section.equals("batches") ? "page" : null}">Batches</a>
        @endif
        @if(frame.isAnalyst() || frame.isOperator())
          <a href="/sources" aria-current="${section.equals("sources") ? "page" : null}">Sources</a>
          <a href="/coverage" aria-current="${section.equals("coverage") ? "page" : null}">Coverage</a>
          <a href="/docs/">API</a>
        @endif
      </nav>
      @if(frame.caller().name() != null)
        <form class="who" method="post" action="/sign-out" hx-post="/sign-out">
          <bdi id="signed-in">${frame.caller().name()}</bdi>
          <button>Sign out</button>
          <div class="problem" role="alert"></div>
        </form>
      @endif
    </div>
    @if(frame.sandbox() != null && (frame.isAnalyst() || frame.isOperator()))
      <p class="sandbox"><strong>Sandbox.</strong> The sources and their companies are invented. <a href="${frame.sandbox().toString()}/" target="sandbox">Break a source</a></p>
    @endif
    <p id="offline" class="offline" role="alert" hidden><strong>This page is not being updated.</strong> The server does not answer, or your sign-in has ended.</p>
  </header>
  <main id="main" tabindex="-1">
    ${content}
  </main>
</body>
</html>
