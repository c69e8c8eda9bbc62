// Keeps a press from doing more than was meant.
"use strict";

const STILL_SENDING = "That press did nothing, since the form is still waiting for the answer to your last one.";
const PRESSED_IN_A_ROW = ".pager, [data-in-log]"; // people press Next quickly on purpose
let lastClicked = null;

function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

// A quick answer can replace a page, a panel or a row within a double click, whose second half then hits whatever is there.
window.addEventListener(
  "click",
  (event) => {
    const form = event.target.closest("button[type=submit], button:not([type])")?.form;
    const beganElsewhere = !lastClicked?.isConnected && !event.target.closest(PRESSED_IN_A_ROW);
    lastClicked = event.target;
    if (event.detail > 1 && (beganElsewhere || (form && changesThings(form)))) ignore(event);
  },
  { capture: true },
);

// A form, or a panel with several, sends once at a time. htmx would drop a second sending, or its answer, when the
// first answer replaces the form.
window.addEventListener(
  "submit",
  (event) => {
    const form = event.target;
    const isWaiting = form.matches("[aria-busy], .htmx-request") || form.closest("[hx-target]")?.querySelector("form.htmx-request");
    if (!isWaiting || !changesThings(form)) return;
    ignore(event);
    toast(STILL_SENDING);
  },
  { capture: true },
);

// Enter on a checkbox would press the form's first button, which in the inbox is Resolve.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("[type=checkbox]")) event.preventDefault();
});
