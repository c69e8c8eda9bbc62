// The paste-or-drop form: takes files and folders, shows progress, and keeps what was typed if the server refuses.
"use strict";

const MOST_LISTED = 12;
const UNANSWERED_STATUSES = [0, 502, 504]; // the connection broke, or a proxy gave up on the server
const UNANSWERED = "No answer came. The upload may be too large, or the server may be away. It may have been saved all the same, so check before you send it again.";

async function filesUnder(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    return [{ name: entry.fullPath.slice(1), file }];
  }
  const reader = entry.createReader();
  const found = [];
  for (let batch; (batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length; ) {
    for (const child of batch) if (!child.name.startsWith(".")) found.push(...(await filesUnder(child)));
  }
  return found;
}

// Returns the name of the first of these files that the browser will no longer read, as happens once a log has grown.
async function firstUnreadable(files) {
  for (const { name, file } of files) {
    try {
      await file.slice(0, 1).arrayBuffer();
    } catch {
      return name;
    }
  }
}

function aboutUnreadable(name) {
  return `Nothing was saved, since ${name} has changed or can no longer be read. Remove it here and choose it again. If the job is still writing it, send a copy.`;
}

function setUpUpload(form) {
  const [list, error, status, progress, submit] = ["[data-chosen]", "[data-error]", "[data-status]", "progress", ".primary"].map(
    (selector) => form.querySelector(selector),
  );
  const restingStatus = status.textContent;
  let chosen = [];

  function choose(files) {
    if (submit.disabled) return toast("The upload is on its way, so its files cannot be changed.");
    chosen = files;
    const groups = chosen.length > MOST_LISTED ? [chosen] : chosen.map((item) => [item]);
    list.replaceChildren(
      ...groups.map((group) => {
        const label = group.length > 1 ? `${group.length} files` : group[0].name;
        const remove = Object.assign(document.createElement("button"), { type: "button", className: "quiet", textContent: "×" });
        remove.setAttribute("aria-label", `Remove ${label}`);
        remove.addEventListener("click", () => choose(chosen.filter((item) => !group.includes(item))));
        const row = document.createElement("li");
        row.append(label, remove);
        return row;
      }),
    );
  }

  function setBusy(busy, problem = "") {
    submit.disabled = busy;
    for (const field of form.querySelectorAll("[name=text], [name=name]")) field.readOnly = busy;
    progress.hidden = !busy;
    status.textContent = busy ? "Uploading…" : restingStatus;
    error.textContent = problem;
    error.hidden = !problem;
  }

  let request = null;

  function send() {
    const data = new FormData(form);
    const text = form.elements.text.value;
    data.set("csrfmiddlewaretoken", currentCsrfToken());
    data.delete("text");
    data.delete("files");
    if (text.trim()) data.append("files", new Blob([text]), "pasted.log");
    // A file's name loses its folders on the way, unless its slashes are encoded.
    for (const { name, file } of chosen) data.append("files", file, name.replaceAll("/", "%2F"));
    request = new XMLHttpRequest();
    request.open("POST", form.action);
    request.setRequestHeader("Accept", "application/json");
    request.responseType = "json";
    request.upload.addEventListener("progress", (event) => (progress.value = event.loaded / event.total));
    let isAllSent = false;
    request.upload.addEventListener("load", () => {
      isAllSent = true;
      status.textContent = "Reading the log…";
      progress.removeAttribute("value");
    });
    request.addEventListener("loadend", async () => {
      if (request.response?.url) {
        keepDraft(form, { isTaken: true });
        return location.assign(request.response.url);
      }
      form.toggleAttribute("data-unanswered", UNANSWERED_STATUSES.includes(request.status));
      const unreadable = request.status === 0 && !isAllSent && (await firstUnreadable(chosen));
      if (unreadable) return setBusy(false, aboutUnreadable(unreadable));
      const signedOut = request.status === 200 || request.status === 403;
      const unexplained = UNANSWERED_STATUSES.includes(request.status) ? UNANSWERED : aboutFailure(request.status, true);
      setBusy(false, request.response?.detail ?? (signedOut ? SIGNED_OUT : unexplained));
    });
    setBusy(true);
    form.toggleAttribute("data-unanswered", true);
    request.send(data);
  }

  form.elements.files.addEventListener("change", ({ target }) => {
    choose([...chosen, ...[...target.files].map((file) => ({ name: file.name, file }))]);
    target.value = "";
  });
  form.addEventListener("paste", ({ clipboardData }) => {
    choose([...chosen, ...[...clipboardData.files].map((file) => ({ name: file.name, file }))]);
  });
  form.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    form.classList.add("dropping");
  });
  form.addEventListener("dragleave", () => form.classList.remove("dropping"));
  form.addEventListener("drop", async (event) => {
    form.classList.remove("dropping");
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    if (!items.length) return;
    event.preventDefault();
    const found = items.map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry ? filesUnder(entry) : [{ name: file.name, file }];
    });
    const dropped = (await Promise.all(found)).flat(); // `chosen` may change while a large folder is read
    choose([...chosen, ...dropped]);
  });
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!submit.disabled && mayLeave(form)) send();
  });
  // A page that was kept alive may still be waiting for its upload's answer.
  window.addEventListener("pageshow", ({ persisted }) => {
    if (persisted && request?.readyState === XMLHttpRequest.DONE && request.response?.url) setBusy(false);
  });
}

htmx.onLoad((root) => root.querySelectorAll("[data-upload]").forEach(setUpUpload));
