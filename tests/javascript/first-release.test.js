import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { withFirstRelease } from "../../tournaments/static/vorhand/table/first-release.js";
import { outlook } from "../../tournaments/static/vorhand/table/outlook.js";
import { blank, request } from "../../tournaments/static/vorhand/table/sync.js";
import { after, enter, GRAND, HEARTS, ids, listOf, OPEN, phoneWith } from "./lists.js";

const recorded = JSON.parse(readFileSync(new URL("../golden/phones.json", import.meta.url), "utf8"));

/** As store.js and link.js start a page: first what was left, then the page's own list. */
const opened = (old, list) =>
  after(withFirstRelease(blank("me"), { waiting: [], missing: [], refused: [], seen: null, ...old }), {
    type: "loaded",
    list,
  });
const seen = (games) => ({ games: listOf(games).games, gone: [] });
const game = (id, number, more) => ({ key: `key ${id}`, kind: "game", id, number, ...HEARTS, ...more });
const sent = (state) => request(state, 0).entries;

for (const { code, storage, afterwards } of recorded)
  test(`the recorded phone ${code} comes to the list that release 0.1.0 made of it`, () => {
    const old = JSON.parse(Object.values(storage)[0]);
    const shown = ({ id, number, state, declarer, score }) => [id, number, state === "open", declarer, score ?? 0];
    const { games, next } = outlook(opened(old, listOf(old.seen.games)));
    assert.deepEqual(games.map(shown), afterwards.games.map(shown));
    assert.equal(next, afterwards.next_number);
  });

test("games that waited keep their ids, and know what the old page had seen, not what the list has now", () => {
  const state = opened({ seen: seen(["x"]), waiting: [game("a", 2), game("b", 3)] }, listOf(["x", "y"]));
  assert.deepEqual(
    sent(state).map(({ id, knew, after, waited }) => [id, knew, after, waited]),
    [
      ["a", ["x"], undefined, true],
      ["b", ["x", "a"], "a", true],
    ],
  );
});

test("a game knows nothing if the old page had seen no list", () => {
  assert.deepEqual(sent(opened({ waiting: [game("a", 1)] }, listOf(["x"])))[0].knew, []);
});

test("an undo has an id of its own, and the next game does not know the undone one", () => {
  const waiting = [{ key: "key", kind: "undo", id: "x" }, game("a", 1)];
  const games = [{ id: "x", corrections: 1 }];
  const [undo, next] = sent(opened({ seen: seen(games), waiting }, listOf(games)));
  assert.deepEqual([undo.id, undo.game, undo.corrections, next.knew], ["key", "x", 1, []]);
});

test("a game at the number of an open line fills it", () => {
  const games = [{ id: "line", ...OPEN }, "x"];
  assert.equal(sent(opened({ seen: seen(games), waiting: [game("a", 1)] }, listOf(games)))[0].fills, "line");
});

test("a game that was to replace another phone's is written on that line, under a new id", () => {
  const waiting = [game("x", 1, { kind: "correction", ...GRAND })];
  const [entry] = sent(opened({ seen: seen(["x"]), waiting }, listOf(["x"])));
  assert.deepEqual([entry.id, entry.fills, entry.facts], ["key x", "x", GRAND.facts]);
});

test("a call about the deal in hand holds a line, and one about an earlier game does not", () => {
  const waiting = (about) =>
    opened({ seen: seen(["x"]), waiting: [{ kind: "call", id: "c", ...about }] }, listOf(["x"])).waiting.map(
      ({ kind, id, game }) => [kind, game ?? id],
    );
  assert.deepEqual(waiting({ number: 2, game: null }), [
    ["game", "c"],
    ["call", "c"],
  ]);
  assert.deepEqual(waiting({ number: 1, game: "x" }), [["call", "x"]]);
});

test("a call about an open line holds no second line, and is not lost", () => {
  const games = [{ id: "line", ...OPEN }];
  const state = opened(
    { seen: seen(games), waiting: [{ kind: "call", id: "c", number: 1, game: null }] },
    listOf(games),
  );
  assert.deepEqual(
    state.waiting.map(({ kind, game }) => [kind, game]),
    [["call", "line"]],
  );
});

test("what the old page had found missing after a restore goes first, as lost games", () => {
  const state = opened({ seen: seen([]), missing: [game("m", 1)], waiting: [game("a", 2)] }, listOf());
  assert.deepEqual(
    sent(state).map(({ id, again }) => [id, again]),
    [
      ["m", true],
      ["a", false],
    ],
  );
});

test("a refusal that nobody has dismissed is still shown, and its game is not sent", () => {
  const { refused, waiting } = opened({ refused: [game("a", 1, { cause: "No such game." })] }, listOf());
  assert.deepEqual(
    [refused.map(({ kind, number, cause }) => [kind, number, cause]), waiting],
    [[["game", 1, "No such game."]], []],
  );
});

test("a restore since the old page last looked is noticed", () => {
  const [entry] = sent(opened({ seen: seen(["x", "y"]) }, listOf(["x"])));
  assert.deepEqual([entry.id, entry.again], ["y", true]);
});

test("what a tab of the old release leaves later joins what waits", () => {
  const state = withFirstRelease(phoneWith(listOf(["x"]), enter("a")), {
    seen: seen([]),
    missing: [],
    refused: [],
    waiting: [game("b", 1)],
  });
  assert.deepEqual([ids(state.waiting), ids(state.list.games)], [["a", "b"], ["x"]]);
});
