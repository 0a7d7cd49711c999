// One question of the tree as keys or fields. The table shows it in its dialog, a form in place of the keys.
import { answers, button, el, para, say } from "./dom.js";
import { ramschKeys } from "./ramsch-keys.js";
import { inSuits } from "./suits.js";
import { knownAnswer, nodeAt, onward } from "./walk.js";

// Answers of so few letters fit four to a row.
const SHORT = 10;

/** @param {NumberQuestion} question @param {Facts} typed */
function numberInput({ field, min, max, required, choices }, typed) {
  const options = choices?.map((choice) => el("option", {}, String(choice)));
  const input = choices
    ? el("select", {}, options)
    : el("input", { type: "number", inputMode: "numeric", min: String(min), max: String(max), required });
  // It belongs to no form around it: that one is sent only once all is answered.
  input.setAttribute("form", "");
  input.addEventListener("input", () => (typed[field] = input.value));
  return Object.assign(input, { id: `ask-${field}` }, field in typed && { value: typed[field] });
}

/** @param {Question} node @param {Facts} typed @param {(answer: Omit<Answer, "text">) => unknown} give */
function numbers({ numbers, next, hint }, typed, give) {
  const inputs = numbers.map((each) => numberInput(each, typed));
  const send = () => {
    if (!inputs.every((input) => input.reportValidity())) return;
    const values = inputs.map(({ value }, index) => [numbers[index].field, value === "" ? null : Number(value)]);
    give({ next, facts: Object.fromEntries(values) });
  };
  const rows = inputs.flatMap((input, index) => [el("label", { htmlFor: input.id }, numbers[index].text), input]);
  const fields = el("div", { className: "numbers" }, rows);
  fields.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    send();
  };
  return { body: [hint && para(hint, "hint"), fields], onward: button(say("next"), send, "primary saves") };
}

/**
 * `typed` keeps the numbers while one goes back and forth. Whatever `earlier` answers is shown pressed.
 * @param {Walk} walk @param {Position} at @param {(to: Position) => unknown} go @param {Facts} typed
 * @param {Facts} [earlier] @returns {{title: string, body: Children, onward?: HTMLButtonElement, isLast?: boolean}}
 */
export function question(walk, at, go, typed, earlier = {}) {
  const node = nodeAt(walk, at);
  /** @param {Omit<Answer, "text">} answer */
  const give = ({ next, facts }) => go(onward(walk, { name: next, facts: { ...at.facts, ...facts } }));
  if (node.continues)
    return { title: say("continues"), body: [para(node.text), para(say("nothingWritten"))], isLast: true };
  if (node.numbers) return { title: node.text, ...numbers(node, typed, give) };
  if (node.ramsch) return { title: node.text, ...ramschKeys(walk, typed, (facts) => give({ next: node.next, facts })) };
  const pressed = knownAnswer(walk.tables, node, earlier)?.text;
  const keys = node.answers.map((each) => {
    const key = button(node.names ? each.text : inSuits(each.text), () => give(each), "saves");
    if (pressed) key.setAttribute("aria-pressed", String(each.text === pressed));
    return key;
  });
  const list = answers(keys);
  list.classList.toggle("short", keys.length > 6 && keys.every(({ textContent }) => textContent.length <= SHORT));
  return { title: inSuits(node.text), body: [node.needsKeys && para(say("gameFirst"), "notice warn"), list] };
}
