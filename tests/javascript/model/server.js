// The server as the table's page meets it, after lists/phone_entries.py, second_lists.py and views/table/state.py.
// Its series runs, its list has room, and it has no open lines, referees or paper sums.
import { answersFor, isSame, rowsOf, stepsFor } from "./comparison.js";

const standing = (line) => line.statements.findLast(({ objects }) => !objects);
const objections = (line) => line.statements.slice(line.statements.indexOf(standing(line)) + 1);
const played = ({ declarer, facts }) => ({ declarer, facts, score: scoreOf(facts) });
const outcome = ({ struck, declarer, score }) => (struck ? null : `${declarer} ${score}`);

export const scoreOf = ({ game, matadors, won }) =>
  ({ hearts: 10, spades: 11 })[game] * (matadors + 1) * (won ? 1 : -2);

export class Server {
  /** What a backup holds. A line is known by the id of its first game. */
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
    return new Set([...this.stored.lines, ...this.stored.phoneGames].map(({ id }) => id));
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
        number: index + 1,
        state: "scored",
        corrections: line.statements.length - 1,
      })),
      second: this.second.map(({ id, phone, number, knew, said }) => ({
        ...said,
        id,
        phone,
        number,
        knew,
        state: "scored",
      })),
      gone: [...this.ids].filter((id) => !shown.includes(id)),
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
    const listed = this.unseen(knew).map((line) => ({ id: line.id, at: line.at, said: standing(line) }));
    const rows = rowsOf(listed, sent);
    const answers = answersFor(rows);
    const inserts = (counting) => stepsFor(rows, counting).filter(({ act }) => act === "insert").length;
    const adds = Object.fromEntries(Object.entries(answers).map(([name, counting]) => [name, inserts(counting)]));
    const games = sent.map(({ id }) => id).join(" ");
    return { key: JSON.stringify([listed, games]), phone: first.phone, games, adds, rows, answers };
  }

  unseen(knew) {
    const known = [...knew, ...this.stored.phoneGames.filter(({ id }) => knew.includes(id)).map(({ line }) => line)];
    return this.games.slice(this.games.findLastIndex(({ id }) => known.includes(id)) + 1);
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
    const [unseen] = this.unseen(entry.knew);
    const isAhead = entry.number > this.games.length + 1;
    const follows = this.second.some((game) => game.id === entry.after || (isAhead && entry.knew.includes(game.id)));
    const aside = { id, phone, said, number: entry.number, knew: entry.knew, at };
    this.touch();
    if (!follows && unseen?.statements.some((each) => !each.objects && isSame(each, said))) {
      this.stored.phoneGames.push({ ...aside, fate: "same", line: unseen.id });
      return;
    }
    const isStruck = ({ statements }) =>
      statements.some((each) => each.struck && each.byDesk && each.was === `${this.games.length + 1} ${outcome(said)}`);
    if (unseen || follows || again || (entry.waited && this.stored.lines.some(isStruck)))
      this.stored.phoneGames.push({ ...aside, fate: "waits" });
    else this.stored.lines.push({ id, at, statements: [said] });
    if (!this.stored.pen && !again) this.pen({ phone, seen: this.stored.penChanges });
  }

  undo({ game, phone, again, corrections = 0 }) {
    this.undos.add(game);
    const { pen, phoneGames } = this.stored;
    const own = phoneGames.find(({ id }) => id === game);
    const replaced = (line) =>
      !again && own?.fate === "taken" && own.line === line.id && isSame(standing(line), own.said);
    const line = this.games.find((each) => each.id === game || replaced(each));
    if (line && again) this.recall(line, { struck: true });
    else if (line) {
      const others = [pen, ...phoneGames.filter((each) => each.line === line.id).map((each) => each.phone)];
      const isShared = others.some((other) => other && other !== phone);
      const isAsSeen = line.id === game && [0, corrections].includes(line.statements.length - 1);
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
      if (act === "restate") this.restate(line, { ...sent.said, byDesk });
      if (act === "insert") {
        const inserted = { id: sent.id, at: sent.at, statements: [{ ...sent.said, byDesk }] };
        lines.splice(line ? lines.indexOf(line) : lines.length, 0, inserted);
      }
      const fate = act === "keep" || act === "drop" ? "dropped" : "taken";
      const row = phoneGames.find(({ id }) => id === sent?.id);
      if (row) Object.assign(row, { fate, line: act === "insert" ? sent.id : line?.id });
    }
    this.touch();
  }

  /** What the desk has said, the table can only object to. */
  restate(line, said) {
    const objects = said.objects || (standing(line).byDesk && !said.byDesk);
    if (objects && objections(line).some((each) => outcome(each) === outcome(said))) return;
    line.statements.push({ ...said, objects, was: `${this.games.indexOf(line) + 1} ${outcome(standing(line))}` });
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
    return this.stored.lines.find((line) => line.id === id);
  }

  /** Versions follow the clock. */
  touch() {
    this.stored.version = Math.max(this.stored.version + 1, this.now * 1e6);
  }
}
