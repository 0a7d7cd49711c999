// What the taps on the pad add up to. No rules live here: values are looked up in the server's tables.

export const COMMON_MATADORS = 4;

/** @returns {Choice} */
export const blank = () => ({
  turn: null,
  declarer: null,
  game: null,
  matadors: null,
  announcement: "none",
  level: "none",
  bid: 18,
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
  choice.bid > 18 || choice.level !== "none" || (!isNull(choice) && choice.announcement !== "none");

/**
 * The choice after a tap, without whatever no longer fits it.
 * @param {ValueTables} tables @param {Choice} before @param {Partial<Choice>} changes
 */
export function changed(tables, before, changes) {
  const choice = { ...before, ...changes };
  if (changes.game && !offered(tables, choice)) choice.matadors = null;
  if (changes.more === false)
    Object.assign(choice, { bid: 18, level: "none" }, !isNull(choice) && { announcement: "none" });
  if (Math.abs(choice.matadors) > COMMON_MATADORS) choice.all = true;
  // A null and the other games have different keys for their ticks, and no tick may count that is out of sight.
  if (before.game && isNull(before) !== isNull(choice)) choice.announcement = changes.announcement ?? "none";
  if (!announcements(tables, choice)[choice.announcement]) choice.announcement = "none";
  if (isNull(choice)) choice.level = "none";
  if (hasExtras(choice)) choice.more = true;
  return choice;
}

/** @param {ValueTables} tables @param {Choice} choice @returns {Facts} */
export function announced(tables, choice) {
  const { game, matadors, announcement, bid } = choice;
  const ticks = announcements(tables, choice)[announcement];
  return { game, ...(isNull(choice) ? {} : { matadors }), ...ticks, ...(bid > 18 ? { bid } : {}) };
}

/** @param {ValueTables} tables @param {Choice} choice @param {boolean} won @returns {Facts} */
export const played = (tables, choice, won) => ({ ...announced(tables, choice), ...tables.levels[choice.level], won });

/**
 * The score if won and if lost. Undefined: the server has to say. Null: it cannot be.
 * @param {ValueTables} tables @param {Choice} choice
 */
export function scores(tables, choice) {
  const { game, announcement, level, bid } = choice;
  const [won, lost] = offered(tables, choice)?.[announcement]?.[level] ?? [null, null];
  const overbid = lost !== null && bid > -lost / 2;
  return overbid
    ? { overbid, won: null, lost: tables.overbid[game]?.[tables.bids.indexOf(bid)] }
    : { overbid, won, lost };
}

/**
 * A game keeps the number that it had at the first tap, so that the same game from another phone is noticed and a
 * ruling cannot slip another line under it. Once the list has moved further, that tap was a stray one.
 * @param {Turn | null} begun @param {Turn | null} live
 */
export function turnOf(begun, live) {
  if (!begun) return live;
  const justTaken = (live?.number ?? begun.games + 1) === begun.number + 1;
  return justTaken || (live?.line && live.number !== begun.number) ? begun : live;
}
