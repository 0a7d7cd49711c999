// What was typed, kept in this tab from when it is sent until an answer has come. Restoring it stores nothing.

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */
/** @typedef {Record<string, string[]>} Values */
/**
 * @typedef {object} Draft
 * @property {string} page
 * @property {string} user
 * @property {Record<string, Values>} forms
 * @property {Values} redrawn the part whose fields depend on one another
 * @property {string} sender the form that was sent, if any
 * @property {"" | "login" | "expired" | "unanswered"} setback empty while it is under way
 * @property {boolean} changes whether the request would have stored something
 */

const KEY = "vorhand:draft";
const { user = "", answersPost } = document.documentElement.dataset;
/** They say what the typing was based on, and so stay with it. */
export const MARKS = "[name=seen], [name=uid]";
const TYPED = "select, textarea, input:not([type=hidden], [type=password], [type=file])";
/** A part whose keys write to hidden fields. It is told when those have been restored. */
const KEYS = "[data-typed]";
const KEPT = `${TYPED}, ${MARKS}, ${KEYS} > [type=hidden]`;

/** @returns {Draft | null} */
export function stored() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY));
  } catch {
    return null;
  }
}

/** @param {Draft | null} draft */
export function store(draft) {
  try {
    if (draft) sessionStorage.setItem(KEY, JSON.stringify(draft));
    else sessionStorage.removeItem(KEY);
  } catch {
    // Storage is full or forbidden. The request must still go out.
  }
}

/** Where to come back to. The answer to a post may have an address that takes nothing but posts. */
export const page = (answersPost && (history.state?.page ?? stored()?.page)) || location.pathname + location.search;

/** @param {Draft} draft */
export const belongsHere = (draft) => draft.page === page && draft.user === user;
/** @param {Draft} draft */
export const isAnothers = (draft) => Boolean(user && draft.user) && draft.user !== user;

/** @param {HTMLFormElement} form */
export function keyOf(form) {
  const action = form.getAttribute("action");
  return `${action} ${[...document.forms].filter((each) => each.getAttribute("action") === action).indexOf(form)}`;
}

/** @type {(within: Element | null, selector: string) => Control[]} */
const controls = (within, selector) => /** @type {Control[]} */ ([...(within?.querySelectorAll(selector) ?? [])]);
/**
 * @param {Control} control
 * @returns {control is HTMLInputElement}
 */
const isTick = (control) => control.type === "checkbox" || control.type === "radio";
const redrawnPart = () => document.querySelector("[data-redrawn]");

/** @param {Control[]} found */
function read(found) {
  /** @type {Values} */
  const values = {};
  for (const control of found) {
    values[control.name] ??= [];
    if (!isTick(control) || control.checked) values[control.name].push(control.value);
  }
  return values;
}

/** @param {Pick<Draft, "sender" | "setback" | "changes">} request */
export function keep(request) {
  const forms = [...document.forms].map((form) => [keyOf(form), read(controls(form, KEPT))]);
  const redrawn = read(controls(redrawnPart(), `${TYPED}, [type=hidden]`));
  store({ page, user, forms: Object.fromEntries(forms), redrawn, ...request });
  document.dispatchEvent(new Event("vorhand:kept"));
}

/** @type {(control: Control, values: string[]) => boolean} Whether that changed it. */
function fill(control, values) {
  const before = isTick(control) ? control.checked : control.value;
  if (isTick(control)) control.checked = values.includes(control.value);
  else control.value = values[0];
  return before !== (isTick(control) ? control.checked : control.value);
}

/** @param {Draft} draft */
export async function restore(draft) {
  for (const form of document.forms) {
    const values = draft.forms[keyOf(form)] ?? {};
    const known = controls(form, KEPT).filter(({ name }) => name && name in values);
    const changed = known.filter((control) => fill(control, values[control.name]));
    for (const control of changed) control.closest("details")?.setAttribute("open", "");
    changed
      .find((control) => control.parentElement.matches(KEYS))
      ?.parentElement.dispatchEvent(new Event("vorhand:restored"));
    // Searches and previews follow the typing.
    const typed = changed.find((control) => control.matches(TYPED) && !redrawnPart()?.contains(control));
    typed?.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const source = redrawnPart();
  if (source)
    await /** @type {AjaxWithValues} */ (htmx).ajax("GET", source.getAttribute("hx-get"), {
      source,
      values: draft.redrawn,
    });
}
