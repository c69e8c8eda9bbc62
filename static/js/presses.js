// Keeps a press from doing more than was meant.
"use strict";

const STILL_SENDING = "That was not sent, since the form is still waiting for its answer. Try again in a moment.";
let hasBeenClicked = false;

function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

// A quick answer can replace a page or a panel within a double click, whose second half then hits whatever is there.
window.addEventListener(
  "click",
  (event) => {
    const form = event.target.closest("button[type=submit], button:not([type])")?.form;
    const beganOnAnotherPage = !hasBeenClicked && !event.target.closest(".pager");
    hasBeenClicked = true;
    if (event.detail > 1 && (beganOnAnotherPage || (form && changesThings(form)))) ignore(event);
  },
  { capture: true },
);

// htmx would keep a second sending for later, and drop it without a word when the first answer replaces the form.
window.addEventListener(
  "submit",
  (event) => {
    if (!event.target.matches(".htmx-request")) return;
    ignore(event);
    toast(STILL_SENDING);
  },
  { capture: true },
);

// Enter on a checkbox would press the form's first button, which in the inbox is Resolve.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("[type=checkbox]")) event.preventDefault();
});
