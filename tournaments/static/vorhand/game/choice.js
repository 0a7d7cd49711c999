// What the taps on the keys add up to. No rules live here: values are looked up in the server's tables.

export const COMMON_MATADORS = 4;

/** @returns {Choice} */
export const blank = () => ({
  declarer: null,
  game: null,
  matadors: null,
  announcement: "none",
  level: "none",
  bid: 18,
  possible: null,
  kontra: false,
  re: false,
  all: false,
  more: false,
});

/** @param {Choice} choice */
export const isNull = (choice) => choice.game === "null";

/** @param {ValueTables} tables @param {Choice} choice */
export const announcements = (tables, choice) => (isNull(choice) ? tables.null_announcements : tables.announcements);

/** @param {ValueTables} tables @param {Choice} choice */
export const offered = (tables, choice) => tables.games[choice.game]?.[isNull(choice) ? 0 : choice.matadors];

/** @param {Choice} choice */
const hasExtras = (choice) =>
  choice.bid > 18 ||
  choice.level !== "none" ||
  choice.possible !== null ||
  (!isNull(choice) && choice.announcement !== "none");

/**
 * The choice after a tap, without whatever no longer fits it.
 * @param {ValueTables} tables @param {Choice} before @param {Partial<Choice>} changes
 */
export function changed(tables, before, changes) {
  const choice = { ...before, ...changes };
  if (changes.game && !offered(tables, choice)) choice.matadors = null;
  if (changes.more === false)
    Object.assign(choice, { bid: 18, level: "none", possible: null }, !isNull(choice) && { announcement: "none" });
  if (Math.abs(choice.matadors) > COMMON_MATADORS) choice.all = true;
  // A null and the other games have different keys for their ticks, and no tick may count that is out of sight.
  if (before.game && isNull(before) !== isNull(choice)) choice.announcement = changes.announcement ?? "none";
  if (!announcements(tables, choice)[choice.announcement]) choice.announcement = "none";
  if (isNull(choice)) Object.assign(choice, { level: "none", possible: null });
  if (!tables.doublings.kontra) choice.kontra = false;
  if (!choice.kontra) choice.re = false;
  if (hasExtras(choice)) choice.more = true;
  return choice;
}

/** @param {ValueTables} tables @param {Choice} choice @returns {Facts} */
export function announced(tables, choice) {
  const { game, matadors, announcement, bid, kontra, re } = choice;
  const ticks = { ...announcements(tables, choice)[announcement], ...(kontra && { kontra }), ...(re && { re }) };
  return { game, ...(isNull(choice) ? {} : { matadors }), ...ticks, ...(bid > 18 ? { bid } : {}) };
}

/**
 * What every deal carries, whether or not a game was announced in it.
 * @param {RoundFacts} said @returns {RoundFacts}
 */
export const inRound = ({ bock, rounds_called }) => ({
  ...(bock !== undefined && { bock }),
  ...(rounds_called !== undefined && { rounds_called }),
});

/** @param {ValueTables} tables @param {object} said facts, or a choice @param {number | null | undefined} score */
export const doubled = (tables, said, score) =>
  Object.entries(said).reduce((now, [name, holds]) => now && now * ((holds && tables.doublings[name]) || 1), score);

/** @param {Scores} scores */
const gameValue = ([won, , value]) => won ?? value;

/** @param {ValueTables} tables @param {Choice} choice @param {boolean} won @returns {Facts} */
export const played = (tables, choice, won) => ({
  ...announced(tables, choice),
  ...tables.levels[choice.level],
  ...inRound(choice),
  won,
});

/**
 * The score if won and if lost. Undefined: the server has to say. Null: it cannot be.
 * @param {ValueTables} tables @param {Choice} choice
 */
export function scores(tables, choice) {
  const { game, announcement, level, bid } = choice;
  const listed = offered(tables, choice)?.[announcement]?.[level] ?? [null, null];
  const overbid = bid > gameValue(listed);
  const raised = tables.overbid[game]?.[announcement] ?? tables.overbid[game]?.none;
  const [won, lost] = overbid ? [null, raised?.[tables.bids.indexOf(bid)]] : listed;
  return { overbid, won: doubled(tables, choice, won), lost: doubled(tables, choice, lost) };
}

/**
 * The level that his announcement or his bid requires. An announced one adds nothing to the value when it is reached.
 * @param {ValueTables} tables @param {Choice} choice
 */
export function needed(tables, choice) {
  const levels = Object.entries(offered(tables, choice)?.[choice.announcement] ?? {});
  const enough = levels.map(([, each]) => gameValue(each)).find((value) => value >= choice.bid);
  return levels.filter(([, each]) => gameValue(each) === enough).at(-1)?.[0] ?? "none";
}

/**
 * The keys that these facts press.
 * @param {ValueTables} tables @param {Facts} facts @param {boolean} withResult
 */
export function choiceOf(tables, facts, withResult) {
  const { game = null, matadors = null, bid = 18, kontra = false, re = false } = facts;
  // Outside null each step includes those before it, so its last tick tells it.
  /** @param {Record<string, Facts>} steps */
  const highest = (steps) =>
    Object.keys(steps)
      .filter((name) =>
        Object.keys(steps[name])
          .slice(game === "null" ? 0 : -1)
          .every((tick) => facts[tick]),
      )
      .at(-1);
  const announcement = highest(game === "null" ? tables.null_announcements : tables.announcements);
  const isCounted = "declarer_points" in facts || "declarer_tricks" in facts;
  const level = withResult && !facts.ending && !isCounted ? highest(tables.levels) : "none";
  const possible = /** @type {boolean} */ (withResult ? (facts.schwarz_possible ?? null) : null);
  const more = withResult && isCounted && !facts.ending;
  const round = inRound({ ...(withResult && tables.rounds && { bock: false }), ...facts });
  const pressed = { game, matadors, bid, announcement, level, possible, more, kontra, re };
  return changed(tables, { ...blank(), ...pressed, ...round }, {});
}

/**
 * The facts that no key stands for. Beside a count or an early ending, a tick would only repeat the result.
 * @param {ValueTables} tables @param {Facts} facts @returns {Facts}
 */
export function beyondKeys(tables, facts) {
  const ticks = Object.values({ ...tables.announcements, level: tables.levels.schwarz }).flatMap(Object.keys);
  const follows = facts.ending || "declarer_points" in facts || "declarer_tricks" in facts;
  const onKeys = ["game", "matadors", "bid", "kontra", "re", "bock", "rounds_called", ...ticks, follows && "won"];
  return Object.fromEntries(Object.entries(facts).filter(([field]) => !onKeys.includes(field)));
}
