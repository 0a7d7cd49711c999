// Entries go to the server once and in order, whenever the network allows.
// An entry is {key, kind, id, number, …}; its kind is "game", "correction", "undo" or "call".
import { $, embedded } from "./dom.js";
import { forget, keep, kept, newId } from "./store.js";

const paths = $("table").dataset;
const PATIENCE = 8000;

/**
 * @typedef {object} Link
 * @property {ListState | null} list
 * @property {boolean} online
 * @property {boolean} codeGone
 * @property {string} held
 * @property {{mine: Entry, theirs: Game} | null} conflict
 * @property {(list: ListState) => void} [answered]
 * @property {() => void} changed
 * @property {(entry: Entry) => unknown} refused
 */

/** @type {Link} */
export const link = { list: null, online: true, codeGone: false, held: "", conflict: null, changed() {}, refused() {} };

/** @param {string} method @param {string} path @param {object} [body] */
export async function ask(method, path, body, headers = {}) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE);
  try {
    /** @type {RequestInit} */
    const options = { method, cache: "no-store", signal: abort.signal, body: body && JSON.stringify(body) };
    const reply = await fetch(path, { ...options, headers: { "Content-Type": "application/json", ...headers } });
    // Anything but our own JSON, such as a router's login page, throws and so counts as no network.
    const isEmpty = [204, 304, 404].includes(reply.status);
    return { status: reply.status, etag: reply.headers.get("ETag"), data: isEmpty ? null : await reply.json() };
  } finally {
    clearTimeout(timer);
  }
}

/** @returns {null} */
export const noReply = () => null;

/** @param {Verdict} verdict */
export const causes = (verdict) => (verdict.errors ?? verdict.reasons).map((each) => each.text).join(" ");
/** @param {Game} game */
export const gameBody = ({ id, number, declarer, facts }) => ({ ...facts, id, number, declarer });
/** @param {Facts} facts */
const canonical = ({ rules, bid = 18, ...facts }) => JSON.stringify([bid, Object.entries(facts).sort()]);
/** @param {Game} a @param {Game} b */
const sameGame = (a, b) => a.declarer === b.declarer && canonical(a.facts) === canonical(b.facts);
export const unsent = () => kept().waiting.filter((entry) => !entry.sent);

/** @param {Entry} entry @param {Entry} changes */
const amend = (entry, changes) =>
  keep((now) => Object.assign(now.waiting.find(({ key }) => key === entry.key) ?? {}, changes));
/** @param {Entry} entry */
const drop = (entry) => keep((now) => (now.waiting = now.waiting.filter(({ key }) => key !== entry.key)));

/** @param {Entry} entry */
export function post(entry) {
  // Marked now, as the last of a queue cannot tell later that it has waited.
  const waited = unsent().length > 0;
  keep((now) => now.waiting.push({ key: newId(), waited, ...entry }));
  link.changed();
  sync();
}

/**
 * The game may have arrived although its reply did not, so the server is always told.
 * @param {Game} game
 */
export function undo(game) {
  keep((now) => Object.assign(now, { last: null, waiting: now.waiting.filter(({ id }) => id !== game.id) }));
  post({ kind: "undo", id: game.id });
}

/** @param {Entry} entry @param {boolean} waited */
function request(entry, waited) {
  if (entry.kind === "game") return ask("POST", `${paths.api}/games`, { ...gameBody(entry), waited });
  if (entry.kind === "call")
    return ask("POST", `${paths.api}/calls`, { id: entry.id, number: entry.number, game: entry.game });
  if (entry.kind === "undo") return ask("DELETE", `${paths.api}/games/${entry.id}`);
  return ask("PUT", `${paths.api}/games/${entry.id}`, { ...entry.facts, declarer: entry.declarer });
}

/**
 * Returns whether the next entry may follow.
 * @param {Entry} entry
 */
async function deliver(entry) {
  const waited = Boolean(entry.tried || entry.waited) || unsent().length > 1;
  amend(entry, { tried: true });
  const { status, data } = await request(entry, waited);
  if (status >= 500) throw new Error(data?.errors?.[0]?.text);
  if (status < 300) amend(entry, { sent: true });
  else {
    await refresh();
    if (link.codeGone) return false;
    if (status === 403 && link.list.locked) return !waited;
    if (status === 409 && entry.kind === "game") return settle(entry);
    if (status === 422 && !waited && unsent().length > 1) return true;
    refuse(entry, data ? causes(data) : "", waited);
  }
  return true;
}

/** @param {Entry} entry @param {string} cause @param {boolean} waited */
function refuse(entry, cause, waited) {
  drop(entry);
  keep((now) => {
    now.refused.push({ ...entry, cause });
    if (now.last?.id === entry.id) now.last = null;
  });
  if (entry.kind === "game" && !waited) link.refused(entry);
}

/** @param {Entry} entry */
function settle(entry) {
  if (kept().missing.length) return false;
  if (unsent()[0]?.key !== entry.key) return true; // resent games have been put before it meanwhile
  const theirs = link.list.games.find(({ number }) => number === entry.number);
  if (!theirs) renumberFrom(entry);
  else if (sameGame(theirs, entry)) takeAs(entry, theirs);
  else link.conflict = { mine: entry, theirs };
  return !link.conflict;
}

/** @param {Entry} entry @param {Game} theirs */
function takeAs(entry, theirs) {
  drop(entry);
  keep((now) => {
    if (now.last?.id === entry.id) now.last.id = theirs.id;
  });
}

/** @param {Entry} entry */
function renumberFrom(entry) {
  const step = link.list.next_number - entry.number;
  if (!step) throw new Error(); // The list is changing: the next round tries again. A message would be shown.
  keep((now) => {
    for (const each of now.waiting) if (!each.sent && each.number >= entry.number) each.number += step;
  });
}

/** @param {"theirs" | "mine" | "both"} choice */
export function resolve(choice) {
  const { mine, theirs } = link.conflict;
  link.conflict = null;
  if (choice === "theirs") takeAs(mine, theirs);
  if (choice === "mine") amend(mine, { kind: "correction", id: theirs.id });
  if (choice === "both") renumberFrom(mine);
  link.changed();
  sync();
}

export function resend() {
  keep((now) => Object.assign(now, { waiting: [...now.missing, ...now.waiting], missing: [] }));
  link.changed();
  sync();
}

/**
 * What this phone has seen and a restored server lacks.
 * @param {Pick<ListState, "games" | "gone">} seen @param {ListState} list
 */
function lacking(seen, list) {
  const there = new Map(list.games.map((game) => [game.id, game]));
  const undos = seen.gone.filter((id) => there.has(id) && there.get(id).state !== "open");
  const games = seen.games
    .filter(({ state }) => state !== "open")
    .flatMap(
      /** @returns {Entry[]} */ (game) => {
        const theirs = there.get(game.id);
        if (!theirs) return [{ ...game, kind: "game", waited: true }];
        return theirs.corrections < game.corrections ? [{ ...game, kind: "correction" }] : [];
      },
    );
  return [...undos.map((id) => /** @type {Entry} */ ({ kind: "undo", id })), ...games].map((entry) => ({
    ...entry,
    key: newId(),
  }));
}

/** @param {Entry} entry @param {ListState} list */
function isMet(entry, list) {
  const theirs = list.games.find(({ id }) => id === entry.id);
  if (list.gone.includes(entry.id)) return true;
  return Boolean(theirs) && (entry.kind === "game" || (entry.kind === "correction" && sameGame(theirs, entry)));
}

/** @param {ListState} list @param {string[]} delivered */
function adopt(list, delivered = []) {
  link.list = list;
  keep((now) => {
    const acknowledged = now.waiting.filter(({ key, kind }) => delivered.includes(key) && kind === "game");
    const candidates = [...now.missing, ...(now.seen ? lacking(now.seen, list) : []), ...acknowledged];
    now.missing = candidates.filter((entry) => !isMet(entry, list)).map((entry) => ({ ...entry, sent: false }));
    now.waiting = now.waiting.filter(({ key }) => !delivered.includes(key));
    now.seen = { gone: list.gone, games: list.games.map(({ verdict, ...game }) => game) };
  });
  if (list.closed && !unsent().length && !kept().missing.length) forget();
}

let etag = "";
async function refresh() {
  const delivered = kept()
    .waiting.filter(({ sent }) => sent)
    .map(({ key }) => key);
  const { status, data, ...reply } = await ask("GET", paths.state, null, {
    "If-None-Match": delivered.length ? "" : etag,
  });
  if (status >= 500) throw new Error(data?.errors?.[0]?.text);
  link.codeGone = status === 404;
  if (status !== 200) return;
  etag = reply.etag;
  adopt(data, delivered);
  link.answered(data);
}

let running = false;
let again = false;
export async function sync() {
  again = running;
  if (running) return;
  running = true;
  try {
    link.held = "";
    while (!link.conflict && unsent().length && (await deliver(unsent()[0]))) link.changed();
    await refresh();
    link.online = true;
  } catch (error) {
    link.online = false;
    if (error instanceof Error && error.constructor === Error) link.held = error.message;
  }
  running = false;
  link.changed();
  if (again) sync();
}

export function start() {
  adopt(embedded("list-state"));
  link.changed();
  sync();
  setInterval(() => document.hidden || sync(), 4000);
  for (const occasion of ["online", "visibilitychange"]) addEventListener(occasion, sync, true);
  addEventListener("storage", () => link.changed());
}
