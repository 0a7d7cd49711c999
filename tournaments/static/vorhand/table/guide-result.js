// What the table brings back from the guide, in the address: a game that all agree on, or a call with their answers.
// It is written here like any other, so that it counts once and waits for the network.
import { para, say } from "../game/dom.js";
import { askWhichGame } from "./calling.js";
import { dialog, show } from "./dialog.js";
import { outlook, turnAt } from "./outlook.js";
import { pad } from "./pad.js";
import { roundFacts } from "./round.js";
import { kept } from "./store.js";

/**
 * It leaves the address at once, so that neither a reload nor Back brings it again.
 * @returns {GuideResult | null}
 */
function taken() {
  let result;
  try {
    result = JSON.parse(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return null; // the name of a place on the page
  }
  history.replaceState(history.state, "", location.pathname + location.search);
  return result?.call || result?.facts ? result : null;
}

/** @param {import("./questions.js").Save} save @param {import("./calling.js").Call} call */
export function takeGuideResult(save, call) {
  const result = taken();
  if (!result) return;
  const { number, call: told, declarer, facts, score } = result;
  /** @param {string} cause */
  const refuse = (cause) =>
    show(say(told ? "notCalled" : "notEntered"), para(say(cause, { number })), { closing: "close" });
  if (!pad.writable) return refuse("notKeeper");
  if (!number)
    return askWhichGame((game) => {
      dialog.close();
      call(told, game);
    });
  const { games, open } = outlook(kept());
  const hasNumber = (/** @type {Game} */ game) => game.number === number;
  const turn = turnAt(kept(), open.find(hasNumber));
  if (told && games.some(hasNumber)) return call(told, games.find(hasNumber));
  if (turn?.number !== number) return refuse("notDue");
  if (told) call(told, undefined, turn);
  else save({ turn, declarer, facts: { ...roundFacts(turn), ...facts } }, score);
}
