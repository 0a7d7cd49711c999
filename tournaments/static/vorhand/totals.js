// Totals by keyboard. They are sent one after another while the desk types on, and none is dropped without a word.
// No answer moves the focus, or a quick typist's next figure would land in the wrong box.

import { nameField } from "./shared/names.js";

/** @typedef {Record<string, string | string[]>} Values */

/** @param {string} id */
const box = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const form = /** @type {HTMLFormElement} */ (document.getElementById("total-form"));
const [echo, notes, progress] = ["echo", "notes", "progress"].map((id) => document.getElementById(id));
const [table, seat, total, lost, withLost] = ["id_table", "id_seat", "id_total", "id_lost", "with-lost"].map(box);
const name = nameField(box("id_who"));
const first = table ?? name?.input;

let queue = Promise.resolve();
let waiting = 0;
let status = 0;
let asking = new AbortController();

/** @returns {Record<string, string>} */
const who = () => (name ? { who: first.value, who_is: name.choice.value } : { table: first.value, seat: seat.value });
const seatsAtTable = () => JSON.parse(document.getElementById("table-sizes").dataset.sizes)[Number(first.value)] ?? 0;

async function showName() {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  echo.replaceChildren();
  if (!first.value.trim()) return;
  const shown = await fetch(`${form.dataset.echo}?${new URLSearchParams(who())}`, { signal, redirect: "error" })
    .then((answer) => (answer.ok ? answer.text() : ""))
    .catch(() => "");
  if (!signal.aborted) echo.innerHTML = shown;
}

/** @param {number} number of the seat, when going by tables */
function askForTotal(number = 1) {
  seat.value = String(number);
  name?.close();
  total.focus();
  total.select();
  showName();
}

function beginAnew() {
  for (const each of [first, seat, total, lost]) each.value = "";
  name?.clear();
  first.focus();
  showName();
}

/** @param {Values} values */
function unsent(values) {
  const note = document.createElement("div");
  const dismiss = document.createElement("button");
  note.className = "notice bad stack tight unsaved";
  note.textContent = `${notes.dataset.unsent} ${values.who || `${values.table}/${values.seat}`}: ${values.total}`;
  dismiss.textContent = notes.dataset.dismiss;
  dismiss.dataset.dismisses = "";
  note.append(dismiss);
  notes.prepend(note);
}

/** @type {(typed: Values, event: Event) => void} */
function send(typed, event) {
  // Every field is named, or htmx would add what has been typed since.
  const values = { who: "", who_is: "", table: "", seat: "", ...typed };
  waiting += 1;
  queue = queue.then(async () => {
    status = 0;
    const how = { source: form, event, values, target: notes, swap: "afterbegin" };
    await /** @type {AjaxWithValues} */ (htmx).ajax("POST", form.action, how).catch(() => {});
    if (status !== 200 && status !== 422) unsent(values);
    const [newest, ...older] = notes.children;
    const saved = newest?.getAttribute("data-saved");
    // What was held back for a player is settled once a total of his is saved.
    for (const each of older) if (!each.matches(".unsaved") || each.matches(`[data-entry="${saved}"]`)) each.remove();
    waiting -= 1;
    if (!waiting) progress.dispatchEvent(new Event("vorhand:answered"));
  });
}

/** @param {SubmitEvent} event */
function save(event) {
  event.preventDefault();
  if (!first.value.trim()) return first.focus();
  if (!total.value.trim()) return askForTotal(Number(seat.value) || 1);
  if (withLost.checked && !lost.value.trim()) return lost.focus();
  send({ ...who(), total: total.value, lost: lost.value }, event);
  total.value = lost.value = "";
  if (table && Number(seat.value) < seatsAtTable()) askForTotal(Number(seat.value) + 1);
  else beginAnew();
}

/** @type {(key: string, target: EventTarget) => (() => void) | undefined} */
function actionOf(key, target) {
  const isBlank = target === first && !first.value;
  const button = (/** @type {string} */ role) => /** @type {HTMLElement} */ (notes.querySelector(`[data-${role}]`));
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (key === "Enter" && target === first) return () => first.value.trim() && askForTotal();
  if (key === "+" && isBlank && button("accepts")) return () => button("accepts").click();
  if (key === "Escape") return isBlank && button("dismisses") ? () => button("dismisses").click() : beginAnew;
  if (step && table && target === total && !total.value)
    return () => askForTotal(Math.max(1, Math.min(Number(seat.value) + step, seatsAtTable())));
  return undefined;
}

/** @param {KeyboardEvent} event */
function pressed(event) {
  const action = actionOf(event.key, event.target);
  if (action || (event.key === "Enter" && event.repeat)) event.preventDefault();
  if (!event.repeat) action?.();
}

function listen() {
  form.addEventListener("submit", save);
  form.addEventListener("htmx:afterRequest", (event) => {
    status = /** @type {HtmxEvent} */ (event).detail.xhr.status;
  });
  // On the document, so that the name field has taken its suggestion first.
  document.addEventListener("keydown", (event) => form.contains(/** @type {Node} */ (event.target)) && pressed(event));
  document.addEventListener("vorhand:picked", (event) => {
    event.preventDefault();
    askForTotal();
  });
  first.addEventListener("input", () => {
    seat.value = "1";
    showName();
  });
  withLost.addEventListener("change", () => (first.value ? total : first).focus());
  notes.addEventListener("submit", (event) => {
    event.preventDefault();
    const note = /** @type {HTMLFormElement} */ (event.target);
    const data = new FormData(note);
    const values = Object.fromEntries([...data.keys()].map((key) => [key, data.getAll(key).map(String)]));
    note.remove();
    send(values, event);
    (first.value ? total : first).focus();
  });
  notes.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.matches("[data-dismisses]"))) return;
    target.closest(".unsaved").remove();
    (first.value ? total : first).focus();
  });
  addEventListener("beforeunload", (event) => (waiting || notes.querySelector(".unsaved")) && event.preventDefault());
  if (first.defaultValue && !total.value) askForTotal();
}

if (form) listen();
