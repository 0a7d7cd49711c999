import assert from "node:assert/strict";
import { test } from "node:test";

import { blank, changed, played, scores } from "../../tournaments/static/vorhand/game/choice.js";
import { turnOf } from "../../tournaments/static/vorhand/table/outlook.js";

// A corner of the server's tables, worked out by hand. Hearts count 10, a grand 24, and a lost game double.
const tables = {
  bids: [18, 20, 22, 23, 24, 27, 30, 33],
  announcements: { none: {}, hand: { hand: true }, schneider: { hand: true, schneider_announced: true } },
  null_announcements: { none: {}, hand: { hand: true }, hand_ouvert: { hand: true, ouvert: true } },
  levels: { none: {}, schneider: { schneider: true } },
  games: {
    hearts: {
      1: { none: { none: [20, -40], schneider: [30, -60] }, hand: { none: [30, -60] } },
      "-2": { none: { none: [30, -60] } },
      5: { none: { none: [60, -120] } },
    },
    grand: { 1: { none: { none: [48, -96] } } },
    null: { 0: { none: { none: [23, -46] }, hand: { none: [35, -70] } } },
  },
  overbid: { hearts: { none: [-40, -40, -60, -60, -60, -60, -60, -80] } },
  doublings: {},
};
const after = (...taps) => taps.reduce((choice, tap) => changed(tables, choice, tap), blank());
const value = (...taps) => scores(tables, after(...taps));
const heartsWithOne = [{ game: "hearts" }, { matadors: 1 }];

test("a game has no value until its matadors are chosen", () => {
  assert.deepEqual(value({ game: "hearts" }), { overbid: false, won: null, lost: null });
});

test("the value follows matadors, hand and Schneider", () => {
  assert.deepEqual(value(...heartsWithOne), { overbid: false, won: 20, lost: -40 });
  for (const tap of [{ matadors: -2 }, { announcement: "hand" }, { level: "schneider" }])
    assert.deepEqual(value(...heartsWithOne, tap), { overbid: false, won: 30, lost: -60 });
});

test("a bid equal to the value is not overbid", () => {
  assert.equal(value(...heartsWithOne, { bid: 20 }).won, 20);
});

test("an overbid game cannot be won, and loses the multiple that reaches the bid", () => {
  assert.deepEqual(value(...heartsWithOne, { bid: 22 }), { overbid: true, won: null, lost: -60 });
  assert.equal(value(...heartsWithOne, { bid: 33 }).lost, -80);
});

test("Schneider saves a game that would be overbid", () => {
  assert.equal(value(...heartsWithOne, { bid: 30 }, { level: "schneider" }).won, 30);
});

test("an overbid null is left to the server", () => {
  assert.deepEqual(value({ game: "null" }, { bid: 24 }), { overbid: true, won: null, lost: undefined });
});

test("another game keeps the matadors only if it can have as many", () => {
  assert.equal(after(...heartsWithOne, { game: "grand" }).matadors, 1);
  assert.equal(after({ game: "hearts" }, { matadors: 5 }, { game: "grand" }).matadors, null);
});

test("a null takes over no ticks, and leaves none behind", () => {
  const choice = after(...heartsWithOne, { announcement: "hand" }, { level: "schneider" }, { game: "null" });
  assert.deepEqual(played(tables, choice, true), { game: "null", won: true });
  const changedMind = after({ game: "null" }, { announcement: "hand_ouvert" }, { game: "grand" }, { matadors: 1 });
  assert.deepEqual(played(tables, changedMind, true), { game: "grand", matadors: 1, won: true });
});

test("the facts name the bid only above 18", () => {
  const facts = { game: "hearts", matadors: 1, won: false };
  assert.deepEqual(played(tables, after(...heartsWithOne), false), facts);
  assert.deepEqual(played(tables, after(...heartsWithOne, { bid: 20 }), false), { ...facts, bid: 20 });
});

const deal = (number, line) => ({ number, games: 48, line });

test("a begun game keeps its number when another phone has just entered that game", () => {
  assert.equal(turnOf(deal(5), deal(6)).number, 5);
  assert.equal(turnOf(deal(48), null).number, 48);
});

test("a begun game keeps its number when a ruling reopens an earlier line", () => {
  assert.equal(turnOf(deal(5), deal(4, { id: "ruled" })).number, 5);
});

test("a stray tap does not hold the pad back once the list has moved on", () => {
  assert.equal(turnOf(deal(5), deal(7)).number, 7);
  assert.equal(turnOf(null, deal(7)).number, 7);
});
