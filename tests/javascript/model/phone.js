// A phone that runs the real sync.js as link.js does, and offers the keys that page.js and notices.js offer.
import { holdsPen, openQuestion, outlook, turnAt, turnOf } from "../../../tournaments/static/vorhand/table/outlook.js";
import { blank, next, request } from "../../../tournaments/static/vorhand/table/sync.js";

const throughJson = (value) => JSON.parse(JSON.stringify(value));

export class Phone {
  /** "good", "cut", "deaf" (replies get lost) or "slow" (a message moves only when it is told to). */
  network = "good";
  /** Requests that have not reached the server, whether or not a tab still waits for them. */
  underWay = [];
  /** The first is in front. Each has at most one `exchange`, and the turn at which a choice was `begun`. */
  tabs = [{}, {}];
  count = 0;

  constructor(name, server) {
    this.server = server;
    this.kept = blank(name);
    this.cached = server.state();
    this.load(this.cached);
  }

  newId() {
    return `${this.kept.phone}${++this.count}`;
  }

  load(list) {
    this.tabs[0] = { begun: this.tabs[0].begun };
    this.tell({ type: "loaded", list });
  }

  apply(event) {
    this.kept = throughJson(next(this.kept, event));
    if (!holdsPen(this.kept) || this.question) for (const tab of this.tabs) tab.begun = null;
  }

  tell(event) {
    const [tab] = this.tabs;
    this.apply(event);
    if (tab.exchange?.asking.kind === "poll") tab.exchange = null;
    tab.again = true;
    this.sync(tab);
  }

  sync(tab) {
    if (tab.exchange) return;
    tab.again = false;
    const { now } = this.server;
    tab.exchange = { asking: throughJson(request(this.kept, now * 1000)), etag: this.kept.list.etag, now };
    if (this.network !== "cut") this.underWay.push(tab.exchange);
    if (this.network === "slow") return;
    if (this.network !== "cut") this.arrive(tab.exchange);
    if (this.network === "good") this.hear(tab);
    else this.giveUp(tab);
  }

  arrive(exchange) {
    this.underWay = this.underWay.filter((each) => each !== exchange);
    const { asking, etag, now } = exchange;
    const { taken, ...list } = asking.kind === "entries" ? this.server.take(asking.entries, now) : this.server.state();
    const isUnchanged = asking.kind === "poll" && etag === list.version;
    exchange.reply = isUnchanged ? {} : { taken, list: { ...list, etag: list.version } };
  }

  hear(tab) {
    const { asking, reply } = tab.exchange;
    const before = JSON.stringify(this.kept.waiting);
    tab.exchange = null;
    this.apply({ type: "replied", request: asking, ...reply });
    const isNews = asking.kind === "poll" || before !== JSON.stringify(this.kept.waiting);
    if (tab.again || (isNews && request(this.kept, 0).kind !== "poll")) this.sync(tab);
  }

  giveUp(tab) {
    tab.exchange = null;
    this.apply({ type: "failed" });
    if (tab.again) this.sync(tab);
  }

  get turn() {
    return turnOf(this.tabs[0].begun, turnAt(this.kept));
  }

  /** The comparison, while it holds the screen. */
  get question() {
    const question = openQuestion(this.kept);
    const concerns = question && (question.phone === this.kept.phone || holdsPen(this.kept));
    return concerns && this.kept.putOff !== question.games ? question : null;
  }

  /** The game beside which "undo" is shown. */
  get undoable() {
    const { games, next } = outlook(this.kept);
    const { last } = this.kept;
    return holdsPen(this.kept) && !this.question && last?.next === next && games.find(({ id }) => id === last.id);
  }
}
