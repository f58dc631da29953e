@import dev.breakwater.app.console.*
@import dev.breakwater.app.batches.Batches
@import dev.breakwater.app.sheet.ColumnChoices
@param dev.breakwater.app.sheet.BatchFile view
!{var unread = view.rows().stream().filter(row -> row.error() != null).toList();}
!{var read = view.rows().stream().filter(row -> row.error() == null).toList();}
!{var companies = read.stream().filter(row -> row.duplicateOf() == null).count();}
!{var obstacle = view.obstacle();}
<div class="heading">
  <div>
    <h2>How the file is read</h2>
    @if(obstacle == null)
      <p role="status">${Format.line(Format.count(companies, "company", "companies"), read.size() == companies ? null : Format.count(read.size() - companies, "duplicate") + ", run once", unread.isEmpty() ? null : Format.count(unread.size(), "row") + " that cannot be read")}</p>
    @endif
  </div>
  @if(obstacle == null)
    <button class="primary" id="start" disabled="${companies == 0}" data-rows="${Batches.fingerprint(view)}" data-key="${java.util.UUID.randomUUID().toString()}">Investigate ${Format.count(companies, "company", "companies")}</button>
  @endif
</div>
@if(obstacle != null && obstacle.readings().isEmpty())
  <p class="notice bad" id="obstacle" role="alert" data-field="${obstacle.field()}"><bdi>${Format.fields(obstacle.message())}</bdi></p>
@elseif(obstacle != null)
  <p class="notice warning" id="obstacle" role="alert" data-field="${obstacle.field()}"><strong>Which spelling is right?</strong>
    The file does not say which encoding it has. If none is right, choose another above, or save the file as CSV UTF-8 or XLSX.</p>
  <div class="choices across">
    @for(var reading : obstacle.readings())
      <label class="choice"><input type="radio" data-charset="${reading.encoding().charset().name()}">
        <span><strong><bdi>${reading.example()}</bdi></strong> <small>${reading.encoding().label()}</small></span></label>
    @endfor
  </div>
@endif
<div class="scroll" tabindex="0" role="region" aria-label="Columns">
  <table class="grid dense" id="columns">
    <thead><tr><th>Col.</th><th>Heading</th><th>First value</th><th>Read as</th></tr></thead>
    <tbody>
      @for(int i = 0; i < view.columns().size(); i++)
        !{var column = view.columns().get(i);}
        <tr class="${column.field() == null ? "muted" : null}">
          <td>${column.letter()}</td>
          <td><bdi>${column.heading()}</bdi></td>
          <td><bdi>${view.example(i)}</bdi></td>
          <td><label><select id="column-${column.letter()}" data-column="${column.letter()}" aria-label="Read column ${column.letter()} as">
            <option value="${ColumnChoices.IGNORE}">Ignored</option>
            @for(var field : ColumnChoices.FIELDS)
              <option value="${field}" selected="${field.equals(column.field())}">${Format.sentence(Format.field(field))}</option>
            @endfor
          </select></label></td>
        </tr>
      @endfor
    </tbody>
  </table>
</div>
@for(var note : view.notes())
  <p class="notice"><bdi>${note}</bdi></p>
@endfor
@if(obstacle == null && !unread.isEmpty())
  <div class="scroll" tabindex="0" role="region" aria-label="Rows that cannot be read">
    <table class="grid">
      <thead><tr><th>Row</th><th>Left out</th><th>Why</th></tr></thead>
      <tbody>
        @for(var row : unread)
          <tr>
            <td>${row.row()}</td>
            <td><bdi>${Format.request(row.asWritten())}</bdi></td>
            <td><strong>${Format.sentence(Format.field(row.error().field()))}:</strong> <bdi>${Format.fields(row.error().message())}</bdi></td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
@endif
@if(obstacle == null && !read.isEmpty())
  <div class="scroll" tabindex="0" role="region" aria-label="Rows as understood">
    <table class="grid">
      <thead><tr><th>Row</th><th>Understood as</th><th>Remarks</th></tr></thead>
      <tbody>
        @for(var row : read)
          <tr><td>${row.row()}</td><td><bdi>${Format.request(row.request())}</bdi></td><td>${Format.line(row.duplicateOf() == null ? null : "Same as row " + row.duplicateOf(), Format.line(row.notes().toArray(String[]::new)))}</td></tr>
        @endfor
      </tbody>
    </table>
  </div>
@endif
