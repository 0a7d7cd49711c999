import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { holdsPen, openQuestion, outlook, resembled, turnAt } from "../../tournaments/static/vorhand/table/outlook.js";
import { after, enter, GRAND, HEARTS, ids, listOf, OPEN, onSecondList, phoneWith, reply, undo } from "./lists.js";

const numbered = (state) => outlook(state).games.map(({ number, id }) => `${number} ${id}`);
const load = (list) => ({ type: "loaded", list: { ...list, version: "2000" } });
const question = { key: "k", games: "s", adds: { both: 2, stands: 0 } };
const answer = { type: "answered", id: "answer", question, choice: "both" };

describe("the list on the phone", () => {
  test("has the games that wait at its end, and in the players' points", () => {
    const state = phoneWith(listOf(["x"]), enter("a", GRAND), enter("b"));
    assert.deepEqual(numbered(state), ["1 x", "2 a", "3 b"]);
    assert.deepEqual(outlook(state).points, [0, 40, -96]);
  });

  test("makes up no points for a seat that is known only by its total", () => {
    const seats = [null, null, 0].map((points, place) => ({ seat: place + 1, points }));
    const state = phoneWith(listOf([], { seats }), enter("a"), enter("b", GRAND));
    assert.deepEqual(outlook(state).points, [null, null, -96]);
  });

  test("shows a game once that has arrived although its reply has not", () => {
    const state = phoneWith(listOf(), enter("a"), load(listOf(["a"])));
    assert.deepEqual([numbered(state), outlook(state).points], [["1 a"], [0, 20, 0]]);
  });

  test("loses an undone game at once, whether it waits or not", () => {
    for (const state of [phoneWith(listOf(), enter("a"), undo("a")), phoneWith(listOf(["a"]), undo("a"))]) {
      const { games, next, points } = outlook(state);
      assert.deepEqual([games, next, points], [[], 1, [0, 0, 0]]);
    }
  });

  test("closes the gap of an undone game that is no longer the last", () => {
    const state = phoneWith(listOf(["a"]), undo("a"), load(listOf(["a", "x"])), enter("b"));
    assert.deepEqual(numbered(state), ["1 x", "2 b"]);
  });

  test("keeps a struck game that a restore has brought back, as that is a question", () => {
    assert.deepEqual(numbered(phoneWith(listOf([], { gone: ["a"] }), reply(listOf(["a"])))), ["1 a"]);
  });

  test("fills an open line in its place, and opens it again on an undo", () => {
    const list = listOf([{ id: "line", ...OPEN }, "x"]);
    const filled = phoneWith(list, enter("a", GRAND, list.games[0]));
    assert.deepEqual([numbered(filled), outlook(filled).open, outlook(filled).next], [["1 a", "2 x"], [], 3]);
    const { open, next, points } = outlook(after(filled, undo("a")));
    assert.deepEqual([open.map(({ number }) => number), next, points], [[1], 3, [0, 20, 0]]);
  });

  test("does not offer a line for filling once the referee is called to it", () => {
    const list = listOf([{ id: "line", ...OPEN }]);
    assert.deepEqual(outlook(phoneWith(list, { type: "called", call: "call", game: list.games[0] })).open, []);
  });
});

describe("the turn", () => {
  test("has its number and its dealer", () => {
    const { number, dealer } = turnAt(phoneWith(listOf(["x", "y", "z"]), enter("a")));
    assert.deepEqual([number, dealer], [5, 2]);
  });

  test("passes over a number that a ruling holds ahead", () => {
    assert.equal(turnAt(phoneWith(listOf([{ id: "x", number: 2 }], { next_number: 1 }), enter("a"))).number, 3);
  });

  test("allows for the games that an answer will add, while its question stands", () => {
    const state = phoneWith(listOf(["x"], { question }), answer);
    assert.equal(turnAt(state).number, 4);
    assert.equal(turnAt(after(state, load(listOf(["x", "y", "z"])))).number, 4);
  });

  test("is none on a full list, but for an open line with its bar", () => {
    const list = listOf([{ id: "line", ...OPEN, barred: [2] }], { planned_games: 1 });
    assert.equal(turnAt(phoneWith(list)), null);
    assert.deepEqual(turnAt(phoneWith(list), list.games[0]).barred, [2]);
  });
});

describe("whether the deal is there already", () => {
  const alike = (state, game = HEARTS) => ids(resembled(state, turnAt(state), game));
  const second = [onSecondList("s")];

  test("is asked if another phone's last game has the same declarer and game, whatever its result", () => {
    const state = phoneWith(listOf(["x", "y"]));
    assert.deepEqual(alike(state, { declarer: 2, facts: { game: "hearts", matadors: 2, won: false } }), ["y"]);
    assert.deepEqual(alike(state, { ...HEARTS, declarer: 1 }), []);
    assert.deepEqual(alike(state, { ...GRAND, declarer: 2 }), []);
  });

  test("is not asked about an earlier game", () => {
    assert.deepEqual(alike(phoneWith(listOf(["x", { id: "y", ...GRAND }]))), []);
    assert.deepEqual(alike(phoneWith(listOf(["x"]), enter("a", GRAND))), []);
  });

  test("is asked about the game that was written last, wherever a comparison has put it", () => {
    assert.deepEqual(alike(phoneWith(listOf(["x", { id: "y", ...GRAND, at: 1 }]))), ["x"]);
  });

  test("is not asked about the phone's own game, even after an undo", () => {
    const state = phoneWith(listOf(), enter("a"), reply(listOf(["a"])));
    assert.deepEqual(alike(state), []);
    assert.deepEqual(alike(after(state, enter("b"), undo("b"))), []);
  });

  test("is asked about the next game when an open line is filled", () => {
    const state = phoneWith(listOf([{ id: "line", ...OPEN }, "x"]));
    const filling = (game) => ids(resembled(state, turnAt(state, state.list.games[0]), game));
    assert.deepEqual([filling(HEARTS), filling(GRAND)], [["x"], []]);
  });

  test("is asked about every game that arrives after the pen was taken", () => {
    const late = load(listOf(["x", "y", { id: "z", ...GRAND }], { pen: "me" }));
    assert.deepEqual(alike(phoneWith(listOf(["x"]), { type: "tookPen", id: "pen" }, late)), ["y"]);
  });

  test("is left to the server if the game was begun before the other arrived", () => {
    const begun = phoneWith(listOf());
    assert.deepEqual(resembled(after(begun, reply(listOf(["x"]))), turnAt(begun), HEARTS), []);
  });

  test("is asked about the last game of a second list too, until the phone has gone on", () => {
    const state = phoneWith(listOf(["x"], { second }));
    assert.deepEqual(alike(state), ["x", "s"]);
    assert.deepEqual(alike(after(state, enter("a", GRAND))), []);
  });

  test("is asked while the answer to a comparison is on its way", () => {
    assert.deepEqual(alike(phoneWith(listOf([{ id: "x", ...GRAND }], { second, question }), answer)), ["s"]);
  });

  test("is asked about a game that arrived while an own one waited", () => {
    assert.deepEqual(alike(phoneWith(listOf(), enter("a", GRAND), load(listOf(["x"])))), ["x"]);
  });
});

test("a phone may write if the pen is its own or nobody's, or if it has asked for it", () => {
  const holds = (pen, ...events) => holdsPen(phoneWith(listOf([], { pen }), ...events));
  assert.deepEqual([holds("me"), holds(null), holds("other")], [true, true, false]);
  assert.equal(holds("other", { type: "tookPen", id: "pen" }), true);
});

test("a question is open until it is answered, and again if it has changed meanwhile", () => {
  const state = phoneWith(listOf([], { question }));
  assert.equal(openQuestion(state).key, "k");
  assert.equal(openQuestion(after(state, answer)), null);
  assert.equal(openQuestion(after(state, answer, load(listOf([], { question: { key: "new" } })))).key, "new");
});
