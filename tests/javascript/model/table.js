// The people: a table with two phones, and the desk. They know which deals were played, and answer truthfully.
// The nth deal is played with n matadors, so a game shows which deal it is for, wherever it turns up.
import { holdsPen, resembled } from "../../../tournaments/static/vorhand/table/outlook.js";
import { Phone } from "./phone.js";
import { Server, scoreOf } from "./server.js";

const MOST_MATADORS = 11;
export const dealOf = ({ facts }) => facts.matadors;
const pick = (items, index) => items[index % items.length];

export class Table {
  server = new Server();
  phones = [new Phone("a", this.server), new Phone("b", this.server)];
  backup = structuredClone(this.server.stored);
  deals = [];
  /** Every game that was written. One is `excused` if somebody has had its deal taken off the list. */
  written = [];

  /** A step is the name of a method below, and what it may need: a phone, a coin and a small number. */
  act({ step, phone, ...chance }) {
    this.server.now++;
    this[step](this.phones[phone], chance);
  }

  play(phone, { coin, index }) {
    if (this.deals.length === MOST_MATADORS) return;
    const facts = { game: coin ? "hearts" : "spades", matadors: this.deals.length + 1, won: true };
    this.deals.push({ declarer: 1 + (index % 2), facts });
    for (const each of this.phones) for (const tab of each.tabs) tab.begun = null;
    this.write(phone, { index: 0 });
  }

  /** The deal just played goes on this phone as well, or again after an undo. Now and then with the wrong result. */
  write(phone, { index }) {
    const deal = this.deals.at(-1);
    const isDone = (game) =>
      game.phone === phone && dealOf(game) === dealOf(deal) && (!game.undone || this.wasKept(game));
    if (!deal || this.written.some(isDone)) return;
    this.takePen(phone);
    if (phone.question) this.putOff(phone);
    if (!holdsPen(phone.kept) || phone.question) return;
    const { turn } = phone;
    const game = { declarer: deal.declarer, facts: { ...deal.facts, won: index !== 3 } };
    phone.tabs[0].begun = null;
    const id = phone.newId();
    const there = resembled(phone.kept, turn, game).find((alike) => dealOf(alike) === dealOf(deal));
    // "It is there already" is as good as writing it, unless the phone was out of touch and only thought so.
    const { pen, games } = this.server.state();
    const isSure =
      pen === phone.kept.phone && games.some((each) => each.id === there?.id && dealOf(each) === dealOf(deal));
    this.written.push({ ...(there ?? game), id, phone, there: there?.id, excused: there && !isSure });
    if (there) return;
    phone.tell({ type: "entered", id, at: this.server.now * 1000, turn, ...game, score: scoreOf(game.facts) });
  }

  begin(phone) {
    if (holdsPen(phone.kept) && !phone.question) phone.tabs[0].begun = phone.turn;
  }

  undo(phone) {
    const game = phone.undoable;
    if (!game) return;
    this.excuse(dealOf(game));
    this.written.find(({ id }) => id === game.id).undone = true;
    phone.tell({ type: "undone", id: phone.newId(), game });
  }

  takePen(phone) {
    if (!holdsPen(phone.kept) && !phone.question) phone.tell({ type: "tookPen", id: phone.newId() });
  }

  putOff(phone) {
    if (phone.question) phone.tell({ type: "putOff", question: phone.question });
  }

  answer(phone, { coin }) {
    const { question } = phone;
    if (!question) return;
    const isTrue = ([, ids]) =>
      ids.length === this.played(question).length && this.played(question, ids).length === ids.length;
    const [choice] =
      Object.entries(question.answers)
        .filter(isTrue)
        .at(coin ? 0 : -1) ?? [];
    if (choice) phone.tell({ type: "answered", id: phone.newId(), question, choice });
    else this.putOff(phone);
  }

  deskAnswers() {
    const question = this.server.question();
    if (question) this.server.settle(this.played(question), true);
  }

  deskCorrects(_, { index }) {
    const game = pick(this.server.state().games.reverse(), index);
    // A correction would also turn down an undo that the desk has been asked about.
    if (game && !this.server.undos.has(game.id))
      this.server.correct(game.id, { ...game, facts: { ...game.facts, won: !game.facts.won } });
  }

  deskStrikes(_, { index }) {
    const game = pick(this.server.state().games.reverse(), index);
    if (!game) return;
    for (const said of this.server.line(game.id).statements) if (said.facts) this.excuse(dealOf(said));
    this.server.strike(game.id);
  }

  backUp() {
    this.backup = structuredClone(this.server.stored);
  }

  /** No request outlives the server that it was sent to, but a reply may. */
  restore() {
    // It loses the knowledge that an undone game was also the other phone's.
    for (const { id, undone } of this.written) if (undone) for (const game of this.relyingOn(id)) game.excused = true;
    this.server.restore(this.backup);
    for (const phone of this.phones) phone.underWay = [];
  }

  reload(phone) {
    if (phone.network === "good" || phone.network === "slow") phone.cached = this.server.state();
    phone.load(phone.cached);
  }

  loadCached(phone) {
    phone.load(phone.cached);
  }

  otherTab(phone) {
    phone.tabs.reverse();
    this.poll(phone);
  }

  poll(phone) {
    phone.sync(phone.tabs[0]);
  }

  network(phone, { index }) {
    phone.network = pick(["good", "cut", "deaf", "slow"], index);
  }

  arrive(phone, { index }) {
    if (phone.underWay.length) phone.arrive(pick(phone.underWay, index));
  }

  hear(phone, { index }) {
    const tab = pick(
      phone.tabs.filter(({ exchange }) => exchange?.reply),
      index,
    );
    if (tab) phone.hear(tab);
  }

  timeOut(phone, { index }) {
    const tab = pick(
      phone.tabs.filter(({ exchange }) => exchange),
      index,
    );
    if (tab) phone.giveUp(tab);
  }

  /** The network is good again, what was under way arrives, and each phone polls a few times. */
  heal() {
    for (const phone of this.phones) {
      phone.network = "good";
      for (const tab of phone.tabs) if (tab.exchange) phone.giveUp(tab);
      for (const late of phone.underWay) phone.arrive(late);
    }
    for (let round = 0; round < 4; round++) for (const phone of [0, 1]) this.act({ step: "poll", phone });
  }

  excuse(deal) {
    for (const game of this.written) if (dealOf(game) === deal) game.excused = true;
  }

  /** The table has been asked, and knows that the game stays although it was undone. */
  wasKept({ id }) {
    const { games, objected, undos } = this.server;
    return undos.has(id) && games.some((line) => line.id === id) && !objected.includes(id);
  }

  /** The games that were taken to be this one, by the table or by the server. */
  relyingOn(id) {
    const merged = this.server.stored.phoneGames.filter(({ line }) => line === id).map((game) => game.id);
    return this.written.filter((game) => !game.excused && (game.there === id || merged.includes(game.id)));
  }

  /** Of the games that a question shows, one for each deal that has not been taken back. */
  played({ rows }, among) {
    const isUndone = ({ id, said }) =>
      this.written.some((game) => game.id === id && game.undone && dealOf(game) === dealOf(said));
    const games = [...rows.map(({ listed }) => listed), ...rows.map(({ sent }) => sent)]
      .filter((game) => game && (!among || among.includes(game.id)))
      .filter((game) => !isUndone(game) || this.relyingOn(game.id).length);
    return this.deals.flatMap((deal) => games.find(({ said }) => dealOf(said) === dealOf(deal))?.id ?? []);
  }
}
