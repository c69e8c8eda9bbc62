// Reads what was entered in a page's fields, and puts such entries back into fields.
// Text that has no field is shown, to be copied. Passwords and `data-secret` fields are never read.
"use strict";

const NO_FIELD = "This page has no place for some text from an earlier form. Copy it if you need it.";
const NO_ANSWER = "No answer came to your form, so it may not have been saved. Check before you send it again.";
const KEPT_FIELDS = ":is(input, textarea, select)[name]:not([type=hidden], [type=password], [type=file], [data-secret])";
const MOST_NAMED_CHOICES = 5;
let leavingBy = null; // the form whose answer will replace this page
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

function showsStoredValues(form) {
  return Boolean(form.elements.shown || form.elements.base);
}

function isEdited(field) {
  if (isTick(field)) return field.checked !== field.defaultChecked;
  if (!field.options) return field.value !== field.defaultValue;
  return field.selectedIndex !== Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
}

// Returns what a list or a tick is set to, in the words of its page. A box that was never ticked has no choice in it.
function choiceIn(field) {
  if (!field.options && !(isTick(field) && (field.checked || field.defaultChecked))) return undefined;
  const words = (field.selectedOptions ?? field.labels)[0]?.textContent.trim() || field.ariaLabel || field.value;
  return field.checked === false ? `not “${words}”` : `“${words}”`;
}

// Returns the stored values that a form was filled from: see common/stale_forms.py.
function shownIn(form) {
  return JSON.parse(form.elements.shown?.value || "{}");
}

// Notes that each value of a sending with no answer may be stored now, in place of the one that the form was filled from.
function noteMayBeStored(form, sent) {
  const shown = shownIn(form);
  for (const [name, before] of Object.entries(shown)) {
    const value = sent.get(name) ?? "";
    if (value !== before) shown[name] = [before, value].flat();
  }
  if (form.elements.shown) form.elements.shown.value = JSON.stringify(shown);
}

// Returns what was entered in a form. Only edited fields count, or a draft would undo a colleague's later change.
// But a page that answers a form, such as a preview, comes with values that are not saved either.
// A form can say for itself whether it does, with `data-values`.
function entriesOf(form) {
  const isAnswer = document.body.hasAttribute("data-answers-form") && !showsNewSecret();
  const mayBeUnsaved = form.dataset.values ? form.dataset.values === "unsaved" : isAnswer;
  const fields = [...form.querySelectorAll(KEPT_FIELDS)];
  const mayBeEmptied = showsStoredValues(form);
  const entered = fields.filter((field) => isEdited(field) || (mayBeUnsaved && (field.value || field.defaultValue || mayBeEmptied)));
  return [...entered, ...(entered.length ? form.querySelectorAll("[data-in-draft]") : [])].map(entryOf);
}

function entryOf(field) {
  const { form, name, value, checked } = field;
  const kind = { isText: isText(field) || field.dataset.inDraft === "text", choice: choiceIn(field) };
  return { address: addressOf(form), name, value, checked, shown: shownIn(form)[name], isEdited: isEdited(field), ...kind };
}

// Returns what was entered in the other forms. The ticks of a list, which has autocomplete=off, stay with their page.
function entriesBeside(sent, root) {
  const others = formsIn(root).filter((form) => form !== sent);
  return others.flatMap((form) => {
    const mayBeSaved = form !== leavingBy && form.matches("[data-unanswered], .htmx-request");
    const kept = entriesOf(form).filter((entry) => entry.isText || form.autocomplete !== "off");
    return kept.map((entry) => ({ ...entry, mayBeSaved }));
  });
}

function fieldFor({ address, name, value }) {
  const fields = formsIn(document).flatMap((form) => (addressOf(form) === address ? [...form.elements] : []));
  return fields.find((field) => {
    if (field.name !== name || field.matches("button, :disabled, [type=hidden]:not([data-in-draft], [name=shown])")) return false;
    if (field.options) return [...field.options].some((option) => option.value === value);
    return !isTick(field) || field.value === value;
  });
}

// Text that was once without a field is older than anything that its field holds now, and must not replace that.
function freeFieldFor(entry) {
  const field = fieldFor(entry);
  return entry.wasOffered && field?.value && field.value !== entry.value ? undefined : field;
}

// Puts entries into their fields, and returns whether any field now shows something that is not saved.
function place(entries) {
  let isAnyEdited = false;
  for (const entry of entries) {
    const field = freeFieldFor(entry);
    if (!field) unplaced.push(entry);
    else if (isTick(field)) field.checked = entry.checked;
    else field.value = entry.value;
    if (!field || !isEdited(field)) continue;
    for (const name of ["input", "change"]) field.dispatchEvent(new Event(name, { bubbles: true })); // as typing would
    // The entry hides what is stored now, so the server must still compare it with what its author saw.
    const { shown } = field.form.elements;
    if (shown && entry.shown !== undefined) shown.value = JSON.stringify({ ...shownIn(field.form), [entry.name]: entry.shown });
    field.closest("details")?.setAttribute("open", "");
    const panel = field.closest("[role=tabpanel][hidden]");
    if (panel) selectTab(document.getElementById(panel.getAttribute("aria-labelledby")));
    if (entry.mayBeSaved) warnOfNoAnswer(field.form);
    else isAnyEdited = true;
  }
  return isAnyEdited;
}

function warnOfNoAnswer(form) {
  form.toggleAttribute("data-unanswered", true);
  if (form.elements.was_unanswered) form.elements.was_unanswered.value = "yes"; // for a server that looks for a twin
  announce(NO_ANSWER);
}

// Opens the folded parts that hold unsent text. After Back, a browser may fill their fields in and leave them shut.
function unfoldUnsentText() {
  for (const field of formsIn(document).flatMap((form) => [...form.elements])) {
    if (isText(field) && isEdited(field)) field.closest("details")?.setAttribute("open", "");
  }
}

// Tries the entries again that had no field. Once no panel is loading, their text is shown.
function placeTheRest() {
  const shownBefore = offered.splice(0);
  place([...unplaced.splice(0), ...shownBefore]);
  const isLoading = document.querySelector(".htmx-request");
  const homeless = unplaced.filter((entry) => !isLoading || shownBefore.includes(entry));
  unplaced = unplaced.filter((entry) => !homeless.includes(entry));
  announceDropped(homeless.map((entry) => entry.choice).filter(Boolean));
  const texts = homeless.filter(({ isText, value }) => isText && value.trim());
  const isNews = texts.some((entry) => !entry.wasOffered);
  for (const entry of texts) {
    if (!offered.some(({ value }) => value === entry.value)) offered.push(Object.assign(entry, { wasOffered: true }));
  }
  if (offered.length !== shownBefore.length || offered.some((entry) => !shownBefore.includes(entry))) showOffered();
  if (isNews) toast(NO_FIELD);
}

function announceDropped(choices) {
  if (!choices.length) return;
  const named = choices.slice(0, MOST_NAMED_CHOICES).join(", ") + (choices.length > MOST_NAMED_CHOICES ? " and more" : "");
  announce(`This page has no place for a choice from an earlier form: ${named}. If you had changed it, that was not saved.`);
}

function showOffered() {
  document.getElementById("offered")?.remove();
  if (!offered.length) return;
  const drop = Object.assign(document.createElement("button"), { type: "button", className: "quiet", textContent: "Discard" });
  drop.addEventListener("click", () => {
    offered.length = 0;
    showOffered();
  });
  Object.assign(addNotice(NO_FIELD), { id: "offered" }).append(...offered.map(({ value }) => copyable(value)), drop);
}

function copyable(text) {
  const box = Object.assign(document.createElement("div"), { className: "command" });
  const button = Object.assign(document.createElement("button"), { type: "button", className: "quiet", textContent: "Copy" });
  button.dataset.copy = "";
  box.append(Object.assign(document.createElement("pre"), { textContent: text }), button);
  return box;
}
