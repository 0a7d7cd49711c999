// The way through the server's tree of questions. Like choice.js, it is pure and holds no rules.
import { announced, inRound, isNull, needed, offered, scores } from "./choice.js";

export const END = "end";

/** @param {PadTables} tables @param {Facts} facts */
export const endingOf = (tables, facts) => tables.endings.find((each) => each.ending === facts.ending);

/** @param {PadTables} tables @param {Facts} facts */
export const hasGame = (tables, facts) => !tables.without_game.includes(facts.ending);

/**
 * Where an early ending begins for this contract; null if it cannot happen there.
 * @param {PadTables} tables @param {Choice} choice @param {Ending} ending
 */
export const startOf = (tables, choice, { ending, starts }) =>
  starts[!hasGame(tables, { ending }) ? "none" : isNull(choice) ? "null" : needed(tables, choice)];

/**
 * The node of that name. Two are not in the tree, since they depend on the keys and the players.
 * @param {Walk} walk @param {Position} at @returns {Question}
 */
export function nodeAt({ tables, choice, players }, { name, facts }) {
  if (name === "who") {
    const ending = endingOf(tables, facts);
    const next = (ending && startOf(tables, choice, ending)) ?? END;
    const answers = players.map(([declarer, text]) => ({ text, facts: { declarer }, next }));
    return { text: hasGame(tables, facts) ? tables.who_declared : tables.who_left, answers, names: true };
  }
  if (name !== "how") return tables.nodes[name];
  const isWhole = Boolean(offered(tables, choice)) && (!players.length || choice.declarer !== null);
  const answers = tables.endings
    .filter((each) => !hasGame(tables, { ending: each.ending }) || (isWhole && startOf(tables, choice, each)))
    .map((each) => ({
      text: each.name,
      facts: { ending: each.ending },
      next: hasGame(tables, { ending: each.ending }) || !players.length ? startOf(tables, choice, each) : "who",
    }));
  return { text: tables.how_ended, answers, needsKeys: !isWhole };
}

/** @param {string[]} fields @param {Facts} facts */
const picked = (fields, facts) =>
  Object.fromEntries(fields.filter((each) => facts[each] !== undefined).map((each) => [each, facts[each]]));

/**
 * What the known facts answer, if they do. A number that no answer names takes the nearest: six are "eight or fewer".
 * @param {PadTables} tables @param {Question} node @param {Facts} known @returns {Answer | undefined}
 */
export function knownAnswer(tables, { numbers, next, answers = [] }, known) {
  if (numbers) {
    const facts = picked(
      numbers.map((each) => each.field),
      known,
    );
    const isEnough = Object.keys(facts).length && numbers.every((each) => !each.required || each.field in facts);
    return isEnough ? { text: "", facts, next } : undefined;
  }
  /** @param {Answer} answer */
  const distance = ({ facts }) => {
    const [field] = Object.keys(facts);
    if (JSON.stringify(facts[field]) === JSON.stringify(known[field])) return field ? 0 : Infinity;
    const isRange = answers.every((each) => typeof each.facts[field] === "number") && field in known;
    return isRange && field !== "declarer" ? Math.abs(Number(facts[field]) - Number(known[field])) : Infinity;
  };
  const [nearest] = answers.filter((each) => distance(each) < Infinity).sort((a, b) => distance(a) - distance(b));
  if (nearest) return { ...nearest, facts: { ...nearest.facts, ...picked(Object.keys(nearest.facts), known) } };
  // An answer that says nothing by itself is known by what it leads to.
  return answers.find(
    ({ facts, next }) => !Object.keys(facts).length && next !== END && knownAnswer(tables, tables.nodes[next], known),
  );
}

/** @param {PadTables} tables @param {Choice} choice */
export const isOverbidNull = (tables, choice) => isNull(choice) && scores(tables, choice).overbid;

/**
 * From there to the first question that is not known, or to the end.
 * @param {Walk} walk @param {Position} at @returns {Position}
 */
export function onward(walk, { name, facts }) {
  const { tables, choice, known = {} } = walk;
  if (name === END) {
    const owesCharge = hasGame(tables, facts) && isOverbidNull(tables, choice) && !facts.charged_as;
    return owesCharge ? onward(walk, { name: "charge", facts }) : { name, facts };
  }
  const answer = knownAnswer(tables, nodeAt(walk, { name, facts }), known);
  return answer ? onward(walk, { name: answer.next, facts: { ...facts, ...answer.facts } }) : { name, facts };
}

/**
 * The game that the keys and the answers add up to.
 * @param {PadTables} tables @param {Choice} choice @param {Facts} answers
 */
export function gameOf(tables, choice, { declarer, ...answers }) {
  const isAnnounced = hasGame(tables, answers);
  const all = { ...(isAnnounced && announced(tables, choice)), ...inRound(choice), ...answers };
  return {
    declarer: /** @type {number | null} */ (declarer ?? (isAnnounced ? choice.declarer : null)),
    facts: /** @type {Facts} */ (
      Object.fromEntries(Object.entries(all).filter(([, value]) => value !== null && value !== undefined))
    ),
  };
}
