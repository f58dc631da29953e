@import dev.breakwater.app.console.*
@param dev.breakwater.app.sheet.BatchFile view
!{var unread = view.rows().stream().filter(row -> row.error() != null).toList();}
!{var read = view.rows().stream().filter(row -> row.error() == null).toList();}
!{var companies = read.stream().filter(row -> row.duplicateOf() == null).count();}
<div class="heading">
  <div>
    <h2>How the file is read</h2>
    <p role="status">${Format.line(Format.count(companies, "company", "companies"), read.size() == companies ? null : Format.count(read.size() - companies, "duplicate") + ", run once", unread.isEmpty() ? null : Format.count(unread.size(), "row") + " that cannot be read")}</p>
  </div>
  <button class="primary" disabled="${companies == 0}">Investigate ${Format.count(companies, "company", "companies")}</button>
</div>
<ul class="columns" aria-label="Columns">
  @for(var column : view.columns())
    @if(!column.heading().isBlank())
      <li class="${column.field() == null ? "muted" : null}"><strong>${column.heading()}</strong> ${column.field() == null ? "is ignored" : "is the " + Format.field(column.field())}</li>
    @endif
  @endfor
</ul>
@for(var note : view.notes())
  <p class="notice">${note}</p>
@endfor
@if(!unread.isEmpty())
  <div class="scroll" tabindex="0" role="region" aria-label="Rows that cannot be read">
    <table class="grid">
      <thead><tr><th>Row</th><th>Left out</th><th>Why</th></tr></thead>
      <tbody>
        @for(var row : unread)
          <tr>
            <td>${row.row()}</td>
            <td>${Format.line(row.cells().toArray(String[]::new))}</td>
            <td><strong>${Format.sentence(Format.field(row.error().field()))}:</strong> ${Format.fields(row.error().message())}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
@endif
@if(!read.isEmpty())
  <div class="scroll" tabindex="0" role="region" aria-label="Rows as understood">
    <table class="grid">
      <thead><tr><th>Row</th><th>Understood as</th><th>Remarks</th></tr></thead>
      <tbody>
        @for(var row : read)
          <tr><td>${row.row()}</td><td>${Format.request(row.request())}</td><td>${Format.line(row.duplicateOf() == null ? null : "Same as row " + row.duplicateOf(), Format.line(row.notes().toArray(String[]::new)))}</td></tr>
        @endfor
      </tbody>
    </table>
  </div>
@endif
