// What the page says around the pad: the last game, the network, the pen, and whatever was refused.

import { $, button, el, fill, notice, para, say, signed } from "../game/dom.js";
import { describe } from "../game/keys.js";
import { seatsOf } from "../game/ramsch.js";
import { inSuits } from "../game/suits.js";
import { drawComparison } from "./comparison.js";
import { link, tell } from "./link.js";
import { askAddress } from "./moving.js";
import { holdsPen } from "./outlook.js";
import { kept, newId, storage } from "./store.js";

/** @param {Game} game */
export function inWords({ declarer, facts, score, text, verdict }) {
  if (!(text || facts?.game || facts?.ending)) return say("stillOpen");
  const what = inSuits(text || describe(facts));
  if (!declarer) return what;
  const name = seatsOf(declarer, facts)
    .map((seat) => kept().list.names[seat - 1])
    .join(", ");
  const points = facts?.tied_with ? say("each", { score: signed(score) }) : score && signed(score);
  if (verdict?.calculation) return `${name} ${points}: ${inSuits(verdict.calculation)}`;
  return `${name}, ${what}, ${points || say("valueFollows")}`;
}

/** @param {Game} game */
export const numbered = (game) => `${say("line", game)}: ${inWords(game)}`;

/** @param {Entry} entry */
const entryInWords = (entry) => (entry.kind === "game" ? numbered(entry) : say(`entry_${entry.kind}`));

/** @param {Kept} state @param {Outlook} view @param {boolean} writable */
function drawLastGame({ last }, { games, next }, writable) {
  const isLatest = last && (last.next === next || (last.id && last.id === games.at(-1)?.id));
  if (isLatest && last.undone && games.every(({ id, state }) => id !== last.undone.id || state === "open")) {
    const words = [
      el("b", {}, `${say("line", last.undone)} ${say("undone")}`),
      el("p", {}, el("s", {}, inWords(last.undone))),
    ];
    return fill($("saved"), el("div", { className: "notice" }, words));
  }
  const written = games.filter(({ state }) => state !== "open");
  const own = isLatest && written.find(({ id }) => id === last.id);
  const game = own || written.filter(({ number }) => number < next).at(-1);
  if (!game) return fill($("saved"));
  const undo = () => tell({ type: "undone", id: newId(), game });
  const mayUndo = writable && own && !own.disputed && (own.waits || !own.official);
  const parts = [
    el("b", {}, `${say("line", game)} ${say(game.waits ? "waits" : "stored")} `),
    mayUndo && Object.assign(button(say("undo"), undo, "saves"), { value: game.id + game.corrections }),
    para(inWords(game)),
  ];
  fill($("saved"), el("div", { className: `notice ${game.waits ? "" : "good"}` }, parts));
}

/** @param {Kept} state @param {Outlook} view */
function drawNetwork({ list, waiting }, { games }) {
  const unsent = games.filter(({ waits }) => waits);
  $("no-network").hidden = link.online;
  $("points-legend").hidden = !link.online;
  if (link.online && !(unsent.length && (link.codeGone || !list.running))) return fill($("network"));
  const others = waiting.filter(({ kind }) => kind === "call" || kind === "confirm").map(entryInWords);
  const lines = [...unsent.map(numbered), ...others].map((text) => el("li", {}, text));
  const parts = [
    unsent.length && el("b", {}, say(unsent.length === 1 ? "waitingOne" : "waitingMany", { count: unsent.length })),
    !link.codeGone && para(link.online ? say("showDesk") : link.held || say("offline")),
    lines.length && el("ul", { className: "plain" }, lines),
    !link.online && button(say("moved"), askAddress, "quiet"),
  ];
  fill($("network"), notice("warn", parts));
}

/** @param {Entry} entry */
function refusedNotice(entry) {
  const dismiss = Object.assign(
    button(say("understood"), () => tell({ type: "dismissed", id: entry.id })),
    { value: entry.id },
  );
  return notice("bad", para(`${say("refused", { what: entryInWords(entry) })} ${entry.cause}`), dismiss);
}

/** @param {Kept} state */
function drawPen(state) {
  if (holdsPen(state) || state.list.locked || link.codeGone) return fill($("pen"));
  const take = button(say("takePen"), () => tell({ type: "tookPen", id: newId() }), "saves");
  fill($("pen"), notice(state.penLost ? "warn" : "", para(say(state.penLost ? "penLost" : "following")), take));
}

let refusals = 0;
/** @param {Kept} state */
function drawTrouble(state) {
  const { list, refused } = state;
  fill(
    $("trouble"),
    link.codeGone && notice("bad", say("codeGone")),
    !storage.works && notice("warn", say("noStorage")),
    list.locked && notice(list.confirmed ? "good" : "warn", list.locked),
    (list.excluded ?? []).map((text) => notice("bad", text)),
    drawComparison(state),
    refused.map(refusedNotice),
  );
  if (refused.length > refusals) $("trouble").scrollIntoView({ block: "nearest" });
  refusals = refused.length;
}

/** @param {Kept} state @param {Outlook} view @param {boolean} writable */
export function drawNotices(state, view, writable) {
  drawLastGame(state, view, writable);
  drawNetwork(state, view);
  drawPen(state);
  drawTrouble(state);
}
