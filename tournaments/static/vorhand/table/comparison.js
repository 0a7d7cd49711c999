// Two lists side by side. The server has aligned them; here the question holds the screen until it is answered.
import { $, button, el, notice, para, resting, say } from "../game/dom.js";
import { nameSuitsIn } from "../game/suits.js";
import { tell } from "./link.js";
import { holdsPen, openQuestion } from "./outlook.js";
import { kept, newId } from "./store.js";

export const comparison = /** @type {HTMLDialogElement} */ ($("comparison"));
/** @type {SecondList | null} */
let shown = null;
let askedFor = false;

/** @param {SecondList} question @param {boolean} isOwn */
function fillDialog(question, isOwn) {
  const body = el("div", { className: "stack", innerHTML: question.html });
  nameSuitsIn(body);
  for (const each of body.querySelectorAll("button")) {
    each.classList.add("saves");
    each.onclick = () => {
      askedFor = false;
      tell({ type: "answered", id: newId(), question, choice: each.value });
    };
  }
  body.querySelector("[data-sender]").textContent = say(isOwn ? "thisPhone" : "otherPhone");
  const putOff = () => {
    askedFor = false;
    tell({ type: "putOff", question });
  };
  const heading = el("h2", { id: "comparison-title", tabIndex: 0 }, say("compareTitle"));
  comparison.replaceChildren(heading, resting(body, button(say("askDesk"), putOff, "quiet saves")));
}

/**
 * Returns the notice for a phone whose screen it does not take.
 * @param {Kept} state
 */
export function drawComparison(state) {
  const question = openQuestion(state);
  const isOwn = question?.phone === state.phone;
  const concerns = question && (askedFor || ((isOwn || holdsPen(state)) && state.putOff !== question.games));
  if (!concerns || state.list.locked) {
    shown = null;
    comparison.close();
    const open = () => {
      askedFor = true;
      tell({ type: "putOff" });
    };
    return question && notice("warn", para(say("compareWaits")), !state.list.locked && button(say("compare"), open));
  }
  const isNew = shown?.html !== question.html;
  if (isNew) fillDialog(question, isOwn);
  shown = question;
  if (isNew || !comparison.open) {
    if (!comparison.open) comparison.showModal();
    $("comparison-title").focus();
  }
  return null;
}

// Browsers let a second Escape, or Android's Back, close a dialog in any case.
comparison.oncancel = (event) => event.preventDefault();
comparison.onclose = () => drawComparison(kept());
