// Two phones, a bad network and a desk. For a longer search: RUNS=200000 SEED=2 node --test <this file>
import assert from "node:assert/strict";
import { test } from "node:test";

import fc from "fast-check";

import { dealOf, Table } from "./model/table.js";

const search = { numRuns: Number(process.env.RUNS ?? 500), seed: Number(process.env.SEED ?? 1) };

// How often each step is taken. They are the methods of Table.
const TABLE = { play: 8, write: 6, begin: 2, undo: 3, takePen: 1, answer: 4, putOff: 1 };
const NETWORK = { network: 6, poll: 4, arrive: 4, hear: 3, timeOut: 1, reload: 2, loadCached: 1, otherTab: 1 };
const DESK = { deskAnswers: 2, deskCorrects: 1, deskStrikes: 1 };
const RESTORE = { backUp: 2, restore: 2 };

function evenings(weights) {
  const steps = Object.entries(weights).map(([step, weight]) => ({ arbitrary: fc.constant(step), weight }));
  const step = fc.record({ step: fc.oneof(...steps), phone: fc.nat(1), coin: fc.boolean(), index: fc.nat(3) });
  return fc.array(step, { maxLength: 60, size: "max" });
}

function checkList({ server, phones, written }) {
  const { games, second } = server.state();
  const unasked = games.filter(({ id }) => !server.objected.includes(id) && !server.question());
  const refused = phones.flatMap(({ kept }) => kept.refused.filter(({ kind }) => kind === "game"));
  const objections = server.objected.flatMap((id) => server.line(id).statements.filter(({ facts }) => facts));
  const found = [...games, ...second, ...objections, ...refused].map(dealOf);
  for (const game of written) {
    const deal = dealOf(game);
    const counting = unasked.filter((each) => dealOf(each) === deal);
    assert.ok(game.excused || found.includes(deal), `Deal ${deal} is lost`);
    assert.ok(counting.length <= 1, `Deal ${deal} counts twice`);
    const isTakenBack = written.every((each) => dealOf(each) !== deal || each.undone);
    assert.ok(!(isTakenBack && counting.length), `Deal ${deal} was undone and counts`);
  }
}

function checkPhones({ server, phones }) {
  for (const { kept } of phones) {
    assert.deepEqual(kept.waiting, [], `Something waits on phone ${kept.phone}`);
    assert.equal(kept.list.version, server.state().version, `Phone ${kept.phone} shows an old list`);
  }
}

function play(steps) {
  const table = new Table();
  const isRestored = steps.some(({ step }) => step === "restore");
  for (const step of steps) {
    table.act(step);
    const resends = table.phones.some(({ kept }) => kept.waiting.some(({ again }) => again));
    assert.ok(isRestored || !resends, "An old list is taken for a restored server");
  }
  // An open question excuses much, so the list is checked again after each answer.
  for (let answers = 0; ; answers++) {
    table.heal();
    checkPhones(table);
    checkList(table);
    if (!table.server.question()) return;
    assert.ok(answers < 2, "The questions do not end");
    table.act({ step: "deskAnswers" });
  }
}

for (const [name, weights] of Object.entries({
  "on a bad network": { ...TABLE, ...NETWORK },
  "while the desk changes the list": { ...TABLE, ...NETWORK, ...DESK },
  "when the server is restored": { ...TABLE, ...NETWORK, ...DESK, ...RESTORE },
}))
  test(`every deal counts once or is asked about, ${name}`, () => {
    fc.assert(fc.property(evenings(weights), play), search);
  });
