// What every page can use: copy buttons, tabs, the choice of platform, and word of a request that failed.
"use strict";

function toast(words) {
  const element = document.getElementById("toast");
  element.textContent = words;
  clearTimeout(element.timer);
  element.timer = setTimeout(() => (element.textContent = ""), 4000);
}

// Says something at the top of the page, and as a toast too, since the top may be out of sight.
function announce(words) {
  addNotice(words);
  toast(words);
}

function removeNotice(words) {
  for (const notice of document.querySelectorAll("main > .notice")) if (notice.firstChild?.textContent === words) notice.remove();
}

function addNotice(words) {
  removeNotice(words);
  const notice = Object.assign(document.createElement("div"), { className: "notice warning", textContent: words });
  notice.setAttribute("role", "status");
  document.querySelector("main").prepend(notice);
  return notice;
}

async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // The clipboard API needs HTTPS, which a server inside a cluster often lacks.
  const field = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
  document.activeElement.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (!copied) throw new Error("refused");
}

function selectTab(chosen) {
  for (const tab of chosen.parentElement.querySelectorAll("[role=tab]")) {
    tab.setAttribute("aria-selected", tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    document.getElementById(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
  }
}

document.addEventListener("click", async (event) => {
  const tab = event.target.closest("[role=tab]");
  if (tab) selectTab(tab);
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  const source = button.dataset.copy ? document.getElementById(button.dataset.copy) : button.previousElementSibling;
  // Without its last newline, so that pasting a command does not run it.
  await copy(source.textContent.trimEnd()).then(
    () => toast("Copied"),
    () => toast("The browser would not copy. Select the text instead."),
  );
});

// Copies the text that a link leads to. If the browser will not, the link opens.
document.addEventListener("click", async (event) => {
  const link = event.target.closest("[data-copy-link]");
  if (!link) return;
  event.preventDefault();
  try {
    const response = await fetch(link.href, { redirect: "error" });
    if (!response.ok) throw new Error(response.statusText);
    await copy(await response.text());
    toast("Copied");
  } catch {
    location.assign(link.href);
  }
});

// Where the log does not show the platform, the reader chooses one, and the choice holds for later pages.
function showPlatform(choice, wanted) {
  const buttons = [...choice.querySelectorAll("[data-platform]")];
  const chosen = buttons.find((button) => button.dataset.platform === wanted) ?? buttons[0];
  for (const button of buttons) button.setAttribute("aria-pressed", button === chosen);
  for (const step of choice.nextElementSibling.querySelectorAll("[data-platforms]")) {
    step.hidden = !step.dataset.platforms.split(" ").includes(chosen.dataset.platform);
  }
  choice.hidden = false;
}

function showPlatforms(wanted) {
  for (const choice of document.querySelectorAll(".platform-choice")) showPlatform(choice, wanted);
}

document.addEventListener("click", (event) => {
  const wanted = event.target.closest("[data-platform]")?.dataset.platform;
  if (!wanted) return;
  showPlatforms(wanted);
  localStorage.setItem("platform", wanted);
});
showPlatforms(localStorage.getItem("platform"));

document.addEventListener("keydown", (event) => {
  if (!event.target.matches("[role=tab]")) return;
  const next = { ArrowLeft: event.target.previousElementSibling, ArrowRight: event.target.nextElementSibling }[event.key];
  next?.focus();
  next?.click();
});

// A part that refreshes itself is not replaced while it is being pressed, or the click would be lost.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.requestConfig.elt.matches("[hx-trigger^=every]") && detail.target.matches(":active")) detail.shouldSwap = false;
});

function aboutFailure(status, wasForm) {
  if (status !== 404) return `The server answered ${status}.`;
  return `What this page shows has been removed${wasForm ? ", so nothing was done" : ""}.`;
}

document.addEventListener("htmx:responseError", ({ detail }) => {
  const reason = new DOMParser().parseFromString(detail.xhr.responseText, "text/html").querySelector("[data-reason]");
  toast(reason?.textContent ?? aboutFailure(detail.xhr.status, detail.requestConfig.verb === "post"));
});
for (const name of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(name, () => toast("The server does not answer."));
}
document.querySelectorAll("[role=tab][aria-selected=true]").forEach(selectTab);
