"use strict";

// The body is the file itself, as in the API, and htmx cannot send that.

const NO_REPLY = "The server did not answer, or the file has changed since you chose it. Try again: the batch will not run twice.";

let uploads = 0;

// Resolves to the path of the batch, if one was started.
async function upload(form, path, headers) {
  const turn = ++uploads;
  const { file, ...options } = Object.fromEntries(new FormData(form));
  form.ariaBusy = "true";
  let html, ok;
  try {
    const query = new URLSearchParams({ ...options, name: file.name });
    const reply = await fetch(`${path}?${query}`, { method: "POST", body: file, headers: { "HX-Request": "true", ...headers } });
    if (reply.headers.has("HX-Redirect")) return reply.headers.get("HX-Redirect");
    [html, ok] = [await reply.text(), reply.ok];
    // A proxy's error page is no notice.
    if (!ok && !html.trimStart().startsWith('<p class="notice')) html = notice(NO_REPLY);
  } catch {
    html = notice(NO_REPLY);
  }
  if (turn !== uploads) return;
  form.ariaBusy = null;
  showProblem(form, ok ? "" : html);
  if (ok) showPreview(form, html);
}

function showPreview(form, html) {
  const focused = document.activeElement.id;
  const scrolled = form.querySelector("#columns")?.parentElement.scrollTop;
  form.querySelector("#preview").innerHTML = html;
  form.querySelector("#columns").parentElement.scrollTop = scrolled;
  document.getElementById(focused)?.focus();
  const option = form.querySelector("#obstacle")?.dataset.field;
  form.elements[option]?.closest("details")?.setAttribute("open", "");
}

// A preview that is still on its way is of the file as it was.
function dropPreview(form) {
  uploads++;
  form.ariaBusy = null;
  form.querySelector("#preview").replaceChildren();
}

// Options describe one file. Those set before the first is chosen are meant for it.
function forgetOptions(form) {
  if (form.dataset.hasFile) for (const name of ["country", "charset", "sheet", "columns"]) form.elements[name].value = "";
  delete form.dataset.hasFile;
}

on("change", "#upload", (form, { target }) => {
  const { file: input, charset, sheet, columns } = form.elements;
  if (target.dataset.column) {
    columns.value += `${target.dataset.column}=${target.value},`;
    form.querySelector("#start")?.remove();
  } else {
    dropPreview(form);
  }
  if (target.dataset.charset) charset.value = target.dataset.charset;
  if (target === sheet) columns.value = "";
  if (target === input) forgetOptions(form);

  const [file] = input.files;
  if (file) form.dataset.hasFile = "true";
  if (file?.size > form.dataset.mostBytes) {
    showProblem(form, notice(`The file is larger than ${form.dataset.mostBytes / 2 ** 20} MB. Delete the columns that are not needed, or split it.`));
  } else if (file) {
    upload(form, "/batches/preview");
  }
});

// Clear the input, or choosing a corrected file with the same name would fire no change event.
on("click", "#upload [type=file]", (input) => {
  input.value = "";
  dropPreview(input.form);
  forgetOptions(input.form);
});

on("submit", "#upload", async (form, event) => {
  event.preventDefault();
  const start = form.querySelector("#start:enabled");
  // Enter in a text field must not start a batch whose preview is out of date.
  if (form.ariaBusy || !start) return;
  // Until a reply has come, these rows keep their key, even if the page is reloaded and the file chosen again.
  const unanswered = `batch ${start.dataset.rows}`;
  sessionStorage[unanswered] ??= start.dataset.key;
  const batch = await upload(form, "/batches", { "Idempotency-Key": sessionStorage[unanswered] });
  if (batch) {
    sessionStorage.removeItem(unanswered);
    location.assign(batch);
  }
});
