// What every form does: it asks before harm, shows that it is on its way, and has drafts.js keep what was typed on its page.
"use strict";

const LONGEST_WAIT_MS = 30000;
const SIGNED_OUT = "You are signed out, so nothing was done. Sign in from another tab, and then send this again.";
const SESSION_ENDED = "You are signed out. Sign in from another tab before you send what you typed.";
const ANOTHER_ACCOUNT = "Nothing was sent, since another account has signed in from another tab. Reload this page to go on as them.";
const NOT_DONE_AS_ANOTHER = "Nothing was done, since another account has signed in. Reload this page to go on as them.";
const NEWS = "There is a new result. Reload the page when you have sent what you typed.";

// Signing in changes the token, so the one in a page that was opened before is refused.
function currentCsrfToken() {
  return document.cookie.match(/(?:^|; )gputriage_csrf=(\w+)/)?.[1] ?? "";
}

// No form goes out under another name than its page shows. This comes before the listeners of htmx and upload.js.
document.addEventListener(
  "submit",
  (event) => {
    if (!event.target.closest("main") || !changesThings(event.target) || !isAnotherSignedIn()) return;
    event.preventDefault();
    event.stopPropagation();
    announce(ANOTHER_ACCOUNT);
  },
  { capture: true },
);

document.addEventListener("submit", (event) => {
  const form = event.target;
  const question = event.submitter?.dataset.confirm ?? form.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
  if (event.defaultPrevented) return;
  if (!mayLeave(form)) return event.preventDefault();
  leavingBy = form.closest("main") && form;
  if (!keepDraft(form, { savesNothing: event.submitter?.hasAttribute("data-saves-nothing") })) return event.preventDefault();
  forgetAnsweredForm();
  if (form.method !== "post") return;
  // Signing in or out needs no fresh page, though another tab has changed the token.
  if (form.matches("[data-any-session]")) form.elements.csrfmiddlewaretoken.value = currentCsrfToken();
  waitForAnswer(form);
  if (form.dataset.slow) toast(form.dataset.slow);
});

// Holds a form back until its answer replaces the page, or the person stops the loading. Older browsers do not tell
// of a stop, so the wait has an end too.
function waitForAnswer(form) {
  const waiting = new AbortController();
  const sent = new FormData(form);
  function giveUp() {
    if (waiting.signal.aborted) return;
    waiting.abort();
    form.removeAttribute("aria-busy");
    warnOfNoAnswer(form);
    noteMayBeStored(form, sent);
  }
  form.setAttribute("aria-busy", "true");
  form.toggleAttribute("data-unanswered", true);
  window.navigation?.addEventListener("navigate", ({ signal }) => signal.addEventListener("abort", giveUp), { once: true });
  window.addEventListener("pagehide", () => waiting.abort(), { once: true });
  setTimeout(giveUp, LONGEST_WAIT_MS);
}

// The server loads a page again when it has news, or leads to the sign-in page. Neither may take what was typed.
document.addEventListener("htmx:beforeOnLoad", (event) => {
  const { xhr, elt, requestConfig } = event.detail;
  const [hasNews, isSignedOut] = ["HX-Refresh", "HX-Redirect"].map((name) => xhr.getResponseHeader(name));
  if (!(hasNews || isSignedOut)) return;
  const wasForm = requestConfig.verb === "post" && elt.matches("form");
  if (!hasUnsentInput()) {
    // Ticks and choices hold no page back, but go with it.
    if (isSignedOut && wasForm) keepDraft(elt);
    else keepEntriesBeside(elt);
    return;
  }
  event.preventDefault();
  const words = hasNews ? NEWS : wasForm ? SIGNED_OUT : SESSION_ENDED;
  if (!elt.matches("[hx-trigger^=every]")) return toast(words);
  elt.classList.remove("htmx-request");
  elt.replaceWith(elt.cloneNode(true)); // htmx does not know the copy, so it stops asking
  document.querySelector("[data-only-while-waiting]")?.remove();
  announce(words);
});

// The server knows of a change of account that no tab has seen, such as one at a proxy.
document.addEventListener("htmx:beforeOnLoad", (event) => {
  if (!event.detail.xhr.getResponseHeader("Another-Account")) return;
  event.preventDefault();
  announce(NOT_DONE_AS_ANOTHER);
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["Opened-As"] = document.body.dataset.user;
  if (detail.verb === "post") detail.parameters.csrfmiddlewaretoken = currentCsrfToken();
});

// After Back, the browser may show the page as it was left. Its filters must agree with its list.
window.addEventListener("pageshow", ({ persisted }) => {
  const cameBack = persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  leavingBy = null;
  if (!cameBack) beginVisit();
  else if (resumeVisit() || mixesOldAndNewValues()) {
    keepWhatWasLeft();
    return loadAfresh();
  }
  for (const form of persisted ? document.forms : []) {
    for (const name of ["aria-busy", "data-unanswered"]) form.removeAttribute(name);
  }
  if (persisted) document.querySelectorAll("form[autocomplete=off]").forEach((form) => changesThings(form) || form.reset());
  takeOverFromReplacedPage(cameBack);
  const wasRefused = settleDraft(cameBack);
  if (cameBack && !persisted) putBackWhatWasLeft();
  if (cameBack) setTimeout(tidyRestoredFields); // the browser fills the fields in after this event
  // Back shows the page as it was, with a token that may be why the form was refused.
  if (wasRefused && cameBack) {
    for (const field of document.getElementsByName("csrfmiddlewaretoken")) field.value = currentCsrfToken();
  }
});

function tidyRestoredFields() {
  unfoldUnsentText();
  // Such a field sends its form when it changes, which the same file chosen again would not do.
  for (const field of document.querySelectorAll("[type=file][data-submit]")) field.value = "";
}

window.addEventListener("pagehide", keepForReturn);
window.addEventListener("pagehide", keepOffered);
// A page that was kept alive can be shown before the page that Back has left stores its draft.
window.addEventListener("storage", ({ storageArea, key }) => {
  if (storageArea === sessionStorage && key === DRAFT && !document.body.hidden) settleDraft(true);
});

// Only when this tab leaves the page: until then, a reload must show the form's answer again.
document.addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey }) => {
  if (target.closest("a[href]:not([href^='#'])") && !(ctrlKey || metaKey || shiftKey)) forgetAnsweredForm();
});

// What a guest has entered is still there when they have signed in.
document.addEventListener("click", (event) => {
  if (!event.target.closest("a[data-signs-in]") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (!mayLeave(null) || !keepEntriesBeside(null)) event.preventDefault();
});

// The summary of a folded list of ticks names those that are ticked.
document.addEventListener("change", ({ target }) => {
  const summary = target.closest("details")?.querySelector(":scope > [data-names-ticks]");
  if (!summary) return;
  const names = [...summary.parentElement.querySelectorAll(":checked")].map((box) => box.nextSibling.textContent.trim());
  summary.textContent = names.join(", ") || "None chosen";
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-submit]")) target.form.requestSubmit();
  const all = target.form?.querySelector("[data-tick-all]");
  if (!all) return;
  const boxes = [...target.form.querySelectorAll(`[name=${all.dataset.tickAll}]`)];
  if (target === all) for (const box of boxes) box.checked = all.checked;
  else all.checked = boxes.every((box) => box.checked);
});
