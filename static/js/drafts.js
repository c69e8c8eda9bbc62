// Keeps what was entered in a page's forms when the page is left, and has fields.js put it back afterwards.
"use strict";

const DRAFT = "draft";
const LOG_SEARCHES = "log-searches"; // what was in the viewer's search, by job
const NOT_SAVED = "Your form was not saved. What you had entered is back in it, so that you can send it again.";
const PARTLY_BACK = "Your form was not saved, and only a part of it is back. The rest is shown here to be copied, and is not sent with it.";
const EARLIER_MAY_BE_SAVED = "You had sent that form once before, and no answer came. That earlier sending may have been saved.";
const SECRET_LEFT_OUT = "Type the address again. It was not kept, since it may hold a secret.";
const NOT_DONE = "Nothing was done. If you still want it, do it again.";
const STILL_UNSENT = "What you had entered earlier is still in its form, and has not been saved.";
const lateFields = new WeakMap(); // for each form, the fields that have been edited since it was last sent

const followsRedirect = () => performance.getEntriesByType("navigation")[0]?.redirectCount > 0;
const showsRefusal = () => Boolean(document.querySelector("main > .notice.error[role=status]"));

// Returns whether the server has taken the form that led to this page. A refusal or a preview has not saved it.
function followsTakenForm() {
  if ("problem" in document.body.dataset || showsRefusal()) return false;
  return followsRedirect() || showsNewSecret();
}

// Returns whether this page came in place of a form's answer, which is a redirect or a page that says that it is one.
function followsNoAnswer(cameBack) {
  if (cameBack) return true;
  const { dataset } = document.body;
  return !("answersForm" in dataset || "problem" in dataset || followsRedirect());
}

function hasUnsentInput() {
  return unsentBeside(null).some((entry) => entry.isText) || hasChosenFiles(null, document) || offered.length > 0;
}

// Returns what was entered in the page's other forms, with what still waits for a panel that is loading.
function unsentBeside(sent) {
  return [...entriesBeside(sent, document), ...unplaced];
}

function hasChosenFiles(sent, root) {
  return formsIn(root).some((form) => form !== sent && (form.querySelector("[data-chosen] li") || form.querySelector("[type=file]")?.value));
}

function typedSecret() {
  return [...document.querySelectorAll("[data-secret]")].find((field) => field.value);
}

function askForSecret() {
  if (document.querySelector("[data-secret]")?.value === "") announce(SECRET_LEFT_OUT);
}

// Asks before a form is sent that would empty another one of its files, since no draft can hold those.
function mayLeave(sent, root = document) {
  return !hasChosenFiles(sent, root) || confirm("The files that you chose have not been sent. Go on without them?");
}

// Keeps the page's entries for the next page. Returns false if that failed and the person would rather stay.
function keepDraft(sent, { isTaken = false, savesNothing = false } = {}) {
  if (document.body.hasAttribute("data-keeps-draft")) return true;
  sessionStorage.removeItem(DRAFT);
  if (!sent.closest("main")) {
    noteSignOut(); // which leaves nothing behind
    for (const key of [LEFT, LOG_SEARCHES]) sessionStorage.removeItem(key);
    return true;
  }
  const own = changesThings(sent) && !isTaken ? entriesOf(sent) : null;
  const others = [...unsentBeside(sent), ...lateEntriesOf(sent), ...offered];
  const secret = typedSecret();
  const secretIn = secret && (secret.form === sent ? "own" : "others");
  const source = { ids: visit.ids, subject: subjectOfPage(), address: addressOf(sent) };
  const isRepeat = sent.hasAttribute("data-unanswered") && !sent.hasAttribute("aria-busy") && !isTaken;
  return storeDraft({ own, others, isTaken, savesNothing, isRepeat, secretIn, source });
}

// The same for a page that is left with no form awaiting its answer.
function keepEntriesBeside(taken) {
  return storeDraft({ others: [...unsentBeside(taken), ...offered] });
}

function storeDraft(draft) {
  try {
    sessionStorage.setItem(DRAFT, JSON.stringify({ user: document.body.dataset.user, ...draft }));
    return true;
  } catch {
    return !draft.others.length || confirm("Some text on this page is too long to be kept. Go on without it?");
  }
}

// Takes the text that is shown to be copied along to the next page, since it may be the only copy.
function keepOffered() {
  if (offered.length && !sessionStorage.getItem(DRAFT) && !hasReaderGone()) storeDraft({ others: offered });
}

// Ends the visit that a draft comes from, if its form was taken. Otherwise the same page goes on with it.
function settleVisit({ source, own, isTaken, savesNothing, wasRefused }) {
  const isCarriedOn = source.subject === subjectOfPage();
  if (isTaken || (own && !savesNothing && !wasRefused && followsTakenForm())) noteSending({ ...source, isCarriedOn });
  else if (isCarriedOn && !("problem" in document.body.dataset)) beginVisit(source.ids);
}

// Puts the draft back for the same person, or for a guest who has signed in. Returns whether its form had been refused.
// The sign-in page and the page of an expired form hold it for the page after them.
function settleDraft(cameBack) {
  const draft = JSON.parse(sessionStorage.getItem(DRAFT));
  const { dataset } = document.body;
  if (draft?.isRepeat && (draft.wasRefused || "keepsDraft" in dataset)) announce(EARLIER_MAY_BE_SAVED);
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
    const isWhole = draft.own.every((entry) => !entry.isText || fieldFor(entry));
    if (draft.wasRefused) announce(!isBack ? NOT_DONE : isWhole ? NOT_SAVED : PARTLY_BACK);
  } else if (draft.own?.length && followsNoAnswer(cameBack)) {
    place(draft.own.map((entry) => ({ ...entry, mayBeSaved: true })));
    announce(NO_ANSWER);
  } else if (draft.own && followsRedirect() && showsRefusal()) {
    // The refusal has said what is stored now, so the text may replace that when it is sent again.
    place(draft.own.filter((entry) => entry.isText).map(overWhatIsStored));
  }
  if (draft.secretIn === "others" || (draft.secretIn && draft.wasRefused)) askForSecret();
  placeTheRest();
  return Boolean(draft.wasRefused);
}

// Returns an entry that counts as an edit of what the next page shows as stored, and not of what its own page showed.
function overWhatIsStored(entry) {
  return { ...entry, shown: undefined };
}

// Returns what was entered in a form after it had been sent. Its answer knows nothing of that.
function lateEntriesOf(form) {
  return [...(lateFields.get(form) ?? [])].map(entryOf).map(overWhatIsStored);
}

document.addEventListener("submit", ({ target }) => changesThings(target) && lateFields.set(target, new Set()), { capture: true });
document.addEventListener("input", ({ target, isTrusted }) => {
  if (!isTrusted) return;
  if (target.matches(KEPT_FIELDS)) lateFields.get(target.form)?.add(target);
  if (leavingBy && sessionStorage.getItem(DRAFT)) keepDraft(leavingBy);
});

// The answer to a panel's form may replace the panel's other forms too.
document.addEventListener("htmx:beforeRequest", (event) => {
  const { elt, target } = event.detail;
  if (elt.matches("form") && !mayLeave(elt, target)) event.preventDefault();
});
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.shouldSwap) unplaced.push(...entriesBeside(detail.requestConfig.elt, detail.target), ...lateEntriesOf(detail.requestConfig.elt));
});
for (const name of ["htmx:afterRequest", "htmx:afterSettle"]) document.addEventListener(name, placeTheRest);

// A panel's form has been answered, and the page stays. Its notices about unsent input may no longer be true.
document.addEventListener("htmx:afterSettle", ({ detail: { requestConfig } }) => {
  if (requestConfig?.verb !== "post" || !requestConfig.elt.matches("form")) return;
  removeNotice(NOT_DONE);
  if (!unsentBeside(null).length) [NOT_SAVED, STILL_UNSENT, NO_ANSWER].forEach(removeNotice);
});
