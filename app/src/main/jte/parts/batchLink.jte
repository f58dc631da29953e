@param dev.breakwater.app.cases.CaseList.Summary summary
@if(summary.batch() != null)
  <a class="button" id="to-batch" href="/batches/${summary.batch()}">Go to its batch</a>
@endif
