"use strict";

// The body is the file itself, as in the API, and htmx cannot send that.

let uploads = 0;

async function upload(form, path, extra) {
  const turn = ++uploads;
  const { file, ...options } = Object.fromEntries(new FormData(form));
  form.ariaBusy = "true";
  let html, ok;
  try {
    const query = new URLSearchParams({ ...options, ...extra });
    const reply = await fetch(`${path}?${query}`, { method: "POST", body: file, headers: { "HX-Request": "true" } });
    if (reply.headers.has("HX-Redirect")) return location.assign(reply.headers.get("HX-Redirect"));
    [html, ok] = [await reply.text(), reply.ok];
  } catch {
    html = notice("The file could not be sent. If it has changed since you chose it, choose it again.");
  }
  if (turn !== uploads) return;
  form.ariaBusy = null;
  showProblem(form, ok ? "" : html);
  if (ok) form.querySelector("#preview").innerHTML = html;
}

on("change", "#upload", (form) => {
  form.querySelector("#preview").replaceChildren();
  const [file] = form.elements.file.files;
  if (file?.size > form.dataset.mostBytes) {
    showProblem(form, notice(`The file is larger than ${form.dataset.mostBytes / 2 ** 20} MB. Delete the columns that are not needed, or split it.`));
  } else if (file) {
    upload(form, "/batches/preview");
  }
});

// Clear the input, or choosing a corrected file with the same name would fire no change event.
on("click", "#upload [type=file]", (input) => {
  input.value = "";
  input.form.querySelector("#preview").replaceChildren();
});

on("submit", "#upload", (form, event) => {
  event.preventDefault();
  // Enter in a text field must not start a batch whose preview is out of date.
  if (!form.ariaBusy && form.querySelector("#preview button")) upload(form, "/batches", { name: form.elements.file.files[0].name });
});
