// Which deals lie in a round of Bock or of Ramsch, counted as `skat/rules/bock.py` does, from the server's triggers.
// Like outlook.js, it is pure.
import { holdsPen, outlook } from "./outlook.js";

/**
 * What the scorekeeper has said of deals that are not yet entered, the next one first.
 * What an undo brought back holds only if that game is really gone.
 * @param {Kept} state
 */
export function pending(state) {
  const { games } = outlook(state);
  return (state.rounds ?? []).filter(({ instead }) => !instead || games.every(({ id }) => id !== instead));
}

/** @param {Kept} state @param {Turn} turn */
export const saidOf = (state, turn) => pending(state).find(({ line }) => line === turn.line?.id);

/**
 * Undefined for a game that waits, and that only the server can score.
 * @param {Rounds} rounds @param {Game} game
 */
function isWon({ winning_points }, { score, facts }) {
  if (score !== undefined) return score > 0;
  return !facts.ending && facts.declarer_points < winning_points ? false : facts.won;
}

/** @param {Rounds} rounds @param {Game} game @param {unknown} won */
function triggerOf({ triggers }, { facts }, won) {
  /** @type {Facts} */
  const game = { ...facts, won };
  const fits = (/** @type {Facts} */ pattern) => Object.keys(pattern).every((name) => game[name] === pattern[name]);
  return triggers.find((each) => fits(each.facts));
}

/**
 * The cause of each deal that is due from that number on, and the games that may yet turn out to start a round.
 * @param {Rounds} rounds @param {Kept} state @param {number} number @param {number} called just before it
 */
function dueFrom(rounds, state, number, called) {
  const before = outlook(state).games.filter((game) => game.number < number);
  /** @param {Cause} cause @param {number} count @returns {Cause[]} */
  const deals = (cause, count = 0) => {
    const { seats, players } = state.list.deals[cause.number - 1];
    return Array(count * (seats ?? players).length).fill(cause);
  };
  /** @type {Cause[]} */
  let due = [];
  const unsure = [];
  for (let at = 1; at < number; at++) {
    const game = before.find((each) => each.number === at);
    due = [...due, ...deals({ number: at }, game?.facts?.rounds_called)].slice(1);
    if (game?.state !== "scored") continue;
    const won = isWon(rounds, game);
    const trigger = triggerOf(rounds, game, won);
    if (trigger) due.push(...deals({ number: at, name: trigger.name }, 1));
    else if (won === undefined && (triggerOf(rounds, game, true) || triggerOf(rounds, game, false))) unsure.push(at);
  }
  return { due: [...due, ...deals({ number }, called)], unsure };
}

/** @param {Kept} state */
const hasJustTakenOver = (state) =>
  state.keptFrom !== null &&
  !outlook(state).games.some(({ id, number }) => number >= state.keptFrom && state.own.includes(id));

/**
 * The scorekeeper's word comes first, then what an open line was held with, then the count.
 * @param {Rounds} rounds @param {Kept} state @param {Turn} turn
 */
export function roundAt(rounds, state, turn) {
  const said = (holdsPen(state) && saidOf(state, turn)?.facts) || {};
  const held = turn.line?.facts ?? {};
  const rounds_called = said.rounds_called ?? held.rounds_called ?? 0;
  const { due, unsure } = dueFrom(rounds, state, turn.number, rounds_called);
  const counted = due.length > 0 && !rounds.of_ramsch;
  const keeps = Object.keys(held).length > 0 && !("rounds_called" in said);
  const bock = rounds.has_bock && (said.bock ?? (keeps ? Boolean(held.bock) : counted));
  const left = due.slice(0, turn.games - turn.number + 1);
  return {
    facts: { bock, rounds_called },
    left: left.length,
    causes: [...new Set(left)],
    departs: bock !== counted,
    unsure,
    // A round that was started by hand reaches other phones only with the next game.
    mayMissCall: hasJustTakenOver(state) && turn.number > 1 && !turn.line && !rounds_called,
  };
}
