// Keeps what was entered in a page that is left without a form, and puts it back after Back or a reload.
"use strict";

const LEFT = "left"; // the pages that were left, the latest first
const OUTDATED = "outdated"; // what was unsent in a page that is being loaded afresh
const NOW_A_GUEST = "You are signed out. Sign in before you send what you typed, or it is sent as a guest's.";
const FILES_LEFT_OUT = "Choose your files again. The browser did not keep them, and they have not been sent.";

function keepForReturn() {
  if (hasReaderGone()) return sessionStorage.removeItem(LEFT);
  if (document.body.hidden) return;
  const { dataset } = document.body;
  const isInDraft = Boolean(sessionStorage.getItem(DRAFT)) || "keepsDraft" in dataset;
  const page = { ...visit, subject: subjectOfPage(), isInDraft, wasAnswer: "answersForm" in dataset, entries: ticksInLists() };
  if (!sessionStorage.getItem(DRAFT) || formsIn(document).some(showsStoredValues)) {
    page.entries.push(...unsentBeside(null));
    Object.assign(page, { hadFiles: hasChosenFiles(null, document), hadSecret: Boolean(typedSecret()) });
  }
  const pages = [page, ...leftPages().filter(({ ids }) => ids[0] !== visit.ids[0])];
  try {
    sessionStorage.setItem(LEFT, JSON.stringify(pages.slice(0, MOST_SENT_VISITS)));
  } catch {
    sessionStorage.removeItem(LEFT); // only a pasted log can be too long to keep, and after Back the browser has that
  }
}

// The browser would put a list's ticks back by their places, on whichever rows are there now. Entries go by value.
function ticksInLists() {
  const lists = formsIn(document).filter((form) => form.autocomplete === "off");
  return lists.flatMap(entriesOf).filter((entry) => !entry.isText);
}

function leftPages() {
  return JSON.parse(sessionStorage.getItem(LEFT)) ?? [];
}

function pageAsLeft() {
  return leftPages().find(({ ids }) => ids[0] === visit.ids[0]);
}

// Returns the page that this one replaces, if it has been reloaded with input that no draft has.
function pageBeforeReload() {
  const [left] = leftPages();
  if (performance.getEntriesByType("navigation")[0]?.type !== "reload" || !left || left.isInDraft) return undefined;
  const { dataset } = document.body;
  if ("keepsDraft" in dataset || "problem" in dataset) return left;
  // A reload sends the form again that the page has answered. If that is taken, only later edits are unsent.
  if (left.wasAnswer && followsTakenForm()) return { ...left, entries: left.entries.filter((entry) => entry.isEdited) };
  if (left.subject !== subjectOfPage() && !followsRedirect()) return undefined;
  if (dataset.user || !left.user || !left.entries.length) return left;
  announce(NOW_A_GUEST); // the session has ended, on a page that guests may use
  return { ...left, user: "" };
}

// After Back, the browser may fill in some of the fields too, but it tells no script, and leaves their folded parts shut.
function putBackWhatWasLeft() {
  const left = pageAsLeft();
  if (!left) return;
  unplaced.push(...left.entries);
  askAgainFor(left);
  placeTheRest();
}

function askAgainFor({ hadFiles, hadSecret }) {
  if (hadFiles) announce(FILES_LEFT_OUT);
  if (hadSecret) setTimeout(askForSecret); // the browser may yet fill it in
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

// Adds the entries of an outdated or a reloaded page to the fresh page's draft. If the next page took them, they may
// have been sent since, so they come from the page that Back has left. A page that was kept alive is shown before that
// one has stored them.
function takeOverFromReplacedPage(cameBack) {
  const outdated = JSON.parse(sessionStorage.getItem(OUTDATED)) ?? (cameBack ? undefined : pageBeforeReload());
  const waiting = JSON.parse(sessionStorage.getItem(DRAFT));
  sessionStorage.removeItem(OUTDATED);
  if (!outdated || waiting?.source) return;
  if (outdated.ids) beginVisit(outdated.ids);
  askAgainFor(outdated);
  const [justLeft] = leftPages();
  const entries = outdated.entries ?? (justLeft?.subject === subjectOfPage() ? justLeft.entries : []);
  storeDraft({ user: outdated.user, others: [...entries, ...(waiting?.others ?? [])] });
}
