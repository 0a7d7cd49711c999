// One question at a time, over the page.
import { $, button, el, say } from "./dom.js";

const DOUBLE_TAP = 450;

export const dialog = /** @type {HTMLDialogElement} */ ($("dialog"));

/**
 * New buttons rest for a moment, since a finger may be on its way down, or in the middle of a double tap.
 * @param {Children[]} children
 */
export function resting(...children) {
  const part = el("fieldset", { className: "stack", disabled: true }, ...children);
  setTimeout(() => (part.disabled = false), DOUBLE_TAP);
  return part;
}

/** @param {string} title @param {Children} body @param {{back?: () => unknown, closing?: string}} [ways] */
export function show(title, body, { back, closing = "cancel" } = {}) {
  const heading = el("h2", { id: "dialog-title", tabIndex: 0 }, title);
  const ways = [back && button(say("back"), back), button(say(closing), () => dialog.close(), "quiet")];
  dialog.replaceChildren(heading, resting(body, el("div", { className: "row spread" }, ways)));
  if (!dialog.open) dialog.showModal();
  heading.focus();
}

/** @param {string} text @param {() => void} action */
export const closingButton = (text, action, className = "") =>
  button(
    text,
    () => {
      if (!dialog.open) return;
      dialog.close();
      action();
    },
    `saves ${className}`,
  );

/** @param {HTMLButtonElement[]} buttons */
export const answers = (buttons) => el("div", { className: `answers ${buttons.length > 12 ? "many" : ""}` }, buttons);
