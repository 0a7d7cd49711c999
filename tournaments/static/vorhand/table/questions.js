// Asks a game's questions in the dialog, then shows the verdict before anything is saved.
import { $, para, say, signed } from "../game/dom.js";
import { tables } from "../game/keys.js";
import { question } from "../game/question.js";
import { ramschScore } from "../game/ramsch.js";
import { inSuits } from "../game/suits.js";
import { END, gameOf } from "../game/walk.js";
import { closingButton, dialog, show } from "./dialog.js";
import { ask, causes, link } from "./link.js";
import { chosen, isComplete, pad, turn } from "./pad.js";
import { newId } from "./store.js";

/** @typedef {(game: Draft, score?: number) => void} Save */

/** @param {string} name @param {Save} save @param {Facts} [facts] */
export function askFrom(name, save, facts = {}) {
  const [deal, typed] = [turn(), { bid: pad.choice.bid }];
  const choice = isComplete() ? chosen() : { ...chosen(), declarer: null };
  /** @type {Walk["players"]} */
  const players = [...deal.players].sort().map((seat) => [seat, pad.names[seat - 1]]);
  /** @param {Position} at @param {() => unknown} [back] @returns {unknown} */
  function step(at, back) {
    if (at.name === END)
      return (name === "ramsch" ? saveRamsch : preview)(
        { turn: deal, ...gameOf(tables, choice, at.facts) },
        save,
        back,
      );
    /** @param {Position} to */
    const go = (to) => step(to, () => step(at, back));
    const { title, body, onward, isLast } = question(
      { tables, choice, players, hands: players, saves: true },
      at,
      go,
      typed,
    );
    show(title, body, { back, onward, closing: isLast ? "close" : "cancel" });
  }
  step({ name, facts });
}

/**
 * Its keys have shown the score already.
 * @param {Draft} game @param {Save} save
 */
function saveRamsch(game, save) {
  if (!dialog.open) return;
  dialog.close();
  save(game, ramschScore(tables, game.facts));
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
