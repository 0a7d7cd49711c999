// The pad. It holds no rules: choices and values are looked up in the server's tables.
import { $, button, el, embedded, fill, say, signed } from "./dom.js";

export const tables = embedded("pad-tables");
const COMMON_MATADORS = 4;
const blank = () => ({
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
export const pad = { choice: blank(), turn: null, names: [], resting: false };

const isNull = () => pad.choice.game === "null";
const announcements = () => (isNull() ? tables.null_announcements : tables.announcements);
const offered = (choice = pad.choice) => tables.games[choice.game]?.[isNull() ? 0 : choice.matadors];
const mayDeclare = (seat) => turn()?.players.includes(seat) && !turn().barred.includes(seat);
export const isComplete = () => Boolean(mayDeclare(pad.choice.declarer) && offered());

// A game keeps the number that it had at the first tap, so that the same game from another phone is noticed and a
// ruling cannot slip another line under it. Once the list has moved further, that tap was a stray one.
export function turn() {
  const [begun, live] = [pad.choice.turn, pad.turn];
  if (!begun) return live;
  const justTaken = (live?.number ?? begun.games + 1) === begun.number + 1;
  return justTaken || (live?.line && live.number !== begun.number) ? begun : live;
}

export function announced() {
  const { game, matadors, announcement, bid } = pad.choice;
  return { game, ...(isNull() ? {} : { matadors }), ...announcements()[announcement], ...(bid > 18 ? { bid } : {}) };
}

export const played = (won) => ({ ...announced(), ...tables.levels[pad.choice.level], won });

// The score if won and if lost. Undefined: the server has to say. Null: it cannot be.
export function scores() {
  const { game, announcement, level, bid } = pad.choice;
  const [won, lost] = offered()?.[announcement]?.[level] ?? [null, null];
  const overbid = lost !== null && bid > -lost / 2;
  return overbid
    ? { overbid, won: null, lost: tables.overbid[game]?.[tables.bids.indexOf(bid)] }
    : { overbid, won, lost };
}

export function choose(changes) {
  const choice = Object.assign(pad.choice, { turn: turn() }, changes);
  if (changes.game && !offered()) choice.matadors = null;
  if (!announcements()[choice.announcement]) choice.announcement = "none";
  if (isNull()) choice.level = "none";
  draw();
}

export function clear(choice = blank()) {
  pad.choice = choice;
  draw();
}

function key(content, pressed, changes, className = "") {
  const element = button(content, () => choose(changes), className);
  if (pressed !== null) element.setAttribute("aria-pressed", pressed);
  return element;
}

// Tapping an extra again takes it back.
const toggle = (field, value, text) =>
  key(text, pad.choice[field] === value, { [field]: pad.choice[field] === value ? "none" : value });

function matadorKeys() {
  const { game, matadors, announcement, all } = pad.choice;
  if (isNull())
    return Object.keys(announcements()).map((each) =>
      key(say(each === "none" ? "plain" : each), each === announcement, { announcement: each }),
    );
  const most = Math.max(...Object.keys(tables.games[game ?? "clubs"]));
  const counts = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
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
  $("more").setAttribute("aria-expanded", more);
  const name = (each) => say(each in tables.levels ? `announced_${each}` : each);
  const named = (table) => (isNull() ? [] : Object.keys(table).filter((each) => each !== "none"));
  fill(
    $("announcements"),
    named(tables.announcements).map((each) => toggle("announcement", each, name(each))),
  );
  fill(
    $("levels"),
    named(tables.levels).map((each) => toggle("level", each, say(each))),
  );
  $("bid").value = bid;
  $("by-count").disabled = !isComplete() || isNull();
}

function drawResults() {
  const { overbid, ...values } = scores();
  for (const result of ["won", "lost"]) {
    $(result).disabled = !isComplete() || values[result] === null;
    $(result).querySelector("b").textContent = values[result] ? signed(values[result]) : "";
  }
  $("lost").querySelector("span").textContent = say(overbid ? "overbid" : "lost");
  $("passed").disabled = $("call").disabled = pad.resting;
}

export function draw() {
  if (!turn()) return;
  const { number, games, dealer, players, barred } = turn();
  $("turn").textContent = say("turn", { number, games });
  $("dealer").textContent = say("dealer", { name: pad.names[dealer - 1] });
  const seatKey = (seat) =>
    Object.assign(key(pad.names[seat - 1], seat === pad.choice.declarer, { declarer: seat }), {
      value: seat,
      disabled: barred.includes(seat),
    });
  fill($("declarers"), [...players].sort().map(seatKey));
  for (const each of $("games").children) each.setAttribute("aria-pressed", each.value === pad.choice.game);
  $("matadors").classList.toggle("variants", isNull());
  fill($("matadors"), matadorKeys());
  drawExtras();
  drawResults();
}

// The game in words, until the server has explained it.
export function describe({ game, matadors, ending }) {
  if (ending === "passed") return say("passed");
  const early = tables.endings.find((each) => each.ending === ending)?.name;
  const count = matadors && `${say(matadors > 0 ? "with" : "without")} ${Math.abs(matadors)}`;
  return [[tables.names[game], count].filter(Boolean).join(" "), early].filter(Boolean).join(", ");
}

for (const each of $("games").children) each.onclick = () => choose({ game: each.value, all: false });
$("bid").append(...tables.bids.map((bid) => el("option", {}, String(bid))));
$("bid").onchange = () => choose({ bid: Number($("bid").value) });
$("more").onclick = () => choose({ more: !pad.choice.more });
