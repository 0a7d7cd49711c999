// The list as it will be once all that waits on the phone has arrived. Like sync.js, it is pure.
import { seatsOf } from "../game/ramsch.js";

/**
 * Every game that the server has heard of.
 * @param {ListState} list
 */
export const idsOf = (list) => new Set([...list.gone, ...[...list.games, ...list.second].map(({ id }) => id)]);

/** @param {Kept} state @param {Entry["kind"]} kind */
export const waitingOf = (state, kind) => state.waiting.filter((entry) => entry.kind === kind);

/** @param {Kept} state */
export const holdsPen = (state) => [null, state.phone].includes(state.list.pen) || waitingOf(state, "pen").length > 0;

/** @param {Game} line @param {Game} game @returns {Game} */
const rewritten = (line, game) => ({ ...line, ...game, number: line.number, was_open: true, verdict: null });

/** @param {Kept} state */
export function outlook(state) {
  const { list } = state;
  const ids = idsOf(list);
  let games = [...list.games];
  let end = list.next_number;
  const advance = () => {
    do end++;
    while (games.some(({ number }) => number === end));
  };
  /** @param {Game} struck */
  const strike = (struck) => {
    games = games
      .filter((game) => game !== struck)
      .map((game) => (game.number > struck.number && game.number < end ? { ...game, number: game.number - 1 } : game));
    end--;
  };
  for (const entry of state.waiting) {
    const about = games.find(({ id }) => id === (entry.game ?? entry.fills));
    if (entry.kind === "game" && !ids.has(entry.id)) {
      const game = { ...entry, facts: entry.facts ?? entry.round, state: entry.facts ? "scored" : "open", waits: true };
      if (about) games[games.indexOf(about)] = rewritten(about, game);
      else {
        games.push({ ...game, number: end });
        advance();
      }
    } else if (entry.kind === "undo" && about && !entry.again) {
      // A line that was open before its game stays.
      if (about.was_open) games[games.indexOf(about)] = rewritten(about, { state: "open", declarer: null, score: 0 });
      else strike(about);
    } else if (entry.kind === "call" && about) games[games.indexOf(about)] = { ...about, disputed: true };
    else if (entry.kind === "answer" && entry.question === list.question?.key) end += entry.adds;
  }
  return {
    games,
    next: end,
    open: games.filter(({ state, disputed, number }) => state === "open" && !disputed && number <= list.planned_games),
    points: list.seats.map(({ seat, points }) =>
      points === null ? null : points + pointsOf(games, seat) - pointsOf(list.games, seat),
    ),
    knew: [...games, ...list.second].map(({ id }) => id),
    after: games.filter(({ waits, was_open }) => waits && !was_open).at(-1)?.id,
  };
}

/** @param {Game[]} games @param {number} seat */
const pointsOf = (games, seat) =>
  games.reduce((sum, game) => sum + (seatsOf(game.declarer, game.facts).includes(seat) ? (game.score ?? 0) : 0), 0);

/** @param {Game} line */
export const isHandedBack = (line) => Boolean(line?.ruled || line?.released);

/** @param {Game[]} open @param {Game} line */
export const followsHandedBack = (open, line) =>
  isHandedBack(line) && isHandedBack(open.find(({ number }) => number === line.number - 1));

/**
 * The open line that the table enters next without being told: the game that it has undone, the one after a line that
 * it has just filled, or the first of the lines that were handed back at the list's end or several in a row.
 * @param {Kept} state @param {Outlook} view
 */
export function dueLine({ last }, { open, next }) {
  const handedBack = open.filter(isHandedBack);
  /** @param {Game} line */
  const isDue = ({ number }) =>
    number === next - 1 || number === last?.filled + 1 || handedBack.some((each) => each.number === number + 1);
  return open.find(({ number }) => number === last?.undone?.number) ?? handedBack.find(isDue);
}

/**
 * The deal that is entered next: an open line, or else the next at the end. None once the list is full.
 * @param {Kept} state @param {Game} [line] @returns {Turn | null}
 */
export function turnAt(state, line) {
  const { next, knew, after } = outlook(state);
  const { planned_games: games, deals } = state.list;
  const number = line?.number ?? next;
  return number > games ? null : { number, games, line, knew, after, barred: line?.barred ?? [], ...deals[number - 1] };
}

/**
 * Games of others that may be this very deal: the last of each list, the one that was written last (a comparison may
 * have put it anywhere), and all that came since this phone kept the list.
 * What this phone knew when it wrote its last game is an earlier deal. What the turn does not know, the server compares.
 * @param {Kept} state @param {Turn} turn @param {Game} game @returns {Game[]}
 */
export function resembled(state, turn, { declarer, facts }) {
  const seats = String(seatsOf(declarer, facts));
  /** @param {Game} game */
  const isAlike = (game) =>
    game.state !== "open" && String(seatsOf(game.declarer, game.facts)) === seats && game.facts.game === facts.game;
  const { games } = outlook(state);
  // A table that waits for the referee may have entered the disputed deal as the next one.
  if (turn.line) return games.filter((game) => game.number === turn.number + 1 && isAlike(game));
  const earlier = [...state.own, ...(state.last?.knew ?? [])];
  const news = [...games, ...state.list.second].filter(({ id }) => turn.knew.includes(id) && !earlier.includes(id));
  const latest = new Map(news.map((/** @type {Partial<Entry>} */ game) => [`${game.waits} ${game.phone}`, game]));
  const newest = [...news].sort((one, other) => one.at - other.at).slice(-1);
  const meanwhile = state.keptFrom ? news.filter(({ number }) => number >= state.keptFrom) : [];
  return [...new Set([...meanwhile, ...latest.values(), ...newest])].filter(isAlike);
}

/**
 * The second list that the table has yet to compare with the list.
 * @param {Kept} state
 */
export function openQuestion(state) {
  const { question } = state.list;
  return question && waitingOf(state, "answer").every((entry) => entry.question !== question.key) ? question : null;
}

/**
 * A game keeps the number that it had at the first tap, so that the same game from another phone is noticed and a
 * ruling cannot slip another line under it. Once the list has moved further, that tap was a stray one.
 * @param {Turn | null} begun @param {Turn | null} live
 */
export function turnOf(begun, live) {
  if (!begun) return live;
  const justTaken = (live?.number ?? begun.games + 1) === begun.number + 1;
  return justTaken || (live?.line && live.number !== begun.number) ? begun : live;
}
