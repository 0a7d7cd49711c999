// What a page of release 0.1.0 has left on the phone. There, a game was known by its number.

/**
 * @typedef {Omit<Entry, "kind"> & {key: string, kind: string}} OldEntry
 * @typedef {Pick<ListState, "games" | "gone">} Seen
 * @typedef {{waiting: OldEntry[], missing: OldEntry[], refused: OldEntry[], seen: Seen | null}} OldKept
 */

/** @param {Kept} state @param {OldKept} old @returns {Kept} */
export function withFirstRelease(state, { waiting, missing, refused, seen }) {
  let games = seen?.games ?? [];
  /** @type {string | undefined} */
  let after;

  /** @param {OldEntry} old @param {boolean} again @returns {Entry[]} */
  function converted({ key, kind, id, number, declarer = null, facts = null, score, game, corrections }, again) {
    const line = games.find((each) => each.number === number);
    if (kind === "undo") {
      corrections = games.find((each) => each.id === id)?.corrections;
      games = games.filter((each) => each.id !== id);
      return [{ kind, id: key, game: id, corrections, again }];
    }
    const open = line?.state === "open" ? line.id : undefined;
    /** @type {Entry} */
    const call = { kind: "call", id, number, game: game ?? open ?? id };
    if (kind === "call" && (game || open)) return [call];
    const knew = games.filter((each) => each.number < number).map((each) => each.id);
    /** @type {Entry} */
    const entry = { kind: "game", phone: state.phone, id, number, knew, after, declarer, facts, score, waited: true };
    if (kind === "correction") return [again ? { ...entry, again, corrections } : { ...entry, id: key, fills: id }];
    if (open) return [{ ...entry, fills: open }];
    games = [...games, entry];
    after = id;
    return kind === "call" ? [entry, call] : [{ ...entry, again }];
  }

  const entries = [
    ...missing.flatMap((each) => converted(each, true)),
    ...waiting.flatMap((each) => converted(each, false)),
  ];
  // Enough of a list to tell what a restored server lacks. The page's own list takes its place at once.
  const list = state.list ?? (seen && /** @type {ListState} */ ({ ...seen, second: [], version: "0" }));
  const unread = refused.map(
    ({ key, kind, ...entry }) =>
      /** @type {Entry} */ ({ ...entry, id: key, kind: kind === "correction" ? "game" : kind }),
  );
  return { ...state, list, waiting: [...state.waiting, ...entries], refused: [...state.refused, ...unread] };
}
