// Opens the log at a line, and keeps the reader's place while more lines load.
"use strict";

const logPanel = document.getElementById("log");

function showTarget() {
  const viewer = logPanel.querySelector(".viewer");
  if (!viewer || viewer.matches(".matches")) return;
  const line = viewer.querySelector("[aria-current]");
  viewer.scrollTop = line ? line.offsetTop - viewer.clientHeight / 3 : viewer.scrollHeight;
}

document.addEventListener("click", async (event) => {
  const link = event.target.closest("[data-in-log]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  document.getElementById("tab-log")?.click();
  await htmx.ajax("GET", link.href, logPanel);
  (document.getElementById("details") ?? logPanel).scrollIntoView({ block: "nearest" });
  logPanel.querySelector(".viewer")?.focus({ preventScroll: true });
});

let distanceFromEnd = null;
logPanel.addEventListener("htmx:beforeSwap", (event) => {
  const viewer = logPanel.querySelector(".viewer");
  const isAbove = viewer && !viewer.matches(".matches") && event.detail.target === viewer.firstElementChild;
  distanceFromEnd = isAbove ? viewer.scrollHeight - viewer.scrollTop : null;
});
logPanel.addEventListener("htmx:afterSwap", (event) => {
  const viewer = logPanel.querySelector(".viewer");
  if (event.target === logPanel) showTarget();
  else if (distanceFromEnd !== null) viewer.scrollTop = viewer.scrollHeight - distanceFromEnd;
  distanceFromEnd = null;
});
showTarget();

// What was typed in the search is put back when this tab shows the job again, as after a reload or a sign-in.
const searchFields = () => [...logPanel.querySelectorAll("[role=search] input:not([type=hidden])")];
const typedSearch = () => Object.fromEntries(searchFields().map(({ name, value }) => [name, value]));
const keptSearches = () => JSON.parse(sessionStorage.getItem(LOG_SEARCHES)) ?? {};
const SEARCH_KEY = `${visit.user} ${subjectOfPage()}`;
let keptSearch = keptSearches()[SEARCH_KEY];

window.addEventListener("pagehide", () => {
  if (!searchFields().length || hasReaderGone()) return;
  sessionStorage.setItem(LOG_SEARCHES, JSON.stringify({ ...keptSearches(), [SEARCH_KEY]: typedSearch() }));
});
// A jump in the log replaces both of its forms. What was typed in them stays, except the line that was jumped to.
let keptLine = "";
logPanel.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.shouldSwap || detail.target !== logPanel || !searchFields().length) return;
  keptSearch = typedSearch();
  const line = document.getElementById("log-line")?.value ?? "";
  keptLine = line === detail.requestConfig.parameters.line ? "" : line;
});
logPanel.addEventListener("htmx:afterSwap", () => {
  for (const field of searchFields()) if (keptSearch?.[field.name]) field.value = keptSearch[field.name];
  const lineField = document.getElementById("log-line");
  if (keptLine && lineField) lineField.value = keptLine;
  [keptSearch, keptLine] = [null, ""];
});
