// What the page says of a round of Bock or of Ramsch, and the keys that start one by hand.
import { $, button, el, fill, notice, para, say } from "../game/dom.js";
import { tables } from "../game/keys.js";
import { roundAt, saidOf } from "./bock.js";
import { tell } from "./link.js";
import { kept } from "./store.js";

const MOST_CALLED = 9;

/**
 * What a game carries of its round. Nothing, where the house has none.
 * @param {Turn} turn @returns {RoundFacts}
 */
export const roundFacts = (turn) => (tables.rounds ? roundAt(tables.rounds, kept(), turn).facts : {});

/** @param {Turn} turn @param {boolean} bock */
export const sayBock = (turn, bock) => tell({ type: "said", turn, facts: { ...saidOf(kept(), turn)?.facts, bock } });

/** @param {number} count */
const dealsLeft = (count) => say(count === 1 ? "roundLast" : "roundLeft", { count });

/**
 * It stands among the keys, since the top of a small screen is out of sight once a game is saved.
 * @param {Turn} turn
 */
export function roundInShort(turn) {
  if (!tables.rounds) return "";
  const { facts, left, departs } = roundAt(tables.rounds, kept(), turn);
  if (departs) return say(facts.bock ? "withBock" : "withoutBock");
  return left ? dealsLeft(left).replace(": ", ":\n") : "";
}

/** @param {Turn} turn @param {number} called @param {number} left */
function callingKeys(turn, called, left) {
  /** @param {string} word @param {number} rounds_called */
  const key = (word, rounds_called) => {
    const call = () => tell({ type: "said", turn, facts: { rounds_called } });
    return Object.assign(button(say(word), call, "saves"), { value: `${turn.number} ${turn.line?.id} ${called}` });
  };
  const back = called && key("roundBack", called - 1);
  return el(
    "div",
    { className: "keys" },
    back,
    called < MOST_CALLED && key(left ? "roundMore" : "roundCall", called + 1),
  );
}

/** @param {Turn | null} turn @param {boolean} writable */
export function drawRound(turn, writable) {
  if (!tables.rounds) return;
  if (!turn) {
    fill($("handed-over"));
    return fill($("round"));
  }
  const { facts, left, causes, unsure, mayMissCall } = roundAt(tables.rounds, kept(), turn);
  const why = causes.map((cause) => say(cause.name ? "roundAfter" : "roundCalled", cause));
  const keys = writable && callingKeys(turn, facts.rounds_called, left);
  fill($("handed-over"), mayMissCall && keys && notice("tight", para(say("roundHandedOver")), keys));
  fill(
    $("round"),
    left && el("p", { className: "notice" }, el("b", {}, `${dealsLeft(left)}. `), why.join(" ")),
    unsure.map((number) => para(say("roundUnsure", { number }), "notice warn")),
    !mayMissCall && keys,
  );
}
