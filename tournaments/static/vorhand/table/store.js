// What the phone keeps: entries that wait, and the list as last seen. Always read afresh, as a second tab may write.
import { $ } from "./dom.js";

/**
 * @typedef {object} Kept
 * @property {Entry[]} waiting
 * @property {Pick<ListState, "games" | "gone"> | null} seen
 * @property {Entry[]} missing
 * @property {Entry[]} refused
 * @property {{id: string, filled: boolean} | null} last
 */

const KEY = $("table").dataset.store;
/** @type {Kept} */
const EMPTY = { waiting: [], seen: null, missing: [], refused: [], last: null };

/** @returns {Kept} */
export const kept = () => ({ ...JSON.parse(JSON.stringify(EMPTY)), ...JSON.parse(localStorage.getItem(KEY)) });
export const forget = () => localStorage.removeItem(KEY);

/** @param {(now: Kept) => unknown} change */
export function keep(change) {
  const now = kept();
  change(now);
  localStorage.setItem(KEY, JSON.stringify(now));
}

// Plain HTTP has no crypto.randomUUID.
export function newId() {
  const digit = () => (crypto.getRandomValues(new Uint8Array(1))[0] % 16).toString(16);
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, digit);
}

// Storage belongs to one address. When the event moves to another laptop, it travels in the link's fragment.
const CARRIED = "#carried=";
/** @param {string} origin */
export const carryTo = (origin) => origin + location.pathname + CARRIED + encodeURIComponent(JSON.stringify(kept()));

export function takeCarried() {
  if (!location.hash.startsWith(CARRIED)) return;
  const carried = JSON.parse(decodeURIComponent(location.hash.slice(CARRIED.length)));
  history.replaceState(null, "", location.pathname);
  keep((now) => {
    now.seen = carried.seen;
    now.missing = carried.missing;
    now.waiting.unshift(...carried.waiting);
  });
}
