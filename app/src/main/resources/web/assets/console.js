"use strict";

const on = (type, selector, handle) =>
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });

// Forms. A server's error is shown inside the form, which keeps what was typed.

function showProblem(form, html) {
  const place = form.querySelector(".problem");
  if (!place) return;
  place.innerHTML = html;
  form.querySelectorAll("[aria-invalid]").forEach((input) => input.removeAttribute("aria-invalid"));
  const input = fieldOf(form, place.firstElementChild?.dataset.field ?? "");
  // In a long form, the notice moves to its field.
  if (form.matches("[data-long]")) (input?.closest(".fields label") ?? form.querySelector("details")).after(place);
  if (input && input.type !== "hidden") {
    input.closest("details")?.setAttribute("open", "");
    input.setAttribute("aria-invalid", "true");
    input.focus();
  }
}

// Finds the input for a field such as "parties[2].name". The server's index skips empty party rows.
function fieldOf(form, field) {
  const [, index, part] = field.match(/^parties\[(\d+)]\.(\w+)/) ?? [];
  if (!part) return form.querySelector(`[name="${CSS.escape(field)}"]`);
  const filled = (line) => [...line.querySelectorAll("[name=partyName], [name=partyBirthDate]")].some((input) => input.value.trim());
  const name = { birthDate: "partyBirthDate", roles: "partyRole" }[part] ?? "partyName";
  return [...form.querySelectorAll(".party")].filter(filled)[index]?.querySelector(`[name=${name}]`);
}

const notice = (text) => `<p class="notice bad">${text}</p>`;

on("htmx:beforeRequest", "form", (form, event) => {
  if (event.target !== form) return;
  if (form.ariaBusy) event.preventDefault();
  form.ariaBusy = "true";
});

on("htmx:afterRequest", "form", (form, { target, detail: { xhr } }) => {
  if (target !== form) return;
  if (xhr.status === 204) {
    // It stays busy until the next page has loaded, so that it cannot be sent twice.
    form.querySelectorAll("[data-draft]").forEach((text) => sessionStorage.removeItem(draftKey(text)));
    return;
  }
  form.ariaBusy = null;
  showProblem(form, xhr.getResponseHeader("Content-Type")?.startsWith("text/html") ? xhr.response : notice("The server did not answer. Try again."));
});

// Back can bring a page out of the browser's memory, as it was before a decision. Only a half-filled form is worth keeping.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && !document.querySelector("[data-long]:not([aria-busy])")) location.reload();
});

// A new search looks in every tab, or a case that has been decided would seem not to exist.
on("input", ".filters [name=search]", (search) =>
  search.form.querySelectorAll("[data-tab]").forEach((tab) => (tab.disabled = search.value !== search.defaultValue)),
);

// Drafts. A half-written reason is kept when another decision reloads the page.

const draftKey = (text) => `${location.pathname} ${text.dataset.draft}`;

on("input", "[data-draft]", (text) => sessionStorage.setItem(draftKey(text), text.value));
on("input", "[data-remember]", (name) => {
  localStorage.setItem("name", name.value);
  document.querySelectorAll("[data-remember]").forEach((other) => other === name || (other.value = name.value));
});
on("submit", ".who", () => sessionStorage.clear());

// A sign-in can also run out, and then someone else may be the next to use the tab.
const signedIn = document.getElementById("signed-in")?.textContent;
if (signedIn && signedIn !== sessionStorage.getItem("author")) {
  sessionStorage.clear();
  sessionStorage.setItem("author", signedIn);
}

htmx.onLoad((content) => {
  content.querySelectorAll("[data-draft]").forEach((text) => (text.value = sessionStorage.getItem(draftKey(text)) ?? ""));
  content.querySelectorAll("[data-remember]").forEach((name) => (name.value = localStorage.getItem("name") ?? ""));
});

on("click", "#add-party", (button) => {
  const line = button.previousElementSibling.cloneNode(true);
  line.querySelectorAll("input").forEach((input) => {
    input.value = "";
    input.removeAttribute("aria-invalid");
  });
  button.before(line);
  line.querySelector("input").focus();
});

// Parts that refresh themselves.

let pointerIsDown = false;
addEventListener("pointerdown", () => (pointerIsDown = true));
for (const type of ["pointerup", "pointercancel", "blur"]) addEventListener(type, () => (pointerIsDown = false));

const lastReplies = new WeakMap();

on("htmx:beforeSwap", "[hx-get]", (part, { detail }) => {
  // Skip the refresh if it would lose a click or a text selection, or make a screen reader repeat unchanged text.
  const selecting = !getSelection().isCollapsed && getSelection().containsNode(part, true);
  if (pointerIsDown || selecting || lastReplies.get(part) === detail.serverResponse) {
    detail.shouldSwap = false;
  } else {
    lastReplies.set(part, detail.serverResponse);
  }
});

// Show the offline banner when a refresh fails, so that a stale status is not taken for the current one.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.requestConfig.verb === "get") document.getElementById("offline").hidden = Boolean(detail.successful);
});

// Printing.

// The style sheet repeats this at the top of every page.
htmx.onLoad(() => {
  const heading = document.querySelector("[data-page-heading]")?.dataset.pageHeading;
  if (heading) document.documentElement.style.setProperty("--page-heading", `"${CSS.escape(heading)}"`);
});

on("click", "#print", () => print());
addEventListener("beforeprint", () => document.querySelectorAll("[data-open-for-print]").forEach((details) => (details.open = true)));
