// What the phone has written and what it has heard, as a state machine. It has no DOM, clock, storage or network:
// `next` gives the state after an event, and `request` what to ask the server in a state.
//
// An entry waits until the server has shown that it has it, and sending it twice is safe. Every game names the games
// that its writer knew, so the server can tell whether the list went on without him.
import { pending, saidOf } from "./bock.js";
import { idsOf, outlook } from "./outlook.js";

const AT_ONCE = 100;

/** @param {string} phone @returns {Kept} */
export const blank = (phone) => ({
  phone,
  list: null,
  heard: 0,
  waiting: [],
  refused: [],
  own: [],
  undone: [],
  last: null,
  keptFrom: null,
  penLost: false,
  putOff: null,
  stalledAt: null,
});

/** @param {Kept} state @param {Happening} event @returns {Kept} */
export function next(state, event) {
  switch (event.type) {
    case "entered":
      return entered(state, event);
    case "undone": {
      const { id, game } = event;
      const after = add(state, { kind: "undo", id, game: game.id, corrections: game.corrections ?? 0 });
      const last = { undone: game, next: outlook(after).next };
      // A line that stays keeps its round itself.
      const again = game.was_open ? [] : [{ facts: state.last?.said, instead: game.id }];
      return { ...after, undone: [...state.undone, game.id], last, rounds: [...again, ...pending(state)] };
    }
    case "said": {
      const { turn, facts } = event;
      return {
        ...state,
        rounds: [{ ...saidOf(state, turn), line: turn.line?.id, facts }, ...ofOtherDeals(state, turn)],
      };
    }
    case "called":
      return called(state, event);
    case "tookPen": {
      const keeper = { ...state, keptFrom: outlook(state).next, penLost: false, rounds: /** @type {Said[]} */ ([]) };
      return add(keeper, { kind: "pen", id: event.id, seen: state.list.pen_changes });
    }
    case "answered": {
      const { id, question, choice } = event;
      const games = question.games.split(" ");
      return add(state, { kind: "answer", id, question: question.key, choice, adds: question.adds[choice], games });
    }
    case "putOff":
      return { ...state, putOff: event.question?.games ?? null };
    case "confirmed":
      return add(state, { kind: "confirm", id: event.id, seen: Number(event.version) });
    case "dismissed":
      return { ...state, refused: state.refused.filter(({ id }) => id !== event.id) };
    case "loaded":
      // The page may be a copy from hours ago.
      return Number(event.list.version) > Number(state.list?.version ?? 0) ? adopt(state, event.list) : state;
    case "replied":
      return replied(state, event);
    case "failed":
      return { ...state, waiting: state.waiting.map((entry) => ({ ...entry, waited: true })) };
  }
}

/** @param {Kept} state @param {Entry} entry @returns {Kept} */
const add = (state, entry) => ({
  ...state,
  waiting: [...state.waiting, { phone: state.phone, waited: state.waiting.some(({ waited }) => waited), ...entry }],
});

/** @param {Kept} state @param {Turn} turn */
function ofOtherDeals(state, turn) {
  const own = saidOf(state, turn);
  return pending(state).filter((each) => each !== own);
}

/** @param {Kept} state @param {Writing & Game & {round?: RoundFacts}} writing @returns {Kept} */
function entered(state, { id, at, turn, declarer, facts, score, round }) {
  const { number, knew, after, line } = turn;
  const game = { declarer, facts, score, ...(round && { round }) };
  const written = add(state, { kind: "game", id, at, number, knew, after, fills: line?.id, ...game });
  const said = saidOf(state, turn)?.facts;
  const last = { id, knew, next: outlook(written).next, ...(line && { filled: number }), ...(said && { said }) };
  return {
    ...written,
    rounds: ofOtherDeals(state, turn),
    own: [...state.own, id],
    last,
    keptFrom: state.keptFrom ?? number,
  };
}

/**
 * A call about the deal in hand first gives that deal a line, like a game without facts.
 * @param {Kept} state @param {Writing & {call: string, game?: Game, told?: GuideAnswers, round?: RoundFacts}} event
 */
function called(state, { id, call, at, turn, told, round, game = turn.line }) {
  const held = game ? state : entered(state, { id, at, turn, declarer: null, facts: null, round });
  return add(held, { kind: "call", id: call, game: game?.id ?? id, number: game?.number ?? turn.number, told });
}

/** @param {Kept} state @param {number} now @returns {Asking} */
export function request({ list, heard, waiting, stalledAt }, now) {
  const entries = waiting.filter(({ kind }) => kind !== "call").slice(0, AT_ONCE);
  // A phone that asked for the pen long ago, and wrote nothing, looks first whether the table has gone on without it.
  const looksFirst = entries.every(({ kind, waited }) => kind === "pen" && waited);
  if (!looksFirst && stalledAt !== list.version) {
    /** @param {Entry} entry */
    const aged = ({ at = now, ...entry }) => ({ ...entry, age: Math.max(0, now - at) / 1000 });
    return { kind: "entries", heard, entries: entries.map(aged) };
  }
  // A referee can be called only to a game that is on the list.
  const notYet = new Set([...entries, ...list.second].map(({ id }) => id));
  const call = waiting.find(({ kind, game }) => kind === "call" && !notYet.has(game));
  return call ? { kind: "call", heard, entries: [call] } : { kind: "poll", heard, entries: [] };
}

/** @param {Kept} state @param {{request: Asking, list?: ListState, taken?: Record<string, string>}} reply */
function replied(state, { request, list, taken = {} }) {
  // Another tab has heard from the server meanwhile, so this list may be the older one.
  if (request.heard !== state.heard) return state;
  const refused = state.waiting.filter(({ id }) => taken[id]).map((entry) => ({ ...entry, cause: taken[entry.id] }));
  const [had, has] = [idsOf(state.list), idsOf(list ?? state.list)];
  // An undo of a game that a restore has lost must follow that game when it is sent again.
  /** @param {Entry} entry */
  const isShown = ({ id, kind, game }) => (kind === "game" ? has.has(id) : has.has(game) || !had.has(game));
  /** @param {Entry} entry */
  const isDone = (entry) => entry.id in taken && (isShown(entry) || Boolean(taken[entry.id]));
  const waiting = state.waiting
    .filter((entry) => !isDone(entry))
    .map((entry) => (entry.kind === "pen" && request.kind === "poll" ? { ...entry, waited: false } : entry));
  const after = { ...state, waiting, refused: [...state.refused, ...refused] };
  if (!list) return after;
  return { ...adopt(after, list), ...(request.kind === "entries" && !list.running && { stalledAt: list.version }) };
}

/** @param {Kept} state @param {ListState} list @returns {Kept} */
function adopt(state, list) {
  const { phone, list: before } = state;
  const hasGoneOn = before && list.next_number > before.next_number;
  const own = hasGoneOn && state.waiting.every(({ kind }) => kind === "pen") ? [] : state.waiting;
  const lost = before ? lostSince(state, list).filter(({ id }) => own.every((each) => each.id !== id)) : [];
  return {
    ...state,
    list,
    heard: state.heard + 1,
    waiting: linked([...lost, ...own], idsOf(list)),
    penLost: Boolean(list.pen && list.pen !== phone && (state.penLost || before?.pen === phone)),
  };
}

/**
 * What a restored server lacks. It is sent again, and the server makes a question of it.
 * @param {Kept} state @param {ListState} list @returns {Entry[]}
 */
function lostSince({ list: before, phone, undone }, list) {
  const ids = idsOf(list);
  const lines = new Map(list.games.map((game) => [game.id, game]));
  /** @param {Game} game */
  const isLost = ({ id, corrections }) => !ids.has(id) || corrections > lines.get(id)?.corrections;
  /** @param {Partial<Entry>} game @returns {Entry} */
  const again = ({ id, at, number, declarer, facts, score, corrections = 0, phone: writer = phone, knew }) => {
    knew ??= before.games.filter((each) => each.number < number).map((each) => each.id);
    return { kind: "game", again: true, phone: writer, id, at, number, knew, declarer, facts, score, corrections };
  };
  const games = [...before.games, ...before.second].filter((game) => game.state !== "open" && isLost(game));
  // An undone game that was still on the list had become an objection.
  const objected = games.map(({ id }) => id).filter((id) => undone.includes(id));
  /** @type {Entry[]} */
  const undos = [...before.gone, ...objected]
    .filter((id) => lines.has(id) && lines.get(id).state !== "open" && !before.replaced?.includes(id))
    .map((id) => ({ kind: "undo", again: true, id, game: id }));
  return [...undos, ...games.filter(({ id }) => undos.every((undo) => undo.id !== id)).map(again)];
}

/**
 * Each game names only what the server has or is about to get, and follows the games that are sent again before it.
 * @param {Entry[]} waiting @param {Set<string>} ids
 */
function linked(waiting, ids) {
  /** @type {Entry | undefined} */
  let lost;
  return waiting.map((entry) => {
    if (entry.kind !== "game") return entry;
    const knew = entry.knew.filter((id) => ids.has(id));
    const follows = lost?.phone === entry.phone && knew.includes(lost.id) && (!entry.after || entry.after === lost.id);
    const after = follows ? lost.id : entry.after;
    if (entry.again && !ids.has(entry.id)) lost = entry;
    ids.add(entry.id);
    return { ...entry, knew, after };
  });
}
