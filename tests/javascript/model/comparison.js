// A second list beside the list, after lists/comparison.py and skat/rules/alignment.py. A game is {id, at, said}.

const played = ({ declarer, score, facts }) => [declarer, score, facts?.game, facts?.matadors].join();
export const isSame = (one, other) => played(one) === played(other);

export const isAlike = (one, other) => one.declarer === other.declarer && one.facts.game === other.facts.game;

/** Both keep their order, and the first goes first at the same time. */
export function byTime([...first], [...second]) {
  const merged = [];
  while (first.length && second.length) merged.push((second[0].at < first[0].at ? second : first).shift());
  return [...merged, ...first, ...second];
}

const likeness = (one, other) =>
  isSame(one, other) ? 1000 : 1 + 100 * ((one.declarer === other.declarer) + (one.facts.game === other.facts.game));

export function rowsOf(first, second) {
  const known = {};
  function best(one, other) {
    const [listed, sent] = [first[one], second[other]];
    const way = (gain, row, rest) => ({ gain: gain + rest.gain, rows: [row, ...rest.rows] });
    known[[one, other]] ??= [
      listed && sent && way(likeness(listed.said, sent.said), { listed, sent }, best(one + 1, other + 1)),
      listed && way(0, { listed }, best(one + 1, other)),
      sent && way(0, { sent }, best(one, other + 1)),
    ]
      .filter(Boolean)
      .sort((a, b) => b.gain - a.gain)[0] ?? { gain: 0, rows: [] };
    return known[[one, other]];
  }
  return best(0, 0).rows;
}

/** For each answer, the ids of the games that count. */
export function answersFor(rows) {
  const differs = ({ listed, sent }) => listed && sent && (listed.missed || !isSame(listed.said, sent.said));
  const ids = (pick) => rows.flatMap(pick).flatMap((game) => game?.id ?? []);
  const either = ({ listed, sent }) => listed ?? sent;
  const stands = ids(({ listed }) => listed);
  const both = ids((row) => (differs(row) ? [row.listed, row.sent] : either(row)));
  if (!rows.some(differs)) return both.length > stands.length ? { both, stands } : { stands };
  const [list, phone] = [ids(either), ids((row) => (differs(row) ? row.sent : either(row)))];
  return list.length > stands.length ? { list, phone, both, stands } : { stands, phone, both };
}

export function stepsFor(rows, counting) {
  const [steps, order, listedRun, sentRun] = [[], [], [], []];
  const endRun = () => order.push(...byTime(listedRun.splice(0), sentRun.splice(0)));
  for (const { listed, sent } of rows) {
    const [listedCounts, sentCounts] = [listed, sent].map((game) => counting.includes(game?.id));
    if (listed && sent && listedCounts !== sentCounts) {
      endRun();
      order.push(listed);
      steps.push({ act: listedCounts || isSame(listed.said, sent.said) ? "keep" : "restate", listed, sent });
      continue;
    }
    if (listedCounts) listedRun.push(listed);
    else if (listed) steps.push({ act: "strike", listed });
    if (sentCounts) sentRun.push(sent);
    else if (sent) steps.push({ act: "drop", sent });
  }
  endRun();
  const isListed = (game) => rows.some(({ listed }) => listed === game);
  const placed = order.filter(({ missed }) => !missed);
  for (const [place, sent] of placed.entries())
    if (!isListed(sent)) steps.push({ act: "insert", sent, listed: placed.slice(place).find(isListed) });
  return steps;
}
