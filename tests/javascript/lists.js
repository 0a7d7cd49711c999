// Lists and events for the unit tests of the table's sync. The phone under test is called "me".
import { turnAt } from "../../tournaments/static/vorhand/table/outlook.js";
import { blank, next, request } from "../../tournaments/static/vorhand/table/sync.js";

export const HEARTS = { declarer: 2, facts: { game: "hearts", matadors: 1, won: true }, score: 20 };
export const GRAND = { declarer: 3, facts: { game: "grand", matadors: 1, won: false }, score: -96 };
export const OPEN = { declarer: null, facts: {}, score: 0, state: "open", was_open: true };

/** `games` are ids, which stand for HEARTS, or games with an id. */
export function listOf(games = [], more = {}) {
  const lines = games.map((game, index) => ({
    at: 1000 * (index + 1),
    number: index + 1,
    state: "scored",
    corrections: 0,
    ...HEARTS,
    ...(typeof game === "string" ? { id: game } : game),
  }));
  const points = (seat) => lines.reduce((sum, game) => sum + (game.declarer === seat ? game.score : 0), 0);
  return {
    version: "1000",
    games: lines,
    second: [],
    gone: [],
    question: null,
    seats: [1, 2, 3].map((seat) => ({ seat, points: points(seat) })),
    deals: [1, 2, 3, 1, 2, 3].map((dealer) => ({ dealer, players: [1, 2, 3] })),
    next_number: lines.length + 1,
    planned_games: 6,
    pen: null,
    pen_changes: 0,
    running: true,
    ...more,
  };
}

export const onSecondList = (id, more) => ({
  id,
  phone: "other",
  at: 0,
  number: 1,
  knew: [],
  state: "scored",
  ...HEARTS,
  ...more,
});

/** An event may be a function of the state that it meets. */
export const after = (state, ...events) =>
  events.reduce((now, event) => next(now, typeof event === "function" ? event(now) : event), state);

export const phoneWith = (list, ...events) => after(blank("me"), { type: "loaded", list }, ...events);

export const enter =
  (id, game = HEARTS, line = undefined) =>
  (state) => ({ type: "entered", id, at: 0, turn: turnAt(state, line), ...game });

export const undo = (id, corrections) => ({ type: "undone", id: `undo ${id}`, game: { id, corrections } });

/** The reply to what the phone would ask now. It takes every entry, unless `taken` says otherwise. */
export const reply = (list, taken) => (state) => {
  const asking = request(state, 0);
  taken ??= Object.fromEntries(asking.entries.map(({ id }) => [id, ""]));
  return { type: "replied", request: asking, list, taken };
};

export const ids = (games) => games.map(({ id }) => id);
