// The pad's keys: which are shown, which are pressed, and the values on them.
import { announcements, blank, COMMON_MATADORS, changed, isNull, offered, scores, turnOf } from "./choice.js";
import { $, $button, button, el, embedded, fill, say, signed } from "./dom.js";

/** @type {PadTables} */
export const tables = embedded("pad-tables");
const gameKeys = $("games").querySelectorAll("button");
const bidBox = /** @type {HTMLSelectElement} */ ($("bid"));
/** @type {{choice: Choice, turn: Turn | null, names: string[], points: number[], writable: boolean, resting: boolean}} */
export const pad = { choice: recalled(), turn: null, names: [], points: [], writable: false, resting: false };

export const turn = () => turnOf(pad.choice.turn, pad.turn);
/** @param {number} seat */
const mayDeclare = (seat) => turn()?.players.includes(seat) && !turn().barred.includes(seat);
export const isComplete = () => Boolean(mayDeclare(pad.choice.declarer) && offered(tables, pad.choice));

/** @param {Partial<Choice>} changes */
export function choose(changes) {
  pad.choice = changed(tables, pad.choice, { turn: turn(), ...changes });
  draw();
}

export function clear() {
  pad.choice = blank();
  draw();
}

let restEnds = 0;
/**
 * For a moment the keys that need no choice rest, so that a double tap counts once.
 * @param {number} milliseconds
 */
export function rest(milliseconds) {
  pad.resting = true;
  clearTimeout(restEnds);
  restEnds = setTimeout(() => {
    pad.resting = false;
    draw();
  }, milliseconds);
}

// What has been tapped outlasts a reload and a look at another page. The tab's history keeps it, and needs no storage.
/** @returns {Choice} */
function recalled() {
  return { ...blank(), ...history.state?.choice };
}

function remember() {
  const choice = JSON.stringify(pad.choice);
  if (choice !== JSON.stringify(history.state?.choice)) history.replaceState({ choice: pad.choice }, "");
}

/** @param {Parameters<typeof button>[0]} content @param {boolean | null} pressed @param {Partial<Choice>} changes */
function key(content, pressed, changes, className = "") {
  const element = button(content, () => choose(changes), className);
  if (pressed !== null) element.setAttribute("aria-pressed", String(pressed));
  return element;
}

/**
 * Tapping an extra again takes it back.
 * @param {"announcement" | "level"} field @param {string} value @param {string} text
 */
const toggle = (field, value, text) =>
  key(text, pad.choice[field] === value, { [field]: pad.choice[field] === value ? "none" : value });

function matadorKeys() {
  const { game, matadors, announcement, all } = pad.choice;
  if (isNull(pad.choice))
    return Object.keys(announcements(tables, pad.choice)).map((each) =>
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

function drawExtras() {
  const { more, bid } = pad.choice;
  $("extras").hidden = !more;
  $("more").setAttribute("aria-expanded", String(more));
  /** @param {string} each */
  const name = (each) => say(each in tables.levels ? `announced_${each}` : each);
  /** @param {object} table */
  const named = (table) => (isNull(pad.choice) ? [] : Object.keys(table).filter((each) => each !== "none"));
  fill(
    $("announcements"),
    named(tables.announcements).map((each) => toggle("announcement", each, name(each))),
  );
  fill(
    $("levels"),
    named(tables.levels).map((each) => toggle("level", each, say(each))),
  );
  bidBox.value = String(bid);
  $button("by-count").disabled = !isComplete() || isNull(pad.choice);
}

function drawResults() {
  const { overbid, ...values } = scores(tables, pad.choice);
  for (const result of /** @type {const} */ (["won", "lost"])) {
    $button(result).disabled = !isComplete() || values[result] === null;
    $(result).querySelector("b").textContent = values[result] ? signed(values[result]) : "";
  }
  $("lost").querySelector("span").textContent = say(overbid ? "overbid" : "lost");
}

/** @param {number} seat */
function roleOf(seat) {
  const { dealer, players, barred } = turn();
  if (barred.includes(seat)) return "barred";
  if (seat === dealer) return "deals";
  if (seat === players[0]) return "forehand";
  return players.includes(seat) ? "" : "sitsOut";
}

/** @param {string} name @param {number} place */
function seatKey(name, place) {
  const [seat, role] = [place + 1, roleOf(place + 1)];
  const points = el("b", {}, String(pad.points[place]).replace("-", "−"));
  const below = el("span", { className: "below" }, el("span", { className: role }, role && say(role)), " ", points);
  const content = [el("span", { className: "name" }, name), " ", below];
  const element = key(content, seat === pad.choice.declarer, { declarer: seat }, mayDeclare(seat) ? "" : "out");
  return Object.assign(element, { value: seat, disabled: !pad.writable || !mayDeclare(seat) });
}

export function draw() {
  remember();
  for (const id of ["passed", "call", "confirm"]) $button(id).disabled = pad.resting;
  if (!turn()) return;
  $("turn").textContent = say("turn", turn());
  $("declarers").dataset.seats = String(pad.names.length);
  fill($("declarers"), pad.names.map(seatKey));
  for (const each of gameKeys) each.setAttribute("aria-pressed", String(each.value === pad.choice.game));
  $("matadors").classList.toggle("variants", isNull(pad.choice));
  fill($("matadors"), matadorKeys());
  drawExtras();
  drawResults();
}

/**
 * The game in words, until the server has explained it.
 * @param {Facts} facts
 */
export function describe({ game, matadors, ending, hand, ouvert, schneider, schwarz }) {
  if (ending === "passed") return say("passed");
  const early = tables.endings.find((each) => each.ending === ending)?.name;
  const count = matadors && `${say(matadors > 0 ? "with" : "without")} ${Math.abs(matadors)}`;
  const ticks = Object.entries({ ouvert, hand, schneider: schneider && !schwarz, schwarz }).filter(([, tick]) => tick);
  const name = [tables.names[game], count].filter(Boolean).join(" ");
  return [name, ...ticks.map(([tick]) => say(tick)), early].filter(Boolean).join(", ");
}

for (const each of gameKeys) each.onclick = () => choose({ game: each.value, all: false });
bidBox.append(...tables.bids.map((bid) => el("option", {}, String(bid))));
bidBox.onchange = () => choose({ bid: Number(bidBox.value) });
$("more").onclick = () => {
  choose({ more: !pad.choice.more });
  $("results").scrollIntoView({ block: "nearest" });
};
