// The keys inside a form: they fill its hidden `declarer` and `facts`. See `lists/views/games/keys.py`.
import { beyondKeys, blank, changed, choiceOf, inRound, isNull, offered, scores } from "./choice.js";
import { $, $button, button, el, embedded, fill, para, resting, say } from "./dom.js";
import { swallowSecondTap } from "./double-tap.js";
import { describe, drawKeys, key, onKeys, tables } from "./keys.js";
import { question } from "./question.js";
import { seatsOf } from "./ramsch.js";
import { steps } from "./steps.js";
import { inSuits } from "./suits.js";
import { showVerdict } from "./verdict.js";
import { END, endingOf, gameOf, hasGame, isOverbidNull, nodeAt, onward, startOf } from "./walk.js";

/** @type {GivenGame} */
const given = embedded("given-game");
const { players, hands, ending, known } = given;
const form = $("game-keys").closest("form");
/** @param {string} name */
const hidden = (name) => /** @type {HTMLInputElement} */ ($("game-keys").querySelector(`[name=${name}]`));

/** @param {Choice} choice */
const isWhole = (choice) => Boolean(offered(tables, choice)) && (!players.length || choice.declarer !== null);

/**
 * The first question about an outcome under this contract. Its answers hold for as long as this stays the same.
 * @param {Choice} choice @param {Facts} outcome
 */
function branchOf(choice, outcome) {
  const early = endingOf(tables, outcome);
  return early ? startOf(tables, choice, early) : END;
}

/** @param {Choice} choice @returns {Position} */
function firstQuestion(choice) {
  const walk = { tables, choice, players, known };
  const asksWho = players.length && choice.declarer === null && ending !== "passed";
  const facts = { ending, ...(choice.declarer !== null && { declarer: choice.declarer }) };
  return onward(walk, { name: asksWho ? "who" : (branchOf(choice, facts) ?? END), facts });
}

/** @param {Facts} facts @param {number | null} seat @returns {FormState} */
function opening(facts, seat) {
  const declarer = players.some(([each]) => each === seat) ? seat : null;
  const choice = { ...choiceOf(tables, facts, !ending), declarer };
  // A bar keeps nobody out of a Ramsch.
  const named = facts.ending === "ramsch" ? { declarer: seat } : { declarer, bid: facts.bid };
  const outcome = { ...beyondKeys(tables, facts), ...(!hasGame(tables, facts) && named) };
  const asksAtOnce = ending && (!hasGame(tables, { ending }) || offered(tables, choice));
  const at = asksAtOnce ? firstQuestion(choice) : null;
  // The calculator brings answers from under another book, which may have asked less.
  const branch = given.compares && endingOf(tables, outcome) ? null : branchOf(choice, outcome);
  return { choice, outcome, branch, at, typed: { ...facts, ...named }, depth: 0 };
}

const trail = steps(JSON.stringify(given), opening(given.facts, given.declarer), draw);

/** @param {Facts} outcome */
const isTicked = (outcome) => !outcome.ending && !("declarer_points" in outcome || "declarer_tricks" in outcome);

/** What the form says now. A fact counts only while its key or its line is on the page. */
function game() {
  const { choice } = trail.state;
  const { outcome } = answered();
  const { charged_as, ...rest } = outcome;
  const ticks = isTicked(outcome) && tables.levels[choice.level];
  const charge = hasGame(tables, outcome) && isOverbidNull(tables, choice) && { charged_as };
  const possible = hasGame(tables, outcome) && { schwarz_possible: choice.possible };
  return gameOf(tables, choice, { ...rest, ...ticks, ...charge, ...possible });
}

/** @param {Facts} [said] what need not be asked again @returns {Walk} */
const walking = (said = {}) => ({
  tables,
  choice: trail.state.choice,
  players,
  hands,
  known: ending ? known : said,
});

/** @param {Position} at Only a page that writes the game needs to stop where it goes on. */
const isOver = (at) => at.name === END || Boolean((ending || given.compares) && nodeAt(walking(), at).continues);

/**
 * The answers that hold for the present contract, and a question that it has raised. Those that it does not ask for
 * are kept aside, so that a wrong tap loses nothing.
 * @returns {{outcome: Facts, open?: Position}}
 */
function answered() {
  const { choice, outcome, branch } = trail.state;
  const start = branchOf(choice, outcome);
  const isReady = !hasGame(tables, outcome) || offered(tables, choice);
  if (!isReady || !start || (isTicked(outcome) && !("won" in outcome))) return { outcome };
  const { ending, declarer, other_reading } = outcome;
  const anew = { name: start, facts: { ending, declarer, other_reading } };
  const known = { schwarz_possible: choice.possible ?? undefined, ...outcome };
  const at = onward(walking(known), start === branch ? { name: END, facts: outcome } : anew);
  return isOver(at) ? { outcome: at.facts } : { outcome, open: at };
}

/** @param {ReturnType<typeof gameOf>} game */
function write({ declarer, facts }) {
  hidden("declarer").value = String(declarer ?? "");
  hidden("facts").value = JSON.stringify(facts);
}

/** @param {Facts} answers @returns {Partial<FormState>} */
function settled({ schwarz_possible, ...answers }) {
  const outcome = Object.fromEntries(Object.entries(answers).filter(([, value]) => value !== null));
  const possible = /** @type {boolean} */ (schwarz_possible) ?? trail.state.choice.possible;
  const choice = changed(tables, trail.state.choice, { possible, ...(!isTicked(outcome) && { level: "none" }) });
  return { choice, outcome, branch: branchOf(choice, outcome), at: null };
}

/** @param {Position} at */
function go(at) {
  if (!isOver(at)) return trail.forward({ at });
  if (!$("send")) return trail.unwind(settled(at.facts));
  const { choice } = trail.state;
  const { charged_as, ...rest } = beyondKeys(tables, { ...known, ending });
  const ticks = !ending && isTicked(at.facts) && tables.levels[choice.level];
  write(gameOf(tables, choice, { ...rest, ...ticks, ...at.facts }));
  $("send").click();
}

/** @param {Partial<Choice>} changes */
function choose(changes) {
  const { choice: before, outcome } = trail.state;
  const choice = changed(tables, before, changes);
  if (Object.keys(inRound(changes)).length) return trail.change({ choice });
  const byCount = !outcome.ending && !isTicked(outcome);
  const contradicts =
    !hasGame(tables, outcome) ||
    (choice.level !== "none" && !isTicked(outcome)) ||
    (byCount && isNull(choice) !== isNull(before));
  trail.change({ choice, ...(contradicts && { outcome: {}, branch: END }) });
}

/** @param {Facts} facts */
function told(facts) {
  /** @param {string} field */
  const value = (field) => {
    const fact = /** @type {Facts} */ (facts[field]);
    if (field === "charged_as") return inSuits(describe(fact));
    return typeof fact === "boolean" ? say(fact ? "yes" : "no") : field === "claimed" ? say(String(fact)) : fact;
  };
  const fields = Object.keys(tables.fields).filter((field) => facts[field] !== undefined);
  const lines = fields.map((field) => el("li", {}, `${tables.fields[field]}: ${value(field)}`));
  const name = endingOf(tables, facts)?.name;
  if (!name && !lines.length) return null;
  const askAgain = () => {
    const { choice, outcome } = trail.state;
    const { ending, declarer } = outcome;
    go(onward(walking(), { name: branchOf(choice, outcome) ?? "how", facts: { ending, declarer } }));
  };
  const again = name && button(say("changeAnswers"), askAgain, "quiet");
  return el("div", { className: "notice" }, name && el("b", {}, name), el("ul", { className: "plain" }, lines), again);
}

/** @param {ReturnType<typeof gameOf>} game */
function withoutGame({ declarer, facts }) {
  const names = (facts.ending === "ramsch" ? hands : players)
    .filter(([seat]) => seatsOf(declarer, facts).includes(seat))
    .map(([, name]) => name)
    .join(", ");
  if (!names) return null;
  return facts.ending === "ramsch"
    ? para(`${names}: ${describe(facts)}`, "notice")
    : para(`${tables.who_left} ${names}`);
}

function calledRound() {
  const { rounds_called } = trail.state.choice;
  if (!rounds_called) return null;
  const takeBack = button(say("roundBack"), () => choose({ rounds_called: rounds_called - 1 }), "quiet saves");
  return el(
    "div",
    { className: "notice" },
    para(say("roundBefore")),
    Object.assign(takeBack, { value: rounds_called }),
  );
}

function drawOutcome() {
  const { choice, outcome } = trail.state;
  const { overbid } = scores(tables, choice);
  const ticked = isTicked(outcome) && "won" in outcome;
  const pressed = {
    won: ticked && outcome.won && !overbid,
    lost: ticked && (!outcome.won || overbid),
    passed: outcome.ending === "passed",
    "by-count": !outcome.ending && !isTicked(outcome),
    ramsch: outcome.ending === "ramsch",
    early: outcome.ending && !["passed", "ramsch"].includes(outcome.ending),
  };
  for (const [id, isPressed] of Object.entries(pressed))
    $(id)?.setAttribute("aria-pressed", String(Boolean(isPressed)));
  const now = game();
  write(now);
  if (!$("verdict")) return;
  const { open } = answered();
  const isSaid = Object.values(pressed).some(Boolean) && (!hasGame(tables, outcome) || offered(tables, choice));
  const asks = open && [para(say("oneMore"), "notice warn"), button(say("next"), () => go(answered().open), "primary")];
  fill($("told"), !hasGame(tables, outcome) && withoutGame(now), told(now.facts), calledRound(), asks);
  showVerdict(isSaid && !open ? now.facts : null, (other_reading) =>
    trail.change({ outcome: { ...trail.state.outcome, other_reading: other_reading || undefined } }),
  );
}

function contractLine() {
  const { choice, at } = trail.state;
  if (at.name === "ramsch" || !hasGame(tables, at.facts) || !offered(tables, choice)) return null;
  const { declarer, facts } = gameOf(tables, choice, { declarer: at.facts.declarer });
  const name = players.find(([seat]) => seat === declarer)?.[1];
  const words = [name, inSuits(describe(facts)), facts.bid && say("bidTo", facts)].filter(Boolean).join(", ");
  const change = () => trail.forward({ at: null, choice: { ...choice, declarer } });
  return el("div", { className: "contract" }, para(words), ending && button(say("change"), change, "quiet"));
}

function drawQuestion() {
  const { at, typed, outcome, choice, depth } = trail.state;
  const earlier = ending ? {} : { schwarz_possible: choice.possible ?? undefined, ...outcome };
  const shown = isOver(at)
    ? { title: "", body: [], onward: button(say("next"), () => go(at), "primary saves") }
    : question(walking(), at, go, typed, earlier);
  const heading = shown.title && el("h2", { tabIndex: -1 }, shown.title);
  const ways = [
    depth && button(say("back"), () => history.back(), "saves"),
    !ending && button(say("cancel"), () => trail.unwind({}), "quiet saves"),
    shown.onward,
  ];
  const rest = resting(contractLine(), heading, shown.body, el("div", { className: "row spread" }, ways));
  $("question").replaceChildren(rest);
  if (depth && heading) heading.focus({ preventScroll: true });
  $("question").scrollIntoView({ block: "nearest" });
}

function draw() {
  const { at, choice, outcome } = trail.state;
  const wasAsking = !$("question").hidden;
  $("question").hidden = !at;
  $("keys").hidden = Boolean(at);
  if (at) return drawQuestion();
  $("question").replaceChildren();
  const shown = ending || hasGame(tables, outcome) ? choice : { ...blank(), ...inRound(choice) };
  fill(
    $("declarers"),
    players.map(([declarer, name]) =>
      Object.assign(key(name, declarer === shown.declarer, { declarer }), { value: declarer }),
    ),
  );
  drawKeys(shown, isWhole(shown));
  if (ending) $button("onward").disabled = !isWhole(choice);
  else drawOutcome();
  if (!wasAsking) return;
  $(ending ? "onward" : outcome.ending === "ramsch" ? "ramsch" : "early")?.focus();
  $("told")?.scrollIntoView({ block: "nearest" });
}

onKeys(choose);
if (ending) $("onward").onclick = () => go(firstQuestion(trail.state.choice));
else {
  /** @param {string} name @param {Facts} facts */
  const begin = (name, facts = {}) => go(onward(walking(), { name, facts }));
  $("won").onclick = () => begin(END, { won: true });
  $("lost").onclick = () => begin(END, { won: false });
  $("passed").onclick = () => begin(END, { ending: "passed" });
  $("ramsch")?.addEventListener("click", () => begin("ramsch"));
  $("by-count").onclick = () => begin("count");
  $("early").onclick = () => begin("how");
  form.addEventListener("submit", (event) => {
    const open = trail.state.at ?? answered().open;
    if (!open || $("send") || given.compares) return;
    event.preventDefault();
    if (!trail.state.at) go(open);
  });
  // What was sent comes back after an ended login.
  $("game-keys").addEventListener("vorhand:restored", () => {
    const { value } = hidden("declarer");
    trail.change(opening(JSON.parse(hidden("facts").value), value ? Number(value) : null));
  });
}
$("question").addEventListener("input", trail.keep);
addEventListener("click", swallowSecondTap, true);
trail.change({});
