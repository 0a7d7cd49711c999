// The keys for a game: which are shown, which are pressed, and the values on them.
import { announcements, blank, COMMON_MATADORS, isNull, scores } from "./choice.js";
import { $, $button, button, el, embedded, fill, para, say, signed } from "./dom.js";

/** @type {PadTables} */
export const tables = embedded("pad-tables");
const gameKeys = $("games").querySelectorAll("button");
const bidBox = /** @type {HTMLSelectElement} */ ($("bid"));
const possibleBox = /** @type {HTMLSelectElement | null} */ ($("possible"));

let choice = blank();
/** @type {(changes: Partial<Choice>) => void} */
let choose;

/** @param {Parameters<typeof button>[0]} content @param {boolean | null} pressed @param {Partial<Choice>} changes */
export function key(content, pressed, changes, className = "") {
  const element = button(content, () => choose(changes), className);
  if (pressed !== null) element.setAttribute("aria-pressed", String(pressed));
  return element;
}

/**
 * Tapping an extra again takes it back.
 * @param {"announcement" | "level"} field @param {string} value @param {string} text
 */
const toggle = (field, value, text) =>
  key(text, choice[field] === value, { [field]: choice[field] === value ? "none" : value });

function matadorKeys() {
  const { game, matadors, announcement, all } = choice;
  if (isNull(choice))
    return Object.keys(announcements(tables, choice)).map((each) =>
      key(say(each === "none" ? "plain" : each), each === announcement, { announcement: each }),
    );
  const most = Math.max(...Object.keys(tables.games[game ?? "clubs"]).map(Number));
  /** @param {number} from @param {number} to */
  const counts = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
  /** @param {number} count */
  const one = (count) =>
    key([say(count > 0 ? "with" : "without"), " ", el("b", {}, String(Math.abs(count)))], count === matadors, {
      matadors: count,
    });
  const common = [...counts(1, COMMON_MATADORS), ...counts(1, COMMON_MATADORS).map((count) => -count)].map(one);
  const more = key(say("moreMatadors"), null, { all: !all }, "tall");
  more.disabled = most <= COMMON_MATADORS;
  const rare = all ? counts(COMMON_MATADORS + 1, most) : [];
  return [more, ...common, ...rare.map(one), ...rare.map((count) => one(-count))];
}

/** @param {boolean} isComplete */
function drawExtras(isComplete) {
  const { more, bid } = choice;
  /** @param {string} each */
  const name = (each) => say(each in tables.levels ? `announced_${each}` : each);
  /** @param {object} table */
  const named = (table) => (isNull(choice) ? [] : Object.keys(table).filter((each) => each !== "none"));
  fill(
    $("announcements"),
    named(tables.announcements).map((each) => toggle("announcement", each, name(each))),
  );
  bidBox.value = String(bid);
  if (possibleBox) {
    possibleBox.value = String(choice.possible);
    possibleBox.parentElement.hidden = isNull(choice);
  }
  if (!$("extras")) return;
  $("extras").hidden = !more;
  $("more").setAttribute("aria-expanded", String(more));
  fill(
    $("levels"),
    named(tables.levels).map((each) => toggle("level", each, say(each))),
  );
  $button("by-count").disabled = !isComplete || isNull(choice);
}

/**
 * A house that plays rounds of Ramsch has no key for Bock, except to take it off a game from before.
 * @param {string} [round]
 */
function doublingKeys(round) {
  const { kontra, re, bock } = choice;
  const hasBock = $("results") && tables.doublings.bock && (bock || !tables.rounds.of_ramsch);
  return [
    tables.doublings.kontra && key(say("kontra"), kontra, { kontra: !kontra }),
    tables.doublings.re && key(say("re"), re, { kontra: true, re: !re }),
    hasBock ? key(round || say("bock"), bock, { bock: !bock }, "round") : round && para(round, "round"),
  ];
}

/** @param {boolean} isComplete */
function drawResults(isComplete) {
  const { overbid, ...values } = scores(tables, choice);
  for (const result of /** @type {const} */ (["won", "lost"])) {
    $button(result).disabled = !isComplete || (values[result] === null && (overbid || !choice.possible));
    $(result).querySelector("b").textContent = values[result] ? signed(values[result]) : "";
  }
  $("lost").querySelector("span").textContent = say(overbid ? "overbid" : "lost");
}

/** @param {Choice} now @param {boolean} isComplete @param {string} [round] how the table's round stands */
export function drawKeys(now, isComplete, round) {
  choice = now;
  for (const each of gameKeys) each.setAttribute("aria-pressed", String(each.value === choice.game));
  $("matadors").classList.toggle("variants", isNull(choice));
  fill($("matadors"), matadorKeys());
  drawExtras(isComplete);
  if ($("doublings")) fill($("doublings"), doublingKeys(round));
  if ($("results")) drawResults(isComplete);
}

/** @param {Facts} facts */
function ramschName(facts) {
  const name = say(facts.durchmarsch ? "durchmarsch" : facts.loser_points ? "ramschWith" : "ramsch", facts);
  return facts.pushes ? `${name}, ${say("pushed", facts)}` : name;
}

/**
 * The game in words, until the server has explained it.
 * @param {Facts} facts
 */
export function describe(facts) {
  const { game, matadors, ending, hand, ouvert, schneider, schwarz } = facts;
  if (ending === "passed") return say("passed");
  const early = tables.endings.find((each) => each.ending === ending)?.name;
  const count = matadors && `${say(matadors > 0 ? "with" : "without")} ${Math.abs(matadors)}`;
  const announced_schwarz = facts.schwarz_announced && !ouvert;
  const announced_schneider = facts.schneider_announced && !facts.schwarz_announced && !ouvert;
  const all = { ouvert, hand, announced_schneider, announced_schwarz, schneider: schneider && !schwarz, schwarz };
  const ticks = Object.entries(all).filter(([, tick]) => tick);
  const name = ending === "ramsch" ? ramschName(facts) : [tables.names[game], count].filter(Boolean).join(" ");
  const doublings = ["jungfrau", "kontra", "re", "bock"].filter((each) => facts[each]);
  return [name, ...[...ticks.map(([tick]) => tick), ...doublings].map((each) => say(each)), early]
    .filter(Boolean)
    .join(", ");
}

/** @param {typeof choose} listener is told what each tap changes */
export function onKeys(listener) {
  choose = listener;
  for (const each of gameKeys) each.onclick = () => choose({ game: each.value, all: false });
  bidBox.append(...tables.bids.map((bid) => el("option", {}, String(bid))));
  bidBox.onchange = () => choose({ bid: Number(bidBox.value) });
  if (possibleBox) possibleBox.onchange = () => choose({ possible: JSON.parse(possibleBox.value) });
  if (!$("more")) return;
  $("more").onclick = () => {
    choose({ more: !choice.more });
    $("results").scrollIntoView({ block: "nearest" });
  };
}
