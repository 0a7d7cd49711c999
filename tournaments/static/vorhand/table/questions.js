// Walks the server's tree of questions, then shows the verdict before anything is saved.
import { answers, closingButton, dialog, show } from "./dialog.js";
import { $, button, el, para, say, signed } from "./dom.js";
import { ask, causes, link } from "./link.js";
import { tables } from "./pad.js";
import { newId } from "./store.js";
import { inSuits } from "./suits.js";

/** @typedef {(game: Draft, score?: number) => void} Save */

/** @param {NumberQuestion} question @param {Record<string, unknown>} typed */
function numberField({ field, text, min, max, required, choices }, typed) {
  const input = choices
    ? el(
        "select",
        {},
        choices.map((choice) => el("option", {}, String(choice))),
      )
    : el("input", { type: "number", inputMode: "numeric", min: String(min), max: String(max), required });
  Object.assign(input, { id: `ask-${field}`, name: field }, field in typed ? { value: typed[field] } : {});
  return el("div", { className: "field" }, el("label", { htmlFor: input.id }, text), input);
}

/**
 * `typed` keeps the numbers while one goes back and forth.
 * @param {string} name @param {Draft} game @param {Save} save @param {() => unknown} [back]
 * @param {Record<string, unknown>} typed @returns {unknown}
 */
export function walk(name, game, save, back, typed = { bid: game.facts.bid ?? 18 }) {
  if (name === "end") return preview(game, save, back);
  const node = tables.nodes[name];
  const here = () => walk(name, game, save, back, typed);
  /** @param {string} next @param {Facts} facts */
  const go = (next, facts) => walk(next, { ...game, facts: { ...game.facts, ...facts } }, save, here, typed);
  if (node.continues)
    return show(say("continues"), [para(node.text), para(say("nothingWritten"))], { back, closing: "close" });
  if (node.answers)
    return show(
      node.text,
      answers(node.answers.map((each) => button(inSuits(each.text), () => go(each.next, each.facts)))),
      {
        back,
      },
    );
  const form = el(
    "form",
    { className: "stack" },
    node.numbers.map((each) => numberField(each, typed)),
    el("button", { className: "primary" }, say("next")),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    Object.assign(typed, Object.fromEntries(new FormData(form)));
    go(
      node.next,
      Object.fromEntries(
        [...new FormData(form)].filter(([, value]) => value !== "").map(([field, value]) => [field, Number(value)]),
      ),
    );
  };
  show(node.text, form, { back });
}

/** @param {Draft} game @param {Save} save @param {() => unknown} [back] @returns {Promise<unknown>} */
async function preview(game, save, back) {
  /** @param {number} [score] */
  const saving = (score) => closingButton(say("save"), () => save(game, score), "primary");
  show(say("calculating"), [], { back });
  const shown = dialog.firstChild;
  const sent = { ...game.facts, id: newId(), number: game.turn.number, declarer: game.declarer };
  const reply = link.online ? await ask(`${$("table").dataset.api}/preview`, sent) : null;
  if (!dialog.open || dialog.firstChild !== shown) return; // the table has not waited for it
  /** @type {Verdict} */
  const verdict = reply?.status < 500 ? reply.data : null;
  if (!verdict) return show(say("valueFollows"), [para(say("noPreview")), saving()], { back });
  if (verdict.errors?.[0].field === "charged_as" && !game.facts.charged_as) return walk("charge", game, save, back);
  if (verdict.status === "invalid") return show(say("impossible"), para(causes(verdict), "notice bad"), { back });
  const reasons = verdict.reasons.map(({ text, citation }) => para(`${text} (${citation})`));
  if (verdict.status === "continues")
    return show(say("continues"), [...reasons, para(say("nothingWritten"))], { back, closing: "close" });
  const other = verdict.other_reading;
  const reading =
    other && para(`${say("otherReading")}: ${other.text} ${other.score ? `(${signed(other.score)})` : ""}`, "notice");
  const title = `${say(verdict.won ? "won" : "lost")}: ${signed(verdict.score)}`;
  show(
    title,
    [
      para(inSuits(verdict.calculation), `notice ${verdict.won ? "good" : "bad"}`),
      ...reasons,
      reading,
      saving(verdict.score),
    ],
    { back },
  );
}
