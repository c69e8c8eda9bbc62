// Knows when a page is out of date: its form has been sent, or its reader has signed out or given way to another.
// Back shows a page as it was left, with all that was typed in it, so such a page is loaded afresh.
"use strict";

const READER = "reader"; // in localStorage, which all tabs share as they share the sign-in
const SENT_VISITS = "sent-visits";
const MOST_SENT_VISITS = 50; // a tab's history is no longer
// Django masks its CSRF token anew for each page, so the start of the mask tells this page from every other.
const PAGE_ID = document.querySelector("[name=csrfmiddlewaretoken]")?.value.slice(0, 12) ?? String(Math.random());
let visit = { ids: [PAGE_ID], user: document.body.dataset.user };

// Tells the pages about one thing from other pages. A job's page has an address for each of its uploads, and a page
// that answers a form at another address names its own.
function subjectOfPage() {
  const { job, address } = document.body.dataset;
  return job ?? address ?? location.pathname;
}

// Starts a visit. A page that goes on with an earlier page's input lists it too, so that one sending ends both.
function beginVisit(earlierIds = []) {
  visit = { ids: [PAGE_ID, ...earlierIds].slice(0, MOST_SENT_VISITS), user: document.body.dataset.user };
  if (visit.user) localStorage.setItem(READER, visit.user);
  // A state would make the browser forget the form that this page answers.
  if ("answersForm" in document.body.dataset) sessionStorage.setItem(`visit ${PAGE_ID}`, JSON.stringify(visit));
  else history.replaceState({ visit }, "");
}

// Back to a form's answer that no cache may keep is the browser's error page. With a state, it asks for the address.
function forgetAnsweredForm() {
  const { dataset } = document.body;
  if ("answersForm" in dataset && "notCached" in dataset) history.replaceState({ visit }, "", dataset.address);
}

// Goes on with the visit that Back has led to, and returns whether its page is out of date.
function resumeVisit() {
  visit = history.state?.visit ?? JSON.parse(sessionStorage.getItem(`visit ${PAGE_ID}`)) ?? visit;
  return hasReaderGone() || Boolean(sendingOfVisit());
}

function hasReaderGone() {
  return Boolean(visit.user) && visit.user !== (localStorage.getItem(READER) ?? visit.user);
}

// Returns whether Back has brought a newer copy of a page that shows stored values. The browser fills it in with the
// old page's values, which would pass for edits, and undo whatever has been saved since.
function mixesOldAndNewValues() {
  return visit.ids[0] !== PAGE_ID && formsIn(document).some(showsStoredValues);
}

function sentVisits() {
  return JSON.parse(sessionStorage.getItem(SENT_VISITS)) ?? [];
}

// Returns how this visit ended, if the server has taken a form of this page, or of one that shares its input.
function sendingOfVisit() {
  return sentVisits().find(({ ids }) => ids.some((id) => visit.ids.includes(id)));
}

function noteSending(sending) {
  sessionStorage.setItem(SENT_VISITS, JSON.stringify([sending, ...sentVisits()].slice(0, MOST_SENT_VISITS)));
}

function noteSignOut() {
  localStorage.setItem(READER, "");
}

function isAnotherSignedIn() {
  const reader = localStorage.getItem(READER);
  return Boolean(visit.user && reader) && reader !== visit.user;
}

function loadAfresh() {
  document.body.hidden = true;
  for (const form of document.forms) form.reset(); // some browsers fill a reloaded page's fields in again
  if ("answersForm" in document.body.dataset) location.replace(location.pathname + location.search);
  else location.reload();
}
