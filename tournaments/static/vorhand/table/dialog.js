// One question at a time, over the page.
import { $, button, el, resting, say } from "../game/dom.js";

export const dialog = /** @type {HTMLDialogElement} */ ($("dialog"));

/** @param {string} title @param {Children} body @param {{back?: () => unknown, closing?: string, onward?: Node}} [ways] */
export function show(title, body, { back, closing = "cancel", onward } = {}) {
  const heading = el("h2", { id: "dialog-title", tabIndex: 0 }, title);
  const ways = [back && button(say("back"), back), button(say(closing), () => dialog.close(), "quiet"), onward];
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
