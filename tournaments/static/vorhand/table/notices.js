// What the page says around the pad: the saved line, the network, and whatever needs the table's decision.
import { $, button, el, fill, notice, para, say, signed } from "./dom.js";
import { link, resend, resolve, undo, unsent } from "./outbox.js";
import { describe } from "./pad.js";
import { answers, show } from "./questions.js";
import { carryTo, keep, kept } from "./store.js";

/** @param {Entry} game */
export function inWords(game) {
  if (game.kind === "call") return say("called");
  if (game.kind === "undo") return say("undo");
  const what = game.text || describe(game.facts);
  if (!game.declarer) return what;
  return `${link.list.names[game.declarer - 1]}, ${what}, ${game.score ? signed(game.score) : say("valueFollows")}`;
}

/** @param {Entry} game */
export const numbered = (game) => (game.number ? `${say("line", game)}: ${inWords(game)}` : inWords(game));

/** @param {Parameters<typeof keep>[0]} change */
function edit(change) {
  keep(change);
  link.changed();
}

/** @param {number} nextNumber */
function drawSaved(nextNumber) {
  const { last, waiting } = kept();
  const pending = last && waiting.find(({ id }) => id === last.id);
  const stored = last && link.list.games.find(({ id, state }) => id === last.id && state !== "open");
  const game = stored ?? pending;
  if (!game) return fill($("saved"));
  const isSafe = Boolean(stored || pending.sent);
  const canUndo = !link.list.locked && !last.filled && game.number === nextNumber - 1 && !game.disputed && !game.ruled;
  const state = el("b", {}, `${say("line", game)} ${say(isSafe ? "stored" : "waits")} `);
  const calculation = stored?.verdict.calculation;
  const text = para(
    calculation ? `${link.list.names[game.declarer - 1]} ${signed(game.score)}: ${calculation}` : inWords(game),
  );
  const undoing =
    canUndo &&
    Object.assign(
      button(say("undo"), () => undo(game)),
      { value: game.id },
    );
  fill($("saved"), el("div", { className: `notice ${isSafe ? "good" : ""}` }, state, undoing, text));
}

function askAddress() {
  const input = el("input", { id: "address", required: true, inputMode: "url", autocapitalize: "none" });
  const form = el(
    "form",
    { className: "stack" },
    el("label", { htmlFor: "address" }, say("movedField")),
    input,
    el("button", { className: "primary" }, say("next")),
  );
  input.oninput = () => input.setCustomValidity("");
  form.onsubmit = (event) => {
    event.preventDefault();
    const typed = input.value.trim();
    try {
      location.href = carryTo(new URL(/^https?:\/\//.test(typed) ? typed : `http://${typed}`).origin);
    } catch {
      input.setCustomValidity(say("movedInvalid"));
      input.reportValidity();
    }
  };
  show(say("movedTitle"), form);
}

function drawNetwork() {
  const waiting = unsent().filter(({ kind }) => kind !== "undo");
  const stuck = !link.online || link.codeGone || link.list.locked || link.conflict || kept().missing.length;
  if (link.online && !(stuck && waiting.length)) return fill($("network"));
  const count =
    waiting.length && el("b", {}, say(waiting.length === 1 ? "waitingOne" : "waitingMany", { count: waiting.length }));
  const lines = el(
    "ul",
    { className: "plain" },
    waiting.map((entry) => el("li", {}, numbered(entry))),
  );
  const [cause, way] = link.online
    ? []
    : [para(link.held || say("offline")), button(say("moved"), askAddress, "quiet")];
  fill($("network"), notice("warn", count, cause, waiting.length && lines, way));
}

/** @param {typeof link.conflict} conflict */
function conflictNotice({ mine, theirs }) {
  const choices = [
    button(say("keepTheirs", { game: theirs.state === "open" ? say("openLine", theirs) : inWords(theirs) }), () =>
      resolve("theirs"),
    ),
    button(say("keepMine", { game: inWords(mine) }), () => resolve("mine")),
    button(say("keepBoth"), () => resolve("both")),
  ];
  return notice("warn", para(say("conflict", mine)), answers(choices));
}

/** @param {Entry[]} missing */
function missingNotice(missing) {
  const discard = () => confirm(say("discardSure")) && edit((now) => (now.missing = []));
  const choices = el(
    "div",
    { className: "row" },
    button(say("resend"), resend, "primary"),
    button(say("discard"), discard, "quiet"),
  );
  return notice("warn", para(say("missing", { count: missing.length })), choices);
}

/** @param {Entry} entry */
function refusedNotice(entry) {
  const dismiss = () => edit((now) => (now.refused = now.refused.filter(({ key }) => key !== entry.key)));
  return notice(
    "bad",
    para(`${say("refused", { game: numbered(entry) })} ${entry.cause}`),
    button(say("understood"), dismiss),
  );
}

function drawTrouble() {
  const { missing, refused } = kept();
  fill(
    $("trouble"),
    link.codeGone && notice("bad", say("codeGone")),
    link.list.locked && notice(link.list.confirmed ? "good" : "warn", link.list.locked),
    link.conflict && conflictNotice(link.conflict),
    missing.length && missingNotice(missing),
    refused.map(refusedNotice),
  );
}

/** @param {number} nextNumber */
export function drawNotices(nextNumber) {
  drawSaved(nextNumber);
  drawNetwork();
  drawTrouble();
}
