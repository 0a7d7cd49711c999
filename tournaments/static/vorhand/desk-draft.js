// What the desk has typed of a list stays in the browser until it is saved, so it outlasts a restart of the laptop.

/** @typedef {{typed: Record<string, string>, seen: string, at: number, sent?: boolean}} DeskDraft */

const KEY = "vorhand:desk";
const KEPT_FOR = 48 * 3600 * 1000;
const form = /** @type {HTMLFormElement} */ (document.querySelector("[data-steps]"));
const seen = /** @type {HTMLInputElement} */ (form?.elements.namedItem("seen"));
const boxes = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("[data-step]")]);
const { user, answersPost } = document.documentElement.dataset;
const place = `${user} ${location.pathname}`;

/** @returns {Record<string, DeskDraft>} */
function drafts() {
  try {
    return JSON.parse(localStorage.getItem(KEY)) ?? {};
  } catch {
    return {};
  }
}

/** @param {DeskDraft} [draft] */
function put(draft) {
  const fresh = Object.entries({ ...drafts(), [place]: draft }).filter(([, each]) => each?.at > Date.now() - KEPT_FOR);
  try {
    localStorage.setItem(KEY, JSON.stringify(Object.fromEntries(fresh)));
  } catch {
    // Without storage, the page itself still holds the typing.
  }
}

function keep(sent = false) {
  const typed = Object.fromEntries(boxes.map(({ name, value }) => [name, value]));
  put({ typed, seen: seen.value, at: Date.now(), sent });
}

/** The server refuses it once if the list has changed since, as it would have on the old page. @param {DeskDraft} draft */
function restore(draft) {
  const changed = boxes.filter(
    (box) => box.value === box.defaultValue && (draft.typed[box.name] ?? box.value) !== box.value,
  );
  if (!changed.length) return;
  for (const box of changed) box.value = draft.typed[box.name];
  seen.value = draft.seen;
  document.getElementById("restored").hidden = false;
  const last = changed.at(-1);
  last.dispatchEvent(new Event("input", { bubbles: true }));
  (boxes[boxes.indexOf(last) + 1] ?? last).focus();
}

if (form) {
  const draft = drafts()[place];
  form.addEventListener("input", () => keep());
  form.addEventListener("submit", () => keep(true));
  document.getElementById("discard").onclick = () => {
    put();
    document.dispatchEvent(new Event("vorhand:kept"));
    location.replace(location.pathname + location.search);
  };
  if (answersPost) keep();
  else if (draft?.sent && draft.seen !== seen.value) put();
  else if (draft) restore(draft);
}
