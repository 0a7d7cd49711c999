// The table's page: whose turn it is, and what each key does.
import { played, scores } from "../game/choice.js";
import { $, answers, button, fill, notice, para, say } from "../game/dom.js";
import { swallowSecondTap } from "../game/double-tap.js";
import { tables } from "../game/keys.js";
import { switchSuits } from "../game/suits.js";
import { askToCall } from "./calling.js";
import { comparison } from "./comparison.js";
import { closingButton, dialog, show } from "./dialog.js";
import { takeGuideResult } from "./guide-result.js";
import { causes, link, start, tell } from "./link.js";
import { markSeen } from "./news.js";
import { drawNotices, numbered } from "./notices.js";
import { keepPage, renewPage } from "./offline.js";
import {
  dueLine,
  followsHandedBack,
  holdsPen,
  isHandedBack,
  outlook,
  resembled,
  turnAt,
  waitingOf,
} from "./outlook.js";
import { chosen, clear, draw, pad, rest, turn } from "./pad.js";
import { askFrom } from "./questions.js";
import { roundFacts } from "./round.js";
import { drawSheet } from "./sheet.js";
import { kept, newId } from "./store.js";

/**
 * The open line that the table chose to fill; null after "later".
 * @type {string | null | undefined}
 */
let filling;

/** The lines that were handed back when the table chose. Its choice does not hold for a later ruling. */
let choseAmong = "";

/** @param {Kept} state @param {Outlook} view */
function lineToFill(state, view) {
  if (choseAmong !== handedBack(view)) filling = undefined;
  return filling === undefined ? dueLine(state, view) : view.open.find(({ id }) => id === filling);
}

/** @param {Outlook} view */
const handedBack = ({ open }) => open.map((line) => (isHandedBack(line) ? line.id : "")).join("");

/**
 * Of games that are played again, only the first needs a notice: the pad goes on through the others.
 * @param {Outlook} view
 */
const worthNotice = ({ open }) => open.filter((line) => line.id === turn()?.line?.id || !followsHandedBack(open, line));

/** @param {Game} line */
function openLineNotice(line) {
  const isCurrent = line.id === turn()?.line?.id;
  const toggle = () => {
    filling = isCurrent ? null : line.id;
    choseAmong = handedBack(outlook(kept()));
    markSeen();
    clear();
    render();
    scrollTo(0, 0);
  };
  const cause = line.verdict?.status === "invalid" || line.verdict?.status === "continues" ? causes(line.verdict) : "";
  const key = Object.assign(button(say(isCurrent ? "fillLater" : "fill", line), toggle), { value: line.id });
  return notice("warn", para(`${say("openLine", line)} ${cause}`), key);
}

function render() {
  const state = kept();
  const { list, waiting } = state;
  const view = outlook(state);
  const isOpen = !list.locked && !link.codeGone;
  const writable = isOpen && holdsPen(state) && !waitingOf(state, "confirm").length;
  if (pad.writable && !writable) {
    dialog.close();
    clear();
    scrollTo(0, 0);
  }
  // The table sees both lists before it goes on, so a game that it had begun comes after all that they hold.
  if (comparison.open) pad.choice.turn = null;
  const live = turnAt(state, writable ? lineToFill(state, view) : undefined);
  Object.assign(pad, { writable, turn: live, names: list.names, points: view.points });
  $("pad").hidden = !isOpen || !turn();
  $("choosing").hidden = $("early").hidden = $("confirm-early").hidden = !writable || !turn();
  $("passed").hidden = $("early").hidden;
  $("rare").hidden = $("list-actions").hidden = !writable;
  $("finish").hidden = Boolean(turn()) && !list.confirmed && !list.closed;
  $("confirming").hidden = !writable || waiting.length > 0;
  $("totals-follow").hidden = !view.games.some(({ waits }) => waits);
  draw();
  drawNotices(state, view, writable);
  fill($("open-lines"), writable && worthNotice(view).map(openLineNotice));
  fill(
    $("doubts"),
    list.warnings.map((text) => para(text, "notice warn")),
  );
  drawSheet(list, !$("finish").hidden && Boolean($("totals-follow").hidden));
}

const DOUBLE_TAP = 700;
// One tap enters a passed deal, and a second one comes late from somebody who is not sure of the first.
const UNSURE_TAP = 2000;

/** @param {Turn} at @param {Facts} [facts] */
function writing(at, facts) {
  filling = undefined;
  markSeen();
  rest(facts?.ending === "passed" ? UNSURE_TAP : DOUBLE_TAP);
  clear();
  return { id: newId(), at: Date.now(), turn: at };
}

/** @param {Draft} draft @param {number} [score] */
function save({ turn: at, declarer, facts }, score) {
  const write = () => {
    tell({ type: "entered", ...writing(at, facts), declarer, facts, score });
    $("saved").scrollIntoView({ block: "nearest" });
  };
  const alike = resembled(kept(), at, { declarer, facts });
  if (!alike.length) return write();
  const choices = [closingButton(say("sameDeal"), () => clear()), closingButton(say("newDeal", at), write)];
  show(say("alreadyThere"), [...alike.map((game) => para(numbered(game), "notice")), answers(choices)]);
}

/** @param {Facts} facts @returns {Draft} */
const draftWith = (facts, declarer = pad.choice.declarer) => ({ turn: turn(), declarer, facts });

/** @param {boolean} won */
function result(won) {
  const score = scores(tables, chosen())[won ? "won" : "lost"];
  if (score === undefined) askFrom("charge", save, { won });
  else save(draftWith(played(tables, chosen(), won)), score);
}

/** @type {import("./calling.js").Call} */
function call(told, game, at = turn()) {
  const round = tables.rounds && !game ? roundFacts(at) : undefined;
  tell({ type: "called", ...writing(at), call: newId(), game, told, round });
}

function confirmList() {
  const { list, waiting } = kept();
  if (waiting.length || !link.online) return show(say("confirmOffline"), [], { closing: "close" });
  const confirmed = () => {
    tell({ type: "confirmed", id: newId(), version: list.version });
    scrollTo(0, 0);
  };
  const short = turn() && say("confirmEarly", { count: list.next_number - 1, games: list.planned_games });
  const warnings = [short, ...list.warnings].filter(Boolean).map((text) => para(text, "notice warn"));
  if (warnings.length) show(say("confirmSure"), [...warnings, closingButton(say("confirmAnyway"), confirmed)]);
  else confirmed();
}

$("won").onclick = () => result(true);
$("lost").onclick = () => result(false);
$("passed").onclick = () => save(draftWith({ ending: "passed", ...roundFacts(turn()) }, null), 0);
$("ramsch")?.addEventListener("click", () => askFrom("ramsch", save));
$("by-count").onclick = () => askFrom("count", save);
$("early").onclick = () => askFrom("how", save);
$("call").onclick = () => askToCall(call);
$("confirm").onclick = $("confirm-early").onclick = confirmList;
$("suits").onclick = () => {
  switchSuits();
  render();
  scrollTo(0, 0);
};
addEventListener("click", swallowSecondTap, true);

link.changed = render;
link.answered = () => renewPage(kept().list.stamp, () => !dialog.open && !comparison.open);
start();
keepPage();
takeGuideResult(save, call);
