// Keeps what was entered in a page's forms when the page is left, and has fields.js put it back afterwards.
"use strict";

const DRAFT = "draft";
const LEFT = "left"; // the text of the pages that were left by a link, by their visits' ids
const OUTDATED = "outdated"; // what was unsent in a page that is being loaded afresh
const LOG_SEARCHES = "log-searches"; // what was in the viewer's search, by job
const NOT_SAVED = "Your form was not saved. What you had entered is back in it, so that you can send it again.";
const NO_ANSWER = "No answer came to your form, so it may not have been saved. Check before you send it again.";
const SECRET_LEFT_OUT = "Type the address again. It was not kept, since it may hold a secret.";
const FILES_LEFT_OUT = "Choose your files again. The browser did not keep them, and they have not been sent.";
const NOT_DONE = "Nothing was done. If you still want it, do it again.";
const STILL_UNSENT = "What you had entered earlier is still in its form, and has not been saved.";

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
  const others = [...unsentBeside(sent), ...offered];
  const secret = [...document.querySelectorAll("[data-secret]")].find((field) => field.value);
  const secretIn = secret && (secret.form === sent ? "own" : "others");
  const source = { ids: visit.ids, subject: subjectOfPage(), address: addressOf(sent) };
  return storeDraft({ own, others, isTaken, secretIn, source });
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

// Before an outdated page is loaded afresh, keeps what is unsent in it, unless the next page took that.
function keepWhatWasLeft() {
  if (hasReaderGone()) return;
  const sending = sendingOfVisit();
  const kept = { user: visit.user };
  if (!sending) Object.assign(kept, { entries: [], ids: visit.ids }, pageAsLeft());
  else if (!sending.isCarriedOn) kept.entries = unsentBeside(null).filter(({ address }) => address !== sending.address);
  sessionStorage.setItem(OUTDATED, JSON.stringify(kept));
}

// Adds those entries to the fresh page's draft. If the next page took them, they may have been sent since, so they
// come from the page that Back has left. A page that was kept alive is shown before that one has stored them.
function takeOverFromOutdatedPage() {
  const [outdated, waiting] = [OUTDATED, DRAFT].map((key) => JSON.parse(sessionStorage.getItem(key)));
  sessionStorage.removeItem(OUTDATED);
  if (!outdated || waiting?.source) return;
  if (outdated.ids) beginVisit(outdated.ids);
  if (outdated.hadFiles) announce(FILES_LEFT_OUT);
  const [justLeft] = leftPages();
  const entries = outdated.entries ?? (justLeft?.subject === subjectOfPage() ? justLeft.entries : []);
  storeDraft({ user: outdated.user, others: [...entries, ...(waiting?.others ?? [])] });
}

// Keeps the entries of a page that is left by a link. After Back, the browser cannot fill in a panel that loads later,
// nor the page that comes in place of a form's answer.
function keepForBack() {
  if (document.body.hidden || hasReaderGone()) return;
  const pages = leftPages().filter(({ id }) => id !== visit.ids[0]);
  if (!sessionStorage.getItem(DRAFT) || formsIn(document).some(showsStoredValues)) {
    pages.unshift({ id: visit.ids[0], subject: subjectOfPage(), entries: unsentBeside(null), hadFiles: hasChosenFiles(null, document) });
  }
  try {
    sessionStorage.setItem(LEFT, JSON.stringify(pages.slice(0, MOST_SENT_VISITS)));
  } catch {
    sessionStorage.removeItem(LEFT); // only a pasted log can be too long to keep, and the browser itself puts that back
  }
}

// Takes the text that is shown to be copied along to the next page, since it may be the only copy.
function keepOffered() {
  if (offered.length && !sessionStorage.getItem(DRAFT) && !hasReaderGone()) storeDraft({ others: offered });
}

function leftPages() {
  return JSON.parse(sessionStorage.getItem(LEFT)) ?? [];
}

function pageAsLeft() {
  return leftPages().find(({ id }) => id === visit.ids[0]);
}

// The browser may fill in some of these fields too, but it tells no script, and leaves their folded parts shut.
function putBackWhatWasLeft() {
  const left = pageAsLeft();
  if (!left) return;
  unplaced.push(...left.entries);
  if (left.hadFiles) announce(FILES_LEFT_OUT);
  placeTheRest();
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
  } else if (draft.own && followsRedirect() && showsRefusal()) {
    // The refusal has said what is stored now, so the text may replace that when it is sent again.
    place(draft.own.filter((entry) => entry.isText).map((entry) => ({ ...entry, shown: undefined })));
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
