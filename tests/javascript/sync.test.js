import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { turnAt } from "../../tournaments/static/vorhand/table/outlook.js";
import { request } from "../../tournaments/static/vorhand/table/sync.js";
import { after, enter, GRAND, ids, listOf, onSecondList, phoneWith, reply, undo } from "./lists.js";

const FAILED = { type: "failed" };
const TAKE_PEN = { type: "tookPen", id: "pen" };
const sent = (state) => request(state, 0).entries;
const asks = (state) => request(state, 0).kind;
const column = (state, name) => sent(state).map((entry) => entry[name]);

describe("a game", () => {
  test("is all that keeps a phone from polling", () => {
    assert.equal(asks(phoneWith(listOf())), "poll");
    assert.equal(asks(phoneWith(listOf(), enter("a"))), "entries");
  });

  test("names the games that its writer knew, and the one that waits before it", () => {
    const state = phoneWith(listOf(["x"]), enter("a"), enter("b"));
    assert.deepEqual(column(state, "knew"), [["x"], ["x", "a"]]);
    assert.deepEqual(column(state, "after"), [undefined, "a"]);
    assert.deepEqual(column(state, "number"), [2, 3]);
  });

  test("does not come to know what the phone hears later", () => {
    const state = phoneWith(listOf(), enter("a"), { type: "loaded", list: listOf(["x"], { version: "2000" }) });
    assert.deepEqual(column(state, "knew"), [[]]);
  });

  test("carries its age in seconds, and none if the clock was put back", () => {
    const state = phoneWith(listOf(), enter("a"));
    assert.equal(request(state, 90_000).entries[0].age, 90);
    assert.equal(request(state, -90_000).entries[0].age, 0);
  });

  test("is marked as having waited after a failure, and so is the next", () => {
    assert.deepEqual(column(phoneWith(listOf(), enter("a")), "waited"), [false]);
    assert.deepEqual(column(phoneWith(listOf(), enter("a"), FAILED, enter("b")), "waited"), [true, true]);
  });

  for (const [where, list] of Object.entries({
    "on the list": listOf(["a"]),
    "on a second list": listOf([], { second: [onSecondList("a")] }),
    "among those that are gone": listOf([], { gone: ["a"] }),
  }))
    test(`stops waiting once the server shows it ${where}`, () => {
      assert.deepEqual(phoneWith(listOf(), enter("a"), reply(list)).waiting, []);
    });

  test("goes on waiting if the server takes it but does not show it", () => {
    assert.deepEqual(ids(phoneWith(listOf(), enter("a"), reply(listOf())).waiting), ["a"]);
  });

  test("goes on waiting if it was entered while the request was under way", () => {
    const asked = phoneWith(listOf(), enter("a"));
    assert.deepEqual(ids(after(asked, enter("b"), reply(listOf(["a"]))(asked)).waiting), ["b"]);
  });

  test("that is refused is shown with the cause until that is dismissed", () => {
    const state = phoneWith(listOf(), enter("a"), reply(listOf(), { a: "No such game." }));
    assert.deepEqual(state.waiting, []);
    assert.deepEqual(
      state.refused.map(({ id, cause }) => [id, cause]),
      [["a", "No such game."]],
    );
    assert.deepEqual(after(state, { type: "dismissed", id: "a" }).refused, []);
  });

  test("forgets a refused game that it knew, which the server would wait for", () => {
    const state = phoneWith(listOf(), enter("a"), enter("b"), reply(listOf(), { a: "No such game." }));
    assert.deepEqual(column(state, "knew"), [[]]);
  });

  test("is held back while its series does not run, until the list changes", () => {
    const stalled = phoneWith(listOf(), enter("a"), reply(listOf([], { running: false }), {}));
    assert.equal(asks(stalled), "poll");
    assert.deepEqual(ids(sent(after(stalled, reply(listOf([], { version: "2000" }))))), ["a"]);
  });
});

describe("entries", () => {
  test("go a hundred at a time", () => {
    const undos = Array.from({ length: 101 }, (_, index) => undo(`game ${index}`));
    const state = phoneWith(listOf(), ...undos);
    assert.equal(sent(state).length, 100);
    assert.deepEqual(column(after(state, reply(listOf())), "game"), ["game 100"]);
  });

  test("keep a game that is undone, as it may have arrived", () => {
    assert.deepEqual(ids(sent(phoneWith(listOf(), enter("a"), FAILED, undo("a")))), ["a", "undo a"]);
  });

  test("keep an undo when the reply to its game comes late", () => {
    const asked = phoneWith(listOf(), enter("a"));
    assert.deepEqual(ids(sent(after(asked, undo("a"), reply(listOf(["a"]))(asked)))), ["undo a"]);
  });

  test("say what their author had seen", () => {
    const question = { key: "k", games: "s", adds: { both: 2 } };
    const state = phoneWith(
      listOf(["a"], { pen_changes: 4 }),
      undo("a", 2),
      TAKE_PEN,
      { type: "answered", id: "answer", question, choice: "both" },
      { type: "confirmed", id: "confirm", version: "900" },
    );
    const [undone, pen, answer, confirm] = sent(state);
    assert.deepEqual([undone.corrections, pen.seen, answer.question, confirm.seen], [2, 4, "k", 900]);
  });
});

describe("an older list", () => {
  test("on a cached page does not replace the one in storage", () => {
    const state = phoneWith(listOf(["a"]), { type: "loaded", list: listOf([], { version: "999" }) });
    assert.deepEqual([ids(state.list.games), state.waiting], [["a"], []]);
  });

  test("in a reply is ignored if another tab has heard from the server meanwhile", () => {
    const asked = phoneWith(listOf());
    const state = after(asked, reply(listOf(["a"])), reply(listOf())(asked));
    assert.deepEqual([ids(state.list.games), state.waiting], [["a"], []]);
  });
});

describe("the pen", () => {
  const theirs = (games) => listOf(games, { pen: "other" });

  test("is reported lost to its holder, until he takes it back", () => {
    const state = phoneWith(listOf([], { pen: "me" }), reply(theirs()), reply(theirs(["x"])));
    assert.equal(state.penLost, true);
    assert.equal(after(state, TAKE_PEN).penLost, false);
  });

  test("is not reported lost to a phone that never had it", () => {
    assert.equal(phoneWith(listOf(), reply(theirs())).penLost, false);
  });

  test("that was asked for offline is taken after a look at the list", () => {
    const state = phoneWith(theirs(), TAKE_PEN, FAILED);
    assert.equal(asks(state), "poll");
    assert.deepEqual(ids(sent(after(state, reply(undefined)))), ["pen"]);
  });

  test("that was asked for offline is left where it is if the table has gone on", () => {
    assert.deepEqual(phoneWith(theirs(), TAKE_PEN, FAILED, reply(theirs(["x"]))).waiting, []);
  });

  test("goes at once with a game that was written with it", () => {
    assert.deepEqual(ids(sent(phoneWith(theirs(), TAKE_PEN, enter("a"), FAILED))), ["pen", "a"]);
  });
});

describe("a call for the referee", () => {
  const call = (game) => (state) => ({ type: "called", id: "line", call: "call", at: 0, turn: turnAt(state), game });

  test("about the deal in hand holds a line, and follows once that is on the list", () => {
    const state = phoneWith(listOf(), call());
    assert.deepEqual([ids(sent(state)), column(state, "facts")], [["line"], [null]]);
    const held = after(state, reply(listOf(["line"])));
    assert.deepEqual([asks(held), column(held, "game")], ["call", ["line"]]);
    assert.deepEqual(after(held, reply(undefined)).waiting, []);
  });

  test("about an earlier game holds no line", () => {
    const state = phoneWith(listOf(["a"]), call({ id: "a", number: 1 }));
    assert.deepEqual([asks(state), ids(state.waiting), column(state, "game")], ["call", ["call"], ["a"]]);
  });

  test("waits while its game is on a second list", () => {
    const state = phoneWith(listOf(), call(), reply(listOf(["x"], { second: [onSecondList("line")] })));
    assert.deepEqual([asks(state), ids(state.waiting)], ["poll", ["call"]]);
  });
});

describe("a restored server", () => {
  test("gets the lost games again, in their order and before those that wait", () => {
    const state = phoneWith(listOf(["a", "b", "c"]), enter("d"), reply(listOf(["a"]), {}));
    assert.deepEqual(ids(sent(state)), ["b", "c", "d"]);
    assert.deepEqual(column(state, "again"), [true, true, undefined]);
    assert.deepEqual(column(state, "after"), [undefined, "b", "c"]);
    assert.deepEqual(column(state, "knew"), [["a"], ["a", "b"], ["a", "b", "c"]]);
  });

  test("is told when the lost games were written", () => {
    const state = phoneWith(listOf([{ id: "a", at: 60_000 }]), reply(listOf()));
    assert.equal(request(state, 100_000).entries[0].age, 40);
  });

  test("is not told to strike a game that a comparison has replaced", () => {
    const state = phoneWith(listOf(["b"], { gone: ["a"], replaced: ["a"] }), reply(listOf(["a"])));
    assert.deepEqual(
      state.waiting.map(({ kind, id }) => [kind, id]),
      [["game", "b"]],
    );
  });

  test("is not told of a game that the desk has struck", () => {
    assert.deepEqual(phoneWith(listOf(["a"]), reply(listOf([], { gone: ["a"] }))).waiting, []);
  });

  test("gets a lost correction again", () => {
    const [entry] = sent(phoneWith(listOf([{ id: "a", ...GRAND, corrections: 1 }]), reply(listOf(["a"]))));
    assert.deepEqual([entry.id, entry.again, entry.facts, entry.corrections], ["a", true, GRAND.facts, 1]);
  });

  test("hears that a game which is back had been struck", () => {
    const [entry] = sent(phoneWith(listOf([], { gone: ["a"] }), reply(listOf(["a"]))));
    assert.deepEqual([entry.kind, entry.game, entry.again], ["undo", "a", true]);
  });

  test("hears again of an undo that had become an objection", () => {
    const objected = phoneWith(listOf(["a"]), undo("a"), reply(listOf([{ id: "a", corrections: 1 }])));
    const state = after(objected, reply(listOf(["a"])));
    assert.deepEqual([column(state, "kind"), column(state, "game")], [["undo"], ["a"]]);
  });

  test("gets an undo that found nothing to undo again, behind its game", () => {
    const state = phoneWith(listOf(["a"]), undo("a"), reply(listOf()));
    assert.deepEqual(ids(sent(state)), ["a", "undo a"]);
    assert.deepEqual(after(state, reply(listOf([], { gone: ["a"] }))).waiting, []);
  });

  test("gets a second list again as its writer's, with what he knew", () => {
    const second = [onSecondList("b", { number: 3, knew: ["x"] })];
    const [entry] = sent(phoneWith(listOf(["x", "y"], { second }), reply(listOf(["x", "y"]))));
    assert.deepEqual([entry.id, entry.phone, entry.knew], ["b", "other", ["x"]]);
  });
});
