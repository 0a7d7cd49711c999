// Entries go to the server once and in order, whenever the network allows.
// An entry is {key, kind, id, number, …}; its kind is "game", "correction", "undo" or "call".
import { $, embedded } from "./dom.js";
import { forget, keep, kept, newId } from "./store.js";

const paths = $("table").dataset;
const PATIENCE = 8000;
export const link = { list: null, online: true, codeGone: false, held: "", conflict: null, changed() {}, refused() {} };

export async function ask(method, path, body, headers = {}) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE);
  try {
    const options = { method, cache: "no-store", signal: abort.signal, body: body && JSON.stringify(body) };
    const reply = await fetch(path, { ...options, headers: { "Content-Type": "application/json", ...headers } });
    // Anything but our own JSON, such as a router's login page, throws and so counts as no network.
    const isEmpty = [204, 304, 404].includes(reply.status);
    return { status: reply.status, etag: reply.headers.get("ETag"), data: isEmpty ? null : await reply.json() };
  } finally {
    clearTimeout(timer);
  }
}

export const causes = (verdict) => (verdict.errors ?? verdict.reasons).map((each) => each.text).join(" ");
export const gameBody = ({ id, number, declarer, facts }) => ({ ...facts, id, number, declarer });
const canonical = ({ rules, bid = 18, ...facts }) => JSON.stringify([bid, Object.entries(facts).sort()]);
const sameGame = (a, b) => a.declarer === b.declarer && canonical(a.facts) === canonical(b.facts);
export const unsent = () => kept().waiting.filter((entry) => !entry.sent);

const amend = (entry, changes) =>
  keep((now) => Object.assign(now.waiting.find(({ key }) => key === entry.key) ?? {}, changes));
const drop = (entry) => keep((now) => (now.waiting = now.waiting.filter(({ key }) => key !== entry.key)));

export function post(entry) {
  keep((now) => now.waiting.push({ key: newId(), ...entry }));
  link.changed();
  sync();
}

// The game may have arrived although its reply did not, so the server is always told.
export function undo(game) {
  keep((now) => Object.assign(now, { last: null, waiting: now.waiting.filter(({ id }) => id !== game.id) }));
  post({ kind: "undo", id: game.id });
}

function request(entry, waited) {
  if (entry.kind === "game") return ask("POST", `${paths.api}/games`, { ...gameBody(entry), waited });
  if (entry.kind === "call")
    return ask("POST", `${paths.api}/calls`, { id: entry.id, number: entry.number, game: entry.game });
  if (entry.kind === "undo") return ask("DELETE", `${paths.api}/games/${entry.id}`);
  return ask("PUT", `${paths.api}/games/${entry.id}`, { ...entry.facts, declarer: entry.declarer });
}

// Returns whether the next entry may follow.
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

function refuse(entry, cause, waited) {
  drop(entry);
  keep((now) => {
    now.refused.push({ ...entry, cause });
    if (now.last?.id === entry.id) now.last = null;
  });
  if (entry.kind === "game" && !waited) link.refused(entry);
}

function settle(entry) {
  if (kept().missing.length) return false;
  if (unsent()[0]?.key !== entry.key) return true; // resent games have been put before it meanwhile
  const theirs = link.list.games.find(({ number }) => number === entry.number);
  if (!theirs) renumberFrom(entry);
  else if (sameGame(theirs, entry)) takeAs(entry, theirs);
  else link.conflict = { mine: entry, theirs };
  return !link.conflict;
}

function takeAs(entry, theirs) {
  drop(entry);
  keep((now) => now.last?.id === entry.id && (now.last.id = theirs.id));
}

function renumberFrom(entry) {
  const step = link.list.next_number - entry.number;
  if (!step) throw new Error(); // The list is changing: the next round tries again. A message would be shown.
  keep((now) =>
    now.waiting.filter((each) => !each.sent && each.number >= entry.number).forEach((each) => (each.number += step)),
  );
}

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

// What this phone has seen and a restored server lacks.
function lacking(seen, list) {
  const there = new Map(list.games.map((game) => [game.id, game]));
  const undos = seen.gone.filter((id) => there.has(id) && there.get(id).state !== "open");
  const games = seen.games
    .filter(({ state }) => state !== "open")
    .flatMap((game) => {
      const theirs = there.get(game.id);
      if (!theirs) return [{ ...game, kind: "game", waited: true }];
      return theirs.corrections < game.corrections ? [{ ...game, kind: "correction" }] : [];
    });
  return [...undos.map((id) => ({ kind: "undo", id })), ...games].map((entry) => ({ ...entry, key: newId() }));
}

function isMet(entry, list) {
  const theirs = list.games.find(({ id }) => id === entry.id);
  if (list.gone.includes(entry.id)) return true;
  return Boolean(theirs) && (entry.kind === "game" || (entry.kind === "correction" && sameGame(theirs, entry)));
}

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
    if (error.constructor === Error) link.held = error.message;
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
