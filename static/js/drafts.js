// Keeps what was entered in a page's forms while one of them is sent, and puts it back afterwards.
// Text for which the next page has no field is shown there, to be copied. Passwords and `data-secret` fields are never kept.
"use strict";

const DRAFT = "draft";
const LEFT = "left"; // the text of the pages that were left by a link, by their visits' ids
const OFFERED = "offered"; // the text that the last page showed to be copied
const LOG_SEARCHES = "log-searches"; // what was in the viewer's search, by job
const NOT_SAVED = "Your form was not saved. What you had entered is back in it, so that you can send it again.";
const NO_ANSWER = "No answer came to your form, so it may not have been saved. Check before you send it again.";
const SECRET_LEFT_OUT = "Type the address again. It was not kept, since it may hold a secret.";
const NOT_DONE = "Nothing was done. If you still want it, do it again.";
const STILL_UNSENT = "What you had entered earlier is still in its form, and has not been saved.";
const NO_FIELD = "This page has no field for what you had typed. Copy it if you need it.";
let unplaced = []; // entries whose field may yet come, with a panel that is still loading
const offered = []; // entries that have no field, and are shown to be copied. They are as unsent as any in a field

const isText = ({ type }) => /^(text|textarea|search|email|url)$/.test(type);
const isTick = ({ type }) => /^(radio|checkbox)$/.test(type);
const changesThings = (form) => form.method === "post" || form.hasAttribute("hx-post");

function formsIn(root) {
  return [...root.querySelectorAll("main form")].filter(changesThings);
}

// Tells a form from the others by where it is sent, and by the part of the page that it is in.
function addressOf(form) {
  const { pathname } = new URL(form.getAttribute("hx-post") ?? form.getAttribute("action") ?? "", location);
  const { job } = document.body.dataset;
  const path = job ? job + pathname.replace(/^\/reports\/[^/]+/, "") : pathname; // the same through each of its uploads
  return `${path}#${form.parentElement.closest("[id]").id}`;
}

// Returns whether this page shows the token or link that a form has made. No redirect could carry that.
function showsNewSecret() {
  return Boolean(document.querySelector("main .secret"));
}

// Returns whether the server has taken the form that led to this page. A refusal or a preview has not saved it.
function followsTakenForm() {
  if ("problem" in document.body.dataset || document.querySelector("main > .notice.error[role=status]")) return false;
  return performance.getEntriesByType("navigation")[0]?.redirectCount > 0 || showsNewSecret();
}

// Returns whether this page came in place of a form's answer, which is a redirect or a page that says that it is one.
function followsNoAnswer(cameBack) {
  if (cameBack) return true;
  const { dataset } = document.body;
  return !("answersForm" in dataset || "problem" in dataset || performance.getEntriesByType("navigation")[0]?.redirectCount);
}

function isEdited(field) {
  if (isTick(field)) return field.checked !== field.defaultChecked;
  if (!field.options) return field.value !== field.defaultValue;
  return field.selectedIndex !== Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
}

// Returns the stored values that a form was filled from: see common/stale_forms.py.
function shownIn(form) {
  return JSON.parse(form.elements.shown?.value || "{}");
}

// Returns what was entered in a form. Only edited fields count, or a draft would undo a colleague's later change.
// But a page that answers a form, such as a preview, comes with values that are not saved either.
function entriesOf(form) {
  const mayBeUnsaved = document.body.hasAttribute("data-answers-form") && !showsNewSecret();
  const fields = [...form.querySelectorAll(":is(input, textarea, select)[name]:not([type=hidden], [type=password], [type=file], [data-secret])")];
  const showsStoredValues = form.elements.shown || form.elements.base; // so that an empty field may have been emptied
  const entered = fields.filter((field) => isEdited(field) || (mayBeUnsaved && (field.value || field.defaultValue || showsStoredValues)));
  return [...entered, ...(entered.length ? form.querySelectorAll("[data-in-draft]") : [])].map((field) => {
    const { name, value, checked } = field;
    const shown = shownIn(form)[name];
    return { address: addressOf(form), name, value, checked, shown, isText: isText(field) || field.dataset.inDraft === "text" };
  });
}

// Returns what was entered in the other forms. Ticks and choices in a form with autocomplete=off go with their page.
function entriesBeside(sent, root) {
  const others = formsIn(root).filter((form) => form !== sent);
  return others.flatMap((form) => entriesOf(form).filter((entry) => entry.isText || form.autocomplete !== "off"));
}

function hasUnsentInput() {
  return formsIn(document).some((form) => entriesOf(form).some((entry) => entry.isText)) || hasChosenFiles(null, document) || offered.length > 0;
}

function hasChosenFiles(sent, root) {
  return formsIn(root).some((form) => form !== sent && (form.querySelector("[data-chosen] li") || form.querySelector("[type=file]")?.value));
}

// Asks before a form is sent that would empty another one of its files, since no draft can hold those.
function mayLeave(sent, root = document) {
  return !hasChosenFiles(sent, root) || confirm("The files that you chose have not been sent. Go on without them?");
}

// Keeps the page's entries for the next page. Returns false if that failed and the person would rather stay.
function keepDraft(sent, { isTaken = false } = {}) {
  if (document.body.hasAttribute("data-keeps-draft")) return true;
  sessionStorage.removeItem(DRAFT);
  if (!sent.closest("main")) {
    noteSignOut(); // which leaves nothing behind
    for (const key of [LEFT, LOG_SEARCHES]) sessionStorage.removeItem(key);
    return true;
  }
  const own = changesThings(sent) && !isTaken ? entriesOf(sent) : null;
  const others = [...entriesBeside(sent, document), ...offered];
  const secret = [...document.querySelectorAll("[data-secret]")].find((field) => field.value);
  const secretIn = secret && (secret.form === sent ? "own" : "others");
  const source = { ids: visit.ids, subject: subjectOfPage(), address: addressOf(sent) };
  return storeDraft({ own, others, isTaken, secretIn, source });
}

// The same for a page that is left with no form awaiting its answer.
function keepEntriesBeside(taken) {
  return storeDraft({ others: [...entriesBeside(taken, document), ...offered] });
}

function storeDraft(draft) {
  try {
    sessionStorage.setItem(DRAFT, JSON.stringify({ user: document.body.dataset.user, ...draft }));
    return true;
  } catch {
    return !draft.others.length || confirm("Some text on this page is too long to be kept. Go on without it?");
  }
}

// Before an outdated page is loaded afresh, keeps what was entered in its other forms, unless the next page took that.
function keepWhatWasLeft() {
  const sending = sendingOfVisit();
  if (!sending || sending.isCarriedOn || localStorage.getItem(READER) !== visit.user) return;
  const others = entriesBeside(null, document).filter(({ address }) => address !== sending.address);
  sessionStorage.setItem(DRAFT, JSON.stringify({ user: visit.user, others }));
}

// Keeps the entries of a page that is left by a link. After Back, the browser cannot fill in a panel that loads later,
// nor the page that comes in place of a form's answer.
function keepForBack() {
  if (sessionStorage.getItem(DRAFT) || localStorage.getItem(READER) !== visit.user) return;
  const texts = [...entriesBeside(null, document), ...offered];
  const earlier = leftPages().filter(({ id }) => id !== visit.ids[0]);
  const pages = texts.length ? [{ id: visit.ids[0], texts }, ...earlier] : earlier;
  try {
    sessionStorage.setItem(LEFT, JSON.stringify(pages.slice(0, MOST_SENT_VISITS)));
  } catch {
    // Only a pasted log can be too long to keep, and the browser itself puts that back.
  }
}

// Keeps the text that is shown to be copied, in case this page is being reloaded. It may be the only copy.
function keepForReload() {
  if (!offered.length || document.body.hidden || sessionStorage.getItem(DRAFT) || hasReaderGone()) return;
  sessionStorage.setItem(OFFERED, JSON.stringify({ user: visit.user, others: offered }));
}

// Makes that text the draft of a reloaded page. Any other page drops it.
function takeOverOfferedText(isReloaded) {
  const kept = sessionStorage.getItem(OFFERED);
  sessionStorage.removeItem(OFFERED);
  if (kept && isReloaded) sessionStorage.setItem(DRAFT, kept);
}

function leftPages() {
  return JSON.parse(sessionStorage.getItem(LEFT)) ?? [];
}

function putBackWhatWasLeft() {
  const left = leftPages().find(({ id }) => id === visit.ids[0]);
  if (!left) return;
  unplaced.push(...left.texts.filter((entry) => history.state?.wasAnswer || !fieldFor(entry)));
  placeTheRest();
}

function fieldFor({ address, name, value }) {
  const fields = formsIn(document).flatMap((form) => (addressOf(form) === address ? [...form.elements] : []));
  return fields.find((field) => {
    if (field.name !== name || field.matches("button, :disabled, [type=hidden]:not([data-in-draft], [name=shown])")) return false;
    if (field.options) return [...field.options].some((option) => option.value === value);
    return !isTick(field) || field.value === value;
  });
}

// Puts entries into their fields, and returns whether any field now shows something that is not saved.
function place(entries) {
  let isAnyEdited = false;
  for (const entry of entries) {
    const field = fieldFor(entry);
    if (!field) unplaced.push(entry);
    else if (isTick(field)) field.checked = entry.checked;
    else field.value = entry.value;
    if (!field || !isEdited(field)) continue;
    field.dispatchEvent(new Event("change", { bubbles: true }));
    // The entry hides what is stored now, so the server must still compare it with what its author saw.
    const { shown } = field.form.elements;
    if (shown && entry.shown !== undefined) shown.value = JSON.stringify({ ...shownIn(field.form), [entry.name]: entry.shown });
    field.closest("details")?.setAttribute("open", "");
    const panel = field.closest("[role=tabpanel][hidden]");
    if (panel) selectTab(document.getElementById(panel.getAttribute("aria-labelledby")));
    isAnyEdited = true;
  }
  return isAnyEdited;
}

// Opens the folded parts that hold unsent text. After Back, a browser may fill their fields in and leave them shut.
function unfoldUnsentText() {
  for (const field of formsIn(document).flatMap((form) => [...form.elements])) {
    if (isText(field) && isEdited(field)) field.closest("details")?.setAttribute("open", "");
  }
}

// Tries the entries again that had no field. Once no panel is loading, their text is shown.
function placeTheRest() {
  place(unplaced.splice(0));
  if (document.querySelector(".htmx-request")) return;
  const texts = unplaced.splice(0).filter((entry) => entry.isText && entry.value.trim());
  if (!texts.length) return;
  offered.push(...texts);
  const drop = Object.assign(document.createElement("button"), { type: "button", className: "quiet", textContent: "Discard" });
  const notice = announce(NO_FIELD);
  notice.append(...offered.map(({ value }) => copyable(value)), drop);
  drop.addEventListener("click", () => {
    offered.length = 0;
    notice.remove();
  });
}

function copyable(text) {
  const box = Object.assign(document.createElement("div"), { className: "command" });
  const button = Object.assign(document.createElement("button"), { type: "button", className: "quiet", textContent: "Copy" });
  button.dataset.copy = "";
  box.append(Object.assign(document.createElement("pre"), { textContent: text }), button);
  return box;
}

// Ends the visit that a draft comes from, if its form was taken. Otherwise the same page goes on with it.
function settleVisit({ source, own, isTaken, wasRefused }) {
  const isCarriedOn = source.subject === subjectOfPage();
  if (isTaken || (own && !wasRefused && followsTakenForm())) noteSending({ ...source, isCarriedOn });
  else if (isCarriedOn && !("problem" in document.body.dataset)) beginVisit(source.ids);
}

// Puts the draft back for the same person, or for a guest who has signed in. Returns whether its form had been refused.
// The sign-in page and the page of an expired form hold it for the page after them.
function settleDraft(cameBack) {
  const draft = JSON.parse(sessionStorage.getItem(DRAFT));
  const { dataset } = document.body;
  if (draft && "keepsDraft" in dataset) sessionStorage.setItem(DRAFT, JSON.stringify({ ...draft, wasRefused: true }));
  if (!draft || "keepsDraft" in dataset) return false;
  sessionStorage.removeItem(DRAFT);
  // The page of a server's error does not know its reader, and comes straight after the form.
  const isAfterFailure = "problem" in dataset && !draft.wasRefused;
  if (draft.user && draft.user !== dataset.user && !isAfterFailure) return false;
  if (draft.source && !cameBack) settleVisit(draft);
  if (place(draft.others)) announce(STILL_UNSENT);
  if (draft.own && (draft.wasRefused || isAfterFailure)) {
    const isBack = place(draft.own);
    if (draft.wasRefused) announce(isBack ? NOT_SAVED : NOT_DONE);
  } else if (draft.own?.length && followsNoAnswer(cameBack)) {
    place(draft.own);
    announce(NO_ANSWER);
  }
  const isSecretLost = draft.secretIn === "others" || (draft.secretIn && draft.wasRefused);
  if (isSecretLost && document.querySelector("[data-secret]")?.value === "") announce(SECRET_LEFT_OUT);
  placeTheRest();
  return Boolean(draft.wasRefused);
}

// The answer to a panel's form may replace the panel's other forms too.
document.addEventListener("htmx:beforeRequest", (event) => {
  const { elt, target } = event.detail;
  if (elt.matches("form") && !mayLeave(elt, target)) event.preventDefault();
});
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.shouldSwap) unplaced.push(...entriesBeside(detail.requestConfig.elt, detail.target));
});
for (const name of ["htmx:afterRequest", "htmx:afterSettle"]) document.addEventListener(name, placeTheRest);
