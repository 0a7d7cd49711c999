// The server as the table's page meets it, after lists/phone_entries.py, second_lists.py and views/table/state.py.
// Its series runs, its list has room, and it has no open lines, referees or paper sums.
import { answersFor, byTime, isAlike, isSame, rowsOf, stepsFor } from "./comparison.js";

const standing = (line) => line.statements.findLast(({ objects }) => !objects);
const objections = (line) => line.statements.slice(line.statements.indexOf(standing(line)) + 1);
const idsOf = (line) => line.statements.flatMap(({ id }) => id ?? []);
const says = ({ id, statements }, said) =>
  statements.slice(statements.findIndex((each) => each.id === id)).some((each) => !each.objects && isSame(each, said));
const played = ({ declarer, facts }) => ({ declarer, facts, score: scoreOf(facts) });
const outcome = ({ struck, declarer, score }) => (struck ? null : `${declarer} ${score}`);

export const scoreOf = ({ game, matadors, won }) =>
  ({ hearts: 10, spades: 11 })[game] * (matadors + 1) * (won ? 1 : -2);

export class Server {
  /** What a backup holds. A line is called by the id of its latest game. */
  stored = { lines: [], phoneGames: [], pen: null, penChanges: 0, version: 1 };
  now = 1;
  /** For the test alone: the games whose undo has ever arrived. */
  undos = new Set();

  get games() {
    return this.stored.lines.filter((line) => !standing(line).struck);
  }

  get second() {
    return this.stored.phoneGames.filter(({ fate }) => fate === "waits");
  }

  get ids() {
    return new Set([...this.stored.lines.flatMap(idsOf), ...this.stored.phoneGames.map(({ id }) => id)]);
  }

  /** The ids of the lines that the desk is asked about. */
  get objected() {
    const differs = (line) => objections(line).some((said) => outcome(said) !== outcome(standing(line)));
    return this.games.filter(differs).map(({ id }) => id);
  }

  state() {
    const { pen, penChanges, version } = this.stored;
    const shown = [...this.games, ...this.second].map(({ id }) => id);
    return structuredClone({
      version: String(version),
      games: this.games.map((line, index) => ({
        ...played(standing(line)),
        id: line.id,
        at: line.at * 1000,
        number: index + 1,
        state: "scored",
        corrections: line.statements.length - 1,
      })),
      second: this.second.map(({ id, phone, number, knew, said, at }) => ({
        ...said,
        id,
        at: at * 1000,
        phone,
        number,
        knew,
        state: "scored",
      })),
      gone: [...this.ids].filter((id) => !shown.includes(id)),
      replaced: this.games.flatMap((line) => idsOf(line).slice(0, -1)),
      question: this.question(),
      next_number: this.games.length + 1,
      planned_games: 48,
      deals: [],
      seats: [],
      pen,
      pen_changes: penChanges,
      running: true,
    });
  }

  /** In place of the page's HTML it has the rows and the answers themselves. */
  question() {
    const [first] = this.second;
    if (!first) return null;
    const sent = this.second.filter(({ phone }) => phone === first.phone);
    const knew = first.knew.filter((id) => sent.every((game) => game.knew.includes(id)));
    const version = (line) => ({ id: line.id, at: line.at, said: standing(line) });
    const missed = this.missed(knew, sent).map((line) => ({ ...version(line), missed: true }));
    const listed = byTime(this.behind(knew).map(version), missed);
    const rows = rowsOf(listed, sent);
    const answers = answersFor(rows);
    const inserts = (counting) => stepsFor(rows, counting).filter(({ act }) => act === "insert").length;
    const adds = Object.fromEntries(Object.entries(answers).map(([name, counting]) => [name, inserts(counting)]));
    const games = sent.map(({ id }) => id).join(" ");
    return { key: JSON.stringify([listed, games]), phone: first.phone, games, adds, rows, answers };
  }

  /** The games that phones wrote for a line, and that are among these ids. */
  writtenFor(line, ids) {
    return this.stored.phoneGames.filter((game) => ids.includes(game.id) && idsOf(line).includes(game.line));
  }

  behind(knew) {
    const isKnown = (line) => idsOf(line).some((id) => knew.includes(id)) || this.writtenFor(line, knew).length;
    return this.games.slice(this.games.findLastIndex(isKnown) + 1);
  }

  missed(knew, sent) {
    if (!this.stored.phoneGames.some(({ fate }) => fate === "taken" || fate === "dropped")) return [];
    const isSeen = (line) => knew.includes(line.id) || this.writtenFor(line, knew).some(({ said }) => says(line, said));
    return this.games
      .slice(0, this.games.length - this.behind(knew).length)
      .filter((line) => !isSeen(line) && sent.some(({ said }) => isAlike(standing(line), said)));
  }

  /** A request is late by seconds and a deal takes minutes, so the delay is left out of a game's time. */
  take(entries, sentAt) {
    const taken = {};
    for (const entry of entries) {
      if (entry.kind === "game" && !this.ids.has(entry.id) && entry.knew.some((id) => !this.ids.has(id))) break;
      taken[entry.id] = this[entry.kind](entry, sentAt - entry.age) ?? "";
    }
    return { ...this.state(), taken };
  }

  game(entry, at) {
    const { id, phone, again } = entry;
    const said = played(entry);
    if (this.ids.has(id)) {
      const line = this.line(id);
      if (again && line && entry.corrections >= line.statements.length) this.recall(line, said);
      return;
    }
    const [unseen] = this.behind(entry.knew);
    const isAhead = entry.number > this.games.length + 1;
    const follows = this.second.some((game) => game.id === entry.after || (isAhead && entry.knew.includes(game.id)));
    const aside = { id, phone, said, number: entry.number, knew: entry.knew, at };
    this.touch();
    if (!follows && unseen && says(unseen, said)) {
      this.stored.phoneGames.push({ ...aside, fate: "same", line: unseen.id });
      return;
    }
    const isStruck = ({ statements }) =>
      statements.some((each) => each.struck && each.byDesk && each.was === `${this.games.length + 1} ${outcome(said)}`);
    const isApart = unseen || follows || this.missed(entry.knew, [aside]).length;
    if (isApart || again || (entry.waited && this.stored.lines.some(isStruck)))
      this.stored.phoneGames.push({ ...aside, fate: "waits" });
    else this.stored.lines.push({ id, at, statements: [{ ...said, id }] });
    if (!this.stored.pen && !again) this.pen({ phone, seen: this.stored.penChanges });
  }

  undo({ game, phone, again, corrections = 0 }) {
    this.undos.add(game);
    const { pen, phoneGames } = this.stored;
    const own = phoneGames.find(({ id }) => id === game);
    const line = this.games.find((each) => each.id === game);
    if (line && again) this.recall(line, { struck: true });
    else if (line) {
      const others = [pen, ...phoneGames.filter((each) => idsOf(line).includes(each.line)).map((each) => each.phone)];
      const isShared = others.some((other) => other && other !== phone);
      const isAsSeen = [0, corrections].includes(line.statements.length - 1);
      this.restate(line, { struck: true, objects: isShared || !isAsSeen });
    } else if (own?.fate === "waits" && !again) {
      own.fate = "undone";
      this.touch();
    }
  }

  pen({ phone, seen }) {
    if (phone === this.stored.pen) return;
    if (seen !== this.stored.penChanges) return "Another phone has just taken over.";
    Object.assign(this.stored, { pen: phone, penChanges: seen + 1 });
    this.touch();
  }

  answer({ question: key, choice }) {
    const question = this.question();
    if (question?.key === key) this.settle(question.answers[choice], false);
  }

  settle(counting, byDesk) {
    const { lines, phoneGames } = this.stored;
    for (const { act, listed, sent } of stepsFor(this.question().rows, counting)) {
      const line = this.line(listed?.id);
      if (act === "strike") this.restate(line, { struck: true, byDesk });
      if (act === "restate") this.restate(line, { ...sent.said, byDesk }, sent);
      if (act === "insert") {
        const inserted = { id: sent.id, at: sent.at, statements: [{ ...sent.said, id: sent.id, byDesk }] };
        lines.splice(line ? lines.indexOf(line) : lines.length, 0, inserted);
      }
      const fate = act === "keep" || act === "drop" ? "dropped" : "taken";
      const row = phoneGames.find(({ id }) => id === sent?.id);
      if (row) Object.assign(row, { fate, line: act === "insert" ? sent.id : line?.id });
    }
    this.touch();
  }

  /** What the desk has said, the table can only object to. */
  restate(line, said, sent) {
    const objects = said.objects || (standing(line).byDesk && !said.byDesk);
    if (objects && objections(line).some((each) => outcome(each) === outcome(said))) return;
    if (sent && !objects) Object.assign(line, { id: sent.id, at: sent.at });
    line.statements.push({
      ...said,
      ...(sent && !objects && { id: sent.id }),
      objects,
      was: `${this.games.indexOf(line) + 1} ${outcome(standing(line))}`,
    });
    this.touch();
  }

  recall(line, said) {
    const differs = this.games.includes(line) && outcome(said) !== outcome(standing(line));
    if (differs) this.restate(line, { ...said, objects: true });
  }

  correct(id, game) {
    this.restate(this.line(id), { ...played(game), byDesk: true });
  }

  strike(id) {
    this.restate(this.line(id), { struck: true, byDesk: true });
  }

  restore(backup) {
    this.stored = structuredClone(backup);
    this.touch();
  }

  line(id) {
    return this.stored.lines.find((line) => idsOf(line).includes(id));
  }

  /** Versions follow the clock. */
  touch() {
    this.stored.version = Math.max(this.stored.version + 1, this.now * 1e6);
  }
}
