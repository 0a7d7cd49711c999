// Building elements. Text only ever goes in as text.

/** @param {string} id */
export const $ = (id) => document.getElementById(id);
/** @param {string} id */
export const $button = (id) => /** @type {HTMLButtonElement} */ ($(id));
/** @param {string} id */
export const embedded = (id) => JSON.parse($(id).textContent);

/** @type {Record<string, string>} */
const words = Object.assign({}, ...["game-words", "ramsch-words", "round-words", "words"].filter($).map(embedded));
/** @param {string} key @param {Record<string, any>} [gaps] */
export const say = (key, gaps = {}) => words[key].replace(/\{(\w+)\}/g, (_, name) => gaps[name]);
/** @param {number} score */
export const signed = (score) => (score > 0 ? `+${score}` : String(score).replace("-", "−"));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties @param {...Children} children
 */
export function el(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(.../** @type {(Node | string)[]} */ (children.flat().filter(Boolean)));
  return element;
}

/** @param {Children} text @param {() => unknown} onclick */
export const button = (text, onclick, className = "") => el("button", { type: "button", onclick, className }, text);
/** @param {string} text */
export const para = (text, className = "") => el("p", { className }, text);
/** @param {string} kind @param {...Children} children */
export const notice = (kind, ...children) => el("div", { className: `notice stack ${kind}` }, ...children);

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Replace only what differs, so that a poll takes neither the focus nor a key from under a finger.
 * @param {Element} container @param {...Children} children
 */
export function fill(container, ...children) {
  const fresh = el("div", {}, ...children);
  if (fresh.innerHTML === drawn.get(container)) return;
  drawn.set(container, fresh.innerHTML);
  const focused = /** @type {Element[]} */ ([...container.querySelectorAll("button")]).indexOf(document.activeElement);
  container.replaceChildren(...fresh.childNodes);
  container.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
}

const DOUBLE_TAP = 450;

/**
 * New buttons rest for a moment, since a finger may be on its way down, or in the middle of a double tap.
 * @param {Children[]} children
 */
export function resting(...children) {
  const part = el("fieldset", { className: "stack", disabled: true }, ...children);
  setTimeout(() => (part.disabled = false), DOUBLE_TAP);
  return part;
}

/** @param {Child[]} buttons */
export const answers = (buttons) => el("div", { className: `answers ${buttons.length > 12 ? "many" : ""}` }, buttons);
