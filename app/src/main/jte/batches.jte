@import dev.breakwater.app.console.*
@import dev.breakwater.app.batches.*
@import dev.breakwater.app.db.Page
@param Pages.Frame frame
@param Page<Batch> view
@template.parts.layout(frame = frame, title = "Batches", section = "batches", content = @`
  <div class="heading"><h1>Batches</h1></div>
  <form class="card stack" id="upload" autocomplete="off" data-most-bytes="${dev.breakwater.app.sheet.BatchFile.MOST_BYTES}">
    <label>A spreadsheet of companies
      <input type="file" name="file" accept=".csv,.tsv,.txt,.xlsx" required>
      <small>CSV or XLSX, up to 10,000 rows. It needs a row of headings, a country, and a number, name, VAT number or LEI.
        Nothing starts until you have seen how it is read.</small>
    </label>
    <details>
      <summary>What the file does not say</summary>
      <div class="fields three">
        <label>Country of rows that give none
          <select name="country">
            <option value="">None</option>
            @for(var country : Format.countriesByName())
              <option value="${country.code()}">${Format.country(country.code())}</option>
            @endfor
          </select>
        </label>
        <label>Encoding of a CSV file
          <select name="charset">
            <option value="">Find it out</option>
            @for(var encoding : dev.breakwater.app.sheet.Encoding.values())
              <option value="${encoding.charset().name()}">${encoding.label()}</option>
            @endfor
          </select>
        </label>
        <label>Sheet to read <input name="sheet" autocomplete="off"></label>
      </div>
    </details>
    <input type="hidden" name="columns">
    <div class="problem" role="alert"></div>
    <div id="preview" class="stack"></div>
  </form>

  <section>
    <h2>Earlier batches</h2>
    @if(view.items().isEmpty())
      <div class="card empty"><p>None yet.</p></div>
    @else
      <table class="card rows">
        <thead><tr><th>File</th><th>State</th><th>Finished</th><th>Results</th><th>Started (UTC)</th></tr></thead>
        <tbody>
          @for(var batch : view.items())
            <tr>
              <td class="lead"><a href="/batches/${batch.id()}"><bdi>${batch.name() == null ? "Unnamed batch" : batch.name()}</bdi></a>
                <small>${Format.line(Format.count(batch.rows(), "row"), batch.errors() == 0 ? null : Format.number(batch.errors()) + " not read")}@if(batch.startedBy() != null) · <bdi>${batch.startedBy()}</bdi>@endif</small></td>
              <td>@template.parts.badge(label = Label.of(batch.status()))</td>
              <td data-label="Finished">${Format.number(batch.finished())} of ${Format.number(batch.cases())}</td>
              <td class="prose">${BatchPages.recommendations(batch)}</td>
              <td class="when">${Format.minute(batch.createdAt())}</td>
            </tr>
          @endfor
        </tbody>
      </table>
      @if(view.next() != null)
        <p class="actions paging"><a class="button" href="/batches?after=${view.next()}">Older</a></p>
      @endif
    @endif
  </section>
`)
