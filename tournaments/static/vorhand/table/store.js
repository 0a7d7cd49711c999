// Where the state of sync.js is kept. It is always read afresh, as a second tab may write.
import { $ } from "../game/dom.js";
import { withFirstRelease } from "./first-release.js";
import { blank } from "./sync.js";

const PREFIX = "vorhand-list:";
const { place } = $("table").dataset;
const KEY = PREFIX + place;
const FIRST_RELEASE_KEY = `vorhand:${place}`;
const CARRIED = "#carried=";
const TWO_DAYS = 48 * 3600 * 1000;

// Plain HTTP has no crypto.randomUUID.
export function newId() {
  const digit = () => (crypto.getRandomValues(new Uint8Array(1))[0] % 16).toString(16);
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, digit);
}

/** `works` is false where storage is full or forbidden. The state then lasts only as long as the page. */
export const storage = { works: true };
let state = blank(newId());
/** @type {string | null} */
let stored = null;

/** @param {() => void} use */
function usingStorage(use) {
  try {
    use();
  } catch {
    storage.works = false;
  }
}

export function kept() {
  usingStorage(() => {
    const text = localStorage.getItem(KEY);
    if (text && text !== stored) [state, stored] = [JSON.parse(text), text];
  });
  return state;
}

/** @param {Kept} changed */
export function keep(changed) {
  if (changed === state) return;
  state = changed;
  usingStorage(() => {
    const text = JSON.stringify(state);
    localStorage.setItem(KEY, text);
    [stored, storage.works] = [text, true];
  });
}

/**
 * Storage belongs to one address. When the event moves to another laptop, the state travels in the link's fragment.
 * @param {string} origin
 */
export function carryTo(origin) {
  const { list, ...rest } = kept();
  const games = list.games.map(({ verdict, ...game }) => game);
  const carried = { ...rest, list: { ...list, games, sheet: "", version: "0" } };
  return origin + location.pathname + CARRIED + encodeURIComponent(JSON.stringify(carried));
}

function takeCarried() {
  const carried = JSON.parse(decodeURIComponent(location.hash.slice(CARRIED.length)));
  history.replaceState(null, "", location.pathname);
  if ("phone" in carried) keep({ ...carried, waiting: [...carried.waiting, ...kept().waiting] });
  else keep(withFirstRelease(kept(), carried));
}

// Each series brings a new list with its players' names, and storage is small.
function forgetOldLists() {
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX) && each !== KEY)) {
    /** @type {Kept} */
    const { list, waiting } = JSON.parse(localStorage.getItem(key));
    const changedAt = Number(list.version) / 1000;
    if (!waiting.length && (list.closed || Date.now() - changedAt > TWO_DAYS)) localStorage.removeItem(key);
  }
}

export function openStore() {
  if (location.hash.startsWith(CARRIED)) takeCarried();
  usingStorage(() => {
    const old = localStorage.getItem(FIRST_RELEASE_KEY);
    if (old) keep(withFirstRelease(kept(), JSON.parse(old)));
    if (storage.works) localStorage.removeItem(FIRST_RELEASE_KEY);
    forgetOldLists();
  });
}
