import assert from "node:assert/strict";
import { test } from "node:test";

import { lacking, ramschFacts, ramschOf, withDigit } from "../../tournaments/static/vorhand/game/ramsch.js";
import { roundAt } from "../../tournaments/static/vorhand/table/bock.js";
import { outlook, resembled, turnAt } from "../../tournaments/static/vorhand/table/outlook.js";
import { after, enter, HEARTS, listOf, OPEN, phoneWith, reply, undo } from "./lists.js";

// A table of three, so a round has three deals.
const rounds = {
  of_ramsch: false,
  has_bock: true,
  winning_points: 61,
  triggers: [
    { name: "sixty", facts: { declarer_points: 60, won: false } },
    { name: "Kontra", facts: { kontra: true, won: false } },
  ],
};
const hearts = (facts, score) => ({ ...HEARTS, facts: { game: "hearts", matadors: 1, ...facts }, score });
const LOST_KONTRA = hearts({ kontra: true, won: false }, -80);
const CALLED = hearts({ won: true, bock: true, rounds_called: 1 }, 40);
const TIE = { declarer: 1, facts: { ending: "ramsch", loser_points: 45, tied_with: [3] }, score: -45 };

const round = (state, line) => roundAt(rounds, state, turnAt(state, line));
const standing = (state, line) => [round(state, line).left, round(state, line).facts.bock];
const say = (facts, line) => (state) => ({ type: "said", turn: turnAt(state, line), facts });

test("a game that waits starts a round, and its undo ends it", () => {
  const state = phoneWith(listOf(), enter("a", LOST_KONTRA));
  assert.deepEqual(standing(state), [3, true]);
  assert.deepEqual(round(state).causes, [{ number: 1, name: "Kontra" }]);
  assert.deepEqual(standing(after(state, undo("a"))), [0, false]);
});

test("the count follows a correction by the desk, and ends with the list", () => {
  const state = phoneWith(listOf(["a", "b", "c", "d"]));
  assert.deepEqual(standing(after(state, reply(listOf(["a", "b", "c", { id: "d", ...LOST_KONTRA }])))), [2, true]);
});

test("a loss on 60 is known without the network, but not who won a game that ended early", () => {
  assert.deepEqual(standing(phoneWith(listOf(), enter("a", hearts({ declarer_points: 60 })))), [3, true]);
  const early = (facts) => round(phoneWith(listOf(), enter("a", hearts({ ending: "declarer_threw", ...facts }))));
  assert.deepEqual([early({ kontra: true }).unsure, early({}).unsure], [[1], []]);
});

test("a round by hand goes with the next game, and comes back with its undo", () => {
  const called = phoneWith(listOf(), say({ rounds_called: 1 }));
  assert.deepEqual(round(called).facts, { bock: true, rounds_called: 1 });
  const played = after(called, enter("a", CALLED));
  assert.deepEqual([round(played).left, round(played).facts], [2, { bock: true, rounds_called: 0 }]);
  assert.deepEqual(round(after(played, undo("a"))).facts, { bock: true, rounds_called: 1 });
  assert.deepEqual(standing(after(called, say({ rounds_called: 0 }))), [0, false]);
});

test("a phone that takes the pen asks about a round by hand, until it has gone on", () => {
  const taken = phoneWith(listOf(["a"]), () => ({ type: "tookPen", id: "pen" }));
  const asks = (...events) => round(after(taken, ...events)).mayMissCall;
  assert.deepEqual([asks(), asks(say({ rounds_called: 1 })), asks(enter("b"))], [true, false, false]);
  assert.equal(asks(reply(listOf(["a", "late"]))), true);
  assert.equal(round(phoneWith(listOf(), enter("a"), undo("a"))).mayMissCall, false);
});

test("an undo that the server did not carry out starts no second round", () => {
  const state = phoneWith(listOf(), say({ rounds_called: 1 }), enter("a", CALLED), undo("a"));
  assert.deepEqual(standing(after(state, reply(listOf([{ id: "a", ...CALLED }])))), [2, true]);
});

test("a round by hand waits while the game before it is entered again", () => {
  const undone = phoneWith(listOf(), enter("a"), say({ rounds_called: 1 }), undo("a"));
  assert.deepEqual(standing(undone), [0, false]);
  assert.deepEqual(standing(after(undone, enter("b"))), [3, true]);
});

test("the scorekeeper's word holds for one deal, which uses the round up like any other", () => {
  const state = phoneWith(listOf([{ id: "a", ...LOST_KONTRA }]), say({ bock: false }));
  assert.deepEqual([...standing(state), round(state).departs], [3, false, true]);
  assert.deepEqual(standing(after(state, enter("b"))), [2, true]);
});

test("what was said before another phone took the pen is forgotten", () => {
  const state = phoneWith(listOf(), say({ rounds_called: 1 }), reply(listOf(["a"], { pen: "other" })));
  assert.deepEqual(standing(state), [0, false]);
  assert.deepEqual(standing(after(state, { type: "tookPen", id: "pen" })), [0, false]);
});

test("a line that is held for the referee keeps its round, and is filled with it", () => {
  const facts = { bock: true, rounds_called: 1 };
  const call = (state) => ({ type: "called", id: "a", call: "c", at: 0, turn: turnAt(state), round: facts });
  assert.deepEqual(standing(phoneWith(listOf(), say({ rounds_called: 1 }), call)), [2, true]);
  const handedBack = phoneWith(listOf([{ id: "a", ...OPEN, facts }, "b"]));
  assert.deepEqual(round(handedBack, handedBack.list.games[0]).facts, facts);
});

test("a round of Ramsch doubles nothing", () => {
  const state = phoneWith(listOf([{ id: "a", ...LOST_KONTRA }]));
  const { left, facts } = roundAt({ ...rounds, of_ramsch: true }, state, turnAt(state));
  assert.deepEqual([left, facts.bock], [3, false]);
});

test("a tie costs each of its seats, and is the same deal whoever is named first", () => {
  assert.deepEqual(outlook(phoneWith(listOf(), enter("a", TIE))).points, [-45, 0, -45]);
  const state = phoneWith(listOf([{ id: "a", ...TIE }]));
  const alike = (tied_with) => resembled(state, turnAt(state), { declarer: 3, facts: { ...TIE.facts, tied_with } });
  assert.deepEqual([alike([1]).length, alike([2]).length], [1, 0]);
});

test("a wrong count is typed over, and a Durchmarsch leaves its points out", () => {
  assert.deepEqual(
    [[7, 4].reduce(withDigit), [7, 4, 6, 8].reduce(withDigit), [1, 2, 0].reduce(withDigit)],
    [74, 68, 120],
  );
  const tapped = { ...ramschOf({ ...TIE.facts, declarer: 1 }), durchmarsch: true };
  assert.equal(lacking({}, tapped), "ramschAlone");
  assert.deepEqual(ramschFacts({}, { ...tapped, seats: [3] }), { ending: "ramsch", declarer: 3, durchmarsch: true });
});
