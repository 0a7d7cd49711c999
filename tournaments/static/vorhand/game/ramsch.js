// What the keys of a Ramsch add up to. Like choice.js, it is pure and holds no rules.
import { doubled } from "./choice.js";

const MOST_POINTS = 120;

/**
 * Those whose column gets the score.
 * @param {number | null} declarer @param {Facts | null} facts
 */
export const seatsOf = (declarer, facts) => (declarer ? [declarer, ...(facts?.tied_with ?? [])].sort() : []);

/**
 * The keys that these facts press.
 * @param {Facts} facts @returns {Ramsch}
 */
export function ramschOf(facts) {
  const { declarer, loser_points = 0, pushes = 0, jungfrau = false, durchmarsch = false } = facts;
  const seats = facts.ending === "ramsch" ? seatsOf(/** @type {number} */ (declarer), facts) : [];
  return { seats, points: loser_points, pushes, jungfrau, durchmarsch };
}

/**
 * A digit that no count could go on with begins a new one, so a wrong count is simply typed over.
 * @param {number} points @param {number} digit
 */
export const withDigit = (points, digit) => (10 * points + digit > MOST_POINTS ? digit : 10 * points + digit);

/** @param {RamschTable} table @param {Ramsch} ramsch */
export const rangeOf = (table, { seats, jungfrau }) => table.points[Math.max(seats.length - 1, 0)][Number(jungfrau)];

/**
 * What keeps it from being saved, as the name of a message.
 * @param {RamschTable} table @param {Ramsch} ramsch
 */
export function lacking(table, ramsch) {
  if (!ramsch.seats.length) return "ramschWho";
  if (table.rewards) return null;
  if (ramsch.durchmarsch) return ramsch.seats.length > 1 ? "ramschAlone" : null;
  const range = rangeOf(table, ramsch);
  if (!range) return "ramschNoJungfrau";
  return ramsch.points < range[0] || ramsch.points > range[1] ? "ramschRange" : null;
}

/** @param {RamschTable} table @param {Ramsch} ramsch @returns {Facts} */
export function ramschFacts(table, { seats, points, pushes, jungfrau, durchmarsch }) {
  const [declarer, ...others] = [...seats].sort();
  const result = durchmarsch ? { durchmarsch } : { loser_points: points, ...(jungfrau && { jungfrau }) };
  const counted = !table.rewards && { ...result, ...(pushes && { pushes }) };
  return { ending: "ramsch", declarer, ...(others.length && { tied_with: others }), ...counted };
}

/** @param {ValueTables} tables @param {Facts} facts */
export function ramschScore(tables, facts) {
  const { rewards, pushes, jungfrau, durchmarsch, floor } = tables.ramsch;
  if (rewards) return doubled(tables, facts, rewards[facts.tied_with?.length ?? 0]);
  const plain = facts.durchmarsch ? durchmarsch : -facts.loser_points * (facts.jungfrau ? jungfrau : 1);
  return Math.max(doubled(tables, facts, plain * pushes[facts.pushes ?? 0]), -(floor ?? Infinity));
}
