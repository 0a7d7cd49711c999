// The door: names are sent one after another while the desk types on, and none is dropped without a word.

import { outdate } from "./shared/forms.js";
import { nameField } from "./shared/names.js";

const QUIET = 2000;
const TO_READ_A_FAILURE = 30_000;

const form = /** @type {HTMLFormElement} */ (document.getElementById("door"));
const notes = document.getElementById("notes");
const people = document.getElementById("people");
const field = nameField(form.querySelector("[data-names]"));

let queue = Promise.resolve();
/** @type {object | null} What the field holds, from when it is sent until it is answered or typed over. */
let sent = null;
let status = 0;
let queued = 0;

/** @type {(values: Record<string, string>, event: Event) => Promise<void>} */
async function send(values, event) {
  queued -= 1;
  status = 0;
  const how = { source: form, event, values, target: notes, swap: "afterbegin" };
  await /** @type {AjaxWithValues} */ (htmx).ajax("POST", form.action, how).catch(() => {});
  const typedOver = sent !== values;
  if (!typedOver) sent = null;
  if (status === 200) {
    if (!typedOver) field.clear();
  } else if (typedOver) keepInView(status === 422 ? notes.firstElementChild : unsent(values.name));
  else field.input.setSelectionRange(values.name.length, values.name.length);
}

/** @param {string} name */
function unsent(name) {
  const note = document.createElement("div");
  note.className = "notice bad stack tight";
  note.textContent = `${notes.dataset.unsent} ${name}`;
  notes.prepend(note);
  return note;
}

/** @param {Element} note about someone who is not in, while the desk has gone on to the next */
function keepInView(note) {
  const dismiss = document.createElement("button");
  dismiss.textContent = notes.dataset.dismiss;
  dismiss.addEventListener("click", () => note.remove());
  note.classList.add("missed");
  note.append(dismiss);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (sent || !field.input.value.trim()) return;
  const values = { name: field.input.value, name_is: field.choice.value };
  sent = values;
  field.close();
  field.input.focus();
  field.input.select(); // the next letter begins the next name
  queued += 1;
  queue = queue.then(() => send(values, event));
});
addEventListener("beforeunload", (event) => queued && event.preventDefault());
form.noValidate = true; // a second Enter finds the field empty, which is no mistake
form.addEventListener("htmx:afterRequest", (event) => {
  status = /** @type {HtmxEvent} */ (event).detail.xhr.status;
});
field.input.addEventListener("input", () => {
  sent = null;
});
form.addEventListener("change", ({ target }) => target !== field.input && field.input.focus());
document.addEventListener("vorhand:picked", (event) => {
  event.preventDefault();
  form.requestSubmit();
});

notes.addEventListener("submit", ({ target }) => {
  const note = /** @type {Element} */ (target).closest(".notice");
  const isOfTheField = note.querySelector(".answers") && !note.matches(".missed");
  note.classList.remove("missed");
  if (isOfTheField) field.clear();
  field.input.focus();
});

notes.addEventListener("htmx:afterSwap", () => {
  const [newest, ...older] = /** @type {HTMLElement[]} */ ([...notes.children]);
  for (const each of older) if (!each.matches(".missed")) each.remove();
  if (newest.dataset.print) window.open(newest.dataset.print, "_blank", "noopener");
  delete newest.dataset.print;
  newest.scrollIntoView({ block: "nearest" });
  outdate();
  people.dispatchEvent(new Event("vorhand:answered"));
});

// News from the other desk waits while this one is ticking, or a box would be replaced under the finger.
let touchedAt = 0;
for (const type of ["pointerdown", "change"]) {
  people.addEventListener(type, () => {
    touchedAt = Date.now();
  });
}
people.addEventListener("htmx:beforeOnLoad", (event) => {
  const quiet = people.querySelector(".tap-note") ? TO_READ_A_FAILURE : QUIET;
  const busy = Date.now() - touchedAt < quiet || people.querySelector("[aria-busy]");
  if (event.target !== people || !busy || /** @type {HtmxEvent} */ (event).detail.xhr.status !== 200) return;
  event.preventDefault();
  event.stopPropagation(); // its ETag must not be kept
});
