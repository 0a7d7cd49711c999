// For tests/lists/keys/test_house_tables.py: what the scripts make of the server's tables, to hold against the rules.
import { readFileSync } from "node:fs";

import { choiceOf, needed, scores } from "../../tournaments/static/vorhand/game/choice.js";
import { lacking, ramschOf, ramschScore } from "../../tournaments/static/vorhand/game/ramsch.js";
import { roundAt } from "../../tournaments/static/vorhand/table/bock.js";
import { turnAt } from "../../tournaments/static/vorhand/table/outlook.js";
import { listOf, phoneWith } from "./lists.js";

const { tables, games, ramsches, lists } = JSON.parse(readFileSync(0, "utf8"));

function game(facts) {
  const choice = choiceOf(tables, facts, true);
  return { ...scores(tables, choice), needed: needed(tables, choice) };
}

const ramsch = (facts) =>
  lacking(tables.ramsch, ramschOf({ ...facts, declarer: 1 })) ? null : ramschScore(tables, facts);

function round({ games, ...more }) {
  const state = phoneWith(listOf(games, more));
  const { left, facts } = roundAt(tables.rounds, state, turnAt(state));
  return [left, facts.bock];
}

console.log(JSON.stringify({ games: games.map(game), ramsches: ramsches.map(ramsch), lists: lists.map(round) }));
