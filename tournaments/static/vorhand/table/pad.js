// The table's pad: the keys for the deal in hand, with each seat's role and points.
import { blank, changed, offered } from "../game/choice.js";
import { $, $button, el, fill, say } from "../game/dom.js";
import { drawKeys, key, onKeys, tables } from "../game/keys.js";
import { turnOf } from "./outlook.js";
import { drawRound, roundFacts, roundInShort, sayBock } from "./round.js";

/** @type {{choice: Choice, turn: Turn | null, names: string[], points: number[], writable: boolean, resting: boolean}} */
export const pad = { choice: recalled(), turn: null, names: [], points: [], writable: false, resting: false };

export const turn = () => turnOf(pad.choice.turn, pad.turn);
/** @param {number} seat */
const mayDeclare = (seat) => turn()?.players.includes(seat) && !turn().barred.includes(seat);
export const isComplete = () => Boolean(mayDeclare(pad.choice.declarer) && offered(tables, pad.choice));

/** The taps, and the round that their deal lies in. */
export const chosen = () => ({ ...pad.choice, ...roundFacts(turn()) });

/** @param {Partial<Choice>} changes */
export function choose(changes) {
  if ("bock" in changes) return sayBock(turn(), changes.bock);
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
  const choice = { ...blank(), ...history.state?.choice };
  // The house may have changed since.
  return changed(tables, choice, tables.bids.includes(choice.bid) ? {} : { bid: blank().bid });
}

function remember() {
  const choice = JSON.stringify(pad.choice);
  if (choice !== JSON.stringify(history.state?.choice)) history.replaceState({ choice: pad.choice }, "");
}

/** @param {number} seat */
function roleOf(seat) {
  const { dealer, players, barred, seats } = turn();
  if (seats && !seats.includes(seat)) return "away";
  if (barred.includes(seat)) return "barred";
  if (seat === dealer) return "deals";
  if (seat === players[0]) return "forehand";
  return players.includes(seat) ? "" : "sitsOut";
}

/** @param {string} name @param {number} place */
function seatKey(name, place) {
  const [seat, role] = [place + 1, roleOf(place + 1)];
  const points = el("b", {}, String(pad.points[place] ?? "–").replace("-", "−"));
  const below = el("span", { className: "below" }, el("span", { className: role }, role && say(role)), " ", points);
  const content = [el("span", { className: "name" }, name), " ", below];
  const element = key(content, seat === pad.choice.declarer, { declarer: seat }, mayDeclare(seat) ? "" : "out");
  return Object.assign(element, { value: seat, disabled: !pad.writable || !mayDeclare(seat) });
}

export function draw() {
  remember();
  for (const id of ["passed", "call", "confirm"]) $button(id).disabled = pad.resting;
  drawRound($("pad").hidden ? null : turn(), pad.writable);
  if (!turn()) return;
  $("turn").textContent = say("turn", turn());
  $("declarers").dataset.seats = String(pad.names.length);
  fill($("declarers"), pad.names.map(seatKey));
  drawKeys(chosen(), isComplete(), roundInShort(turn()));
}

onKeys(choose);
