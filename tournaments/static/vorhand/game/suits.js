// French or German suits. It is a matter of the phone that shows them: the list is the same.
import { $, embedded, say } from "./dom.js";

const KEY = "vorhand-suits";
const SUITS = ["diamonds", "hearts", "spades", "clubs"];
/** @type {Record<string, string>} */
const french = embedded("pad-tables").names;
const isGerman = () => document.body.classList.contains("german-suits");

/**
 * For the name of a game or its calculation, and never for text that holds a person's name.
 * @param {string} text
 */
export const inSuits = (text) =>
  isGerman() ? SUITS.reduce((now, suit) => now.replace(new RegExp(`\\b${french[suit]}\\b`), say(suit)), text) : text;

/** @param {Element} part */
export function nameSuitsIn(part) {
  for (const each of /** @type {NodeListOf<HTMLElement>} */ (part.querySelectorAll(".game-name"))) {
    each.dataset.french ??= each.textContent;
    each.textContent = inSuits(each.dataset.french);
  }
}

/** @param {boolean} german */
function use(german) {
  document.body.classList.toggle("german-suits", german);
  $("suits")?.replaceChildren(say(german ? "frenchSuits" : "germanSuits"));
  nameSuitsIn(document.body);
}

export function switchSuits() {
  use(!isGerman());
  localStorage.setItem(KEY, isGerman() ? "german" : "french");
}

try {
  use(localStorage.getItem(KEY) === "german");
} catch {
  use(false); // storage is forbidden
}
