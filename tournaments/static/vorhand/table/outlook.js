// The list as it will be once all that waits on the phone has arrived. Like sync.js, it is pure.

/**
 * Every game that the server has heard of.
 * @param {ListState} list
 */
export const idsOf = (list) => new Set([...list.gone, ...[...list.games, ...list.second].map(({ id }) => id)]);

/** @param {Kept} state @param {Entry["kind"]} kind */
export const waitingOf = (state, kind) => state.waiting.filter((entry) => entry.kind === kind);

/** @param {Kept} state */
export const holdsPen = (state) => [null, state.phone].includes(state.list.pen) || waitingOf(state, "pen").length > 0;

/**
 * A line that was open before its game stays when that is undone.
 * @param {Game} game @returns {Game[]}
 */
const emptied = (game) => (game.was_open ? [{ ...game, state: "open", declarer: null, score: 0, verdict: null }] : []);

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
  for (const entry of state.waiting) {
    const about = games.find(({ id }) => id === (entry.game ?? entry.fills));
    if (entry.kind === "game" && !ids.has(entry.id)) {
      const game = { ...entry, state: entry.facts ? "scored" : "open", waits: true };
      if (about)
        games[games.indexOf(about)] = { ...about, ...game, number: about.number, was_open: true, verdict: null };
      else {
        games.push({ ...game, number: end });
        advance();
      }
    } else if (entry.kind === "undo" && about && !entry.again) {
      games = games.flatMap((game) => (game === about ? emptied(game) : [game]));
      if (!about.was_open) end--;
    } else if (entry.kind === "call" && about) games[games.indexOf(about)] = { ...about, disputed: true };
    else if (entry.kind === "answer" && entry.question === list.question?.key) end += entry.adds;
  }
  return {
    games,
    next: end,
    open: games.filter(({ state, disputed }) => state === "open" && !disputed),
    points: list.seats.map(({ seat, points }) => points + pointsOf(games, seat) - pointsOf(list.games, seat)),
    knew: [...games, ...list.second].map(({ id }) => id),
    after: games.filter(({ waits, was_open }) => waits && !was_open).at(-1)?.id,
  };
}

/** @param {Game[]} games @param {number} seat */
const pointsOf = (games, seat) =>
  games.reduce((sum, game) => sum + (game.declarer === seat ? (game.score ?? 0) : 0), 0);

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
 * The last game, if somebody else wrote it and this one may be the same deal.
 * @param {Kept} state @param {Turn} turn @param {Game} game
 */
export function resembled(state, turn, { declarer, facts }) {
  const last = !turn.line && outlook(state).games.find(({ number }) => number === turn.number - 1);
  const isOthers = last && last.state !== "open" && !state.own.includes(last.id);
  return isOthers && last.declarer === declarer && last.facts.game === facts.game ? last : null;
}

/**
 * The second list that the table has yet to compare with the list.
 * @param {Kept} state
 */
export function openQuestion(state) {
  const { question } = state.list;
  return question && waitingOf(state, "answer").every((entry) => entry.question !== question.key) ? question : null;
}
