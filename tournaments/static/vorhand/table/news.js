// A new ruling or a change of the scoring stands above the pad, with the lines that are open, until the table has read
// it or plays on.
import { $, button, fill, notice, say } from "../game/dom.js";

const KEY = "vorhand-news";
/** Each kind is numbered in its own data attribute. Changes build on each other, so they are read oldest first. */
const KINDS = { change: { part: "sheet", order: 1, most: 3 }, decision: { part: "cases", order: -1, most: 2 } };
const { place } = $("table").dataset;

/**
 * The number of the latest of each kind that this phone has seen.
 * @type {Record<string, number>}
 */
let seen = {};
const announced = new Set();
try {
  seen = JSON.parse(localStorage.getItem(KEY))?.[place] ?? {};
} catch {
  // Without storage, a reload shows it again.
}

const unseen = () =>
  Object.entries(KINDS).flatMap(([kind, { part, order, most }]) =>
    /** @type {HTMLElement[]} */ ([...$(part).querySelectorAll(`[data-${kind}]`)])
      .map((words) => ({ kind, words, number: Number(words.dataset[kind]) }))
      .filter(({ number }) => number > (seen[kind] ?? 0))
      .sort((one, other) => order * (one.number - other.number))
      .slice(0, most),
  );

export function markSeen() {
  const news = unseen();
  for (const { kind, number } of news) seen[kind] = Math.max(seen[kind] ?? 0, number);
  drawNews();
  try {
    if (news.length) localStorage.setItem(KEY, JSON.stringify({ [place]: seen }));
  } catch {
    // As above.
  }
}

export function drawNews() {
  const news = unseen();
  const words = news.map((each) => each.words.cloneNode(true));
  const tone = news.some(({ kind }) => kind === "change") ? "warn" : "good";
  fill($("news"), words.length && notice(`${tone} tight`, words, button(say("understood"), markSeen, "saves")));
  const before = $(words.length ? "news" : "network");
  if (before.nextElementSibling !== $("open-lines")) before.after($("open-lines"));
  const known = announced.size;
  for (const { kind, number } of news) announced.add(`${kind} ${number}`);
  if (announced.size > known) scrollTo(0, 0);
}
