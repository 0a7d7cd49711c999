// A new ruling stands above the pad, with the lines that are open, until the table has read it or plays on.
import { $, button, fill, notice, say } from "../game/dom.js";

const KEY = "vorhand-ruling";
const MOST = 2;
const { place } = $("table").dataset;

/** The number of the latest decision that this phone has seen. */
let seen = 0;
let announced = 0;
try {
  seen = JSON.parse(localStorage.getItem(KEY))?.[place] ?? 0;
} catch {
  // Without storage, a reload shows it again.
}

/** @param {HTMLElement} ruling */
const numberOf = (ruling) => Number(ruling.dataset.decision);

function unseen() {
  const all = /** @type {HTMLElement[]} */ ([...$("cases").querySelectorAll("[data-decision]")]);
  return all
    .filter((each) => numberOf(each) > seen)
    .sort((one, other) => numberOf(other) - numberOf(one))
    .slice(0, MOST);
}

export function markSeen() {
  seen = Math.max(seen, ...unseen().map(numberOf));
  drawNews();
  try {
    if (seen) localStorage.setItem(KEY, JSON.stringify({ [place]: seen }));
  } catch {
    // As above.
  }
}

export function drawNews() {
  const rulings = unseen();
  const words = rulings.map((each) => each.cloneNode(true));
  fill($("news"), words.length && notice("good tight", words, button(say("understood"), markSeen, "saves")));
  const before = $(words.length ? "news" : "network");
  if (before.nextElementSibling !== $("open-lines")) before.after($("open-lines"));
  if (!words.length || numberOf(rulings[0]) <= announced) return;
  announced = numberOf(rulings[0]);
  scrollTo(0, 0);
}
