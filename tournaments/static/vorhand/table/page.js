// The table's page: whose turn it is, and what each key does.
import { announced, played, scores } from "./choice.js";
import { $, $button, button, fill, notice, para, say } from "./dom.js";
import { drawNotices, numbered } from "./notices.js";
import { keepPage, renewPage } from "./offline.js";
import { ask, causes, link, noReply, post, start, sync, unsent } from "./outbox.js";
import { clear, draw, isComplete, pad, tables, turn } from "./pad.js";
import { answers, closingFirst, dialog, show, walk } from "./questions.js";
import { keep, kept, newId, takeCarried } from "./store.js";

const DOUBLE_TAP = 700;
/**
 * The open line that the table chose to fill; null after "later".
 * @type {string | null | undefined}
 */
let filling;
/** @type {Choice | undefined} */
let lastChoice;

// The list as it will be once all that waits has arrived.
function outlook() {
  const { waiting, missing } = kept();
  const undone = waiting.filter(({ kind }) => kind === "undo").map(({ id }) => id);
  const games = link.list.games.filter(({ id }) => !undone.includes(id));
  const taken = [...missing, ...waiting]
    .filter(({ kind, game }) => kind === "game" || (kind === "call" && !game))
    .map(({ number }) => number);
  const next = Math.max(
    link.list.next_number - (link.list.games.length - games.length),
    ...taken.map((number) => number + 1),
  );
  const open = games.filter(({ state, disputed, number }) => state === "open" && !disputed && !taken.includes(number));
  return { next, open, games };
}

/** @param {ReturnType<typeof outlook>} view @returns {Turn | null} */
function currentTurn({ next, open }) {
  // After a ruling on the game in hand, that game is what the table enters next.
  const line = open.find(({ id, number, ruled }) =>
    filling === undefined ? ruled && number === next - 1 : id === filling,
  );
  const number = line?.number ?? next;
  const games = link.list.planned_games;
  return number > games ? null : { number, games, line, barred: line?.barred ?? [], ...link.list.deals[number - 1] };
}

/** @param {Game} line */
function openLineNotice(line) {
  const isCurrent = line.id === pad.turn?.line?.id;
  const toggle = () => {
    filling = isCurrent ? null : line.id;
    clear();
    render();
    scrollTo(0, 0);
  };
  const cause = line.verdict?.status === "invalid" || line.verdict?.status === "continues" ? causes(line.verdict) : "";
  return notice(
    "warn",
    para(`${say("openLine", line)} ${cause}`),
    button(say(isCurrent ? "fillLater" : "fill", line), toggle),
  );
}

/** @type {string | null} */
let shownVersion;
function drawSheet() {
  if (shownVersion === link.list.version) return;
  shownVersion = link.list.version;
  $("sheet").innerHTML = link.list.sheet;
  htmx.ajax("GET", $("table").dataset.cases, { source: "#cases", target: "#cases" }).catch(() => {
    shownVersion = null;
  });
}

function render() {
  const view = outlook();
  const writable = !link.list.locked && !link.codeGone;
  Object.assign(pad, { turn: currentTurn(view), names: link.list.names });
  $("pad").hidden = $("early").hidden = !writable || !turn();
  $("rare").hidden = $("list-actions").hidden = !writable;
  $("finish").hidden = !writable || Boolean(turn());
  $("confirm-early").hidden = !turn();
  $("call-earlier").hidden = view.next === 1;
  draw();
  drawNotices(view.next);
  fill($("open-lines"), writable && view.open.map(openLineNotice));
  drawSheet();
}

// For a moment the keys that need no choice rest, so that a double tap counts once.
function rest() {
  pad.resting = true;
  $button("call").disabled = true;
  setTimeout(() => {
    pad.resting = $button("call").disabled = false;
    draw();
  }, DOUBLE_TAP);
}

/** @param {Game} game @param {number} [score] */
function save({ number, declarer, facts }, score) {
  const id = newId();
  keep((now) => (now.last = { id, filled: Boolean(turn().line) }));
  [lastChoice, filling] = [pad.choice, undefined];
  rest();
  clear();
  post({ kind: "game", id, number, declarer, facts, score });
  $("saved").scrollIntoView({ block: "nearest" });
}

/** @param {Facts} facts */
const gameWith = (facts, declarer = pad.choice.declarer) => ({ number: turn().number, declarer, facts });

/** @param {boolean} won */
function result(won) {
  const score = scores(tables, pad.choice)[won ? "won" : "lost"];
  if (score === undefined) walk("charge", gameWith(played(tables, pad.choice, won)), save);
  else save(gameWith(played(tables, pad.choice, won)), score);
}

function endedEarly() {
  /** @param {Ending} each */
  const firstNode = (each) => (each.needs_game && pad.choice.game === "null" ? each.start_null : each.start);
  /** @param {Ending} each */
  const begin = (each) =>
    each.needs_game
      ? walk(firstNode(each), gameWith({ ...announced(tables, pad.choice), ending: each.ending }), save, endedEarly)
      : askLeaver(each);
  const possible = tables.endings.filter((each) => firstNode(each) !== null && (isComplete() || !each.needs_game));
  show(say("howEnded"), [
    !isComplete() && para(say("gameFirst"), "notice warn"),
    answers(possible.map((each) => button(each.name, () => begin(each)))),
  ]);
}

/** @param {Pick<Ending, "ending" | "start">} how */
function askLeaver({ ending, start }) {
  /** @param {number} seat */
  const leaver = (seat) =>
    button(pad.names[seat - 1], () =>
      walk(start, gameWith({ ending }, seat), save, () => askLeaver({ ending, start })),
    );
  show(say("whoLeft"), answers([...turn().players].sort().map(leaver)), { back: endedEarly });
}

/** @param {Game} [game] */
function call(game) {
  const number = game?.number ?? turn().number;
  rest();
  clear();
  post({ kind: "call", id: newId(), number, game: game?.id ?? null });
}

function callAboutEarlier() {
  const games = [...outlook().games, ...unsent().filter(({ kind }) => kind === "game")].reverse();
  show(
    say("whichGame"),
    answers(
      games.map((game) =>
        button(
          game.state === "open" ? say("line", game) : numbered(game),
          closingFirst(() => call(game)),
        ),
      ),
    ),
  );
}

async function confirmList() {
  const path = `${$("table").dataset.api}/confirmation`;
  const reply = unsent().length ? null : await ask("POST", path).catch(noReply);
  if (reply?.status !== 204)
    return show(reply?.data ? causes(reply.data) : say("confirmOffline"), [], { closing: "close" });
  await sync();
  scrollTo(0, 0);
}

$("won").onclick = () => result(true);
$("lost").onclick = () => result(false);
$("passed").onclick = () => save(gameWith({ ending: "passed" }, null), 0);
$("by-count").onclick = () => walk("count", gameWith(announced(tables, pad.choice)), save);
$("early").onclick = endedEarly;
$("call").onclick = () => (turn() ? call(turn().line) : callAboutEarlier());
$("call-earlier").onclick = callAboutEarlier;
$("confirm").onclick = () => pad.resting || confirmList();
$("confirm-early").onclick = () =>
  confirm(say("confirmEarly", { count: outlook().next - 1, games: link.list.planned_games })) && confirmList();

/**
 * Saving moves things on the screen, so the second half of a double tap could land on another key.
 * @type {MouseEvent | null}
 */
let savingTap;
/** @param {MouseEvent} event */
function swallowSecondTap(event) {
  const isSecond = savingTap && event.timeStamp - savingTap.timeStamp < DOUBLE_TAP / 2;
  if (
    isSecond &&
    event.detail &&
    Math.hypot(event.screenX - savingTap.screenX, event.screenY - savingTap.screenY) < 30
  ) {
    event.stopPropagation();
    event.preventDefault();
  } else
    savingTap = /** @type {Element} */ (event.target).closest("#won, #lost, #passed, #call, #saved button") && event;
}
addEventListener("click", swallowSecondTap, true);

// Without the network this page could not come back, so it does not leave.
addEventListener("beforeunload", (event) => link.online || dialog.open || event.preventDefault());

link.changed = render;
link.refused = () => lastChoice && clear({ ...lastChoice, turn: null });
link.answered = ({ stamp }) => renewPage(stamp, () => !dialog.open);
takeCarried();
start();
keepPage();
