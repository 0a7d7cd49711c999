// Keeps a copy of this page and its files on the phone, and replaces it when the server has another.
// The copy lies in the browser's cache. On HTTPS a second one lies in Cache Storage, from where worker.js serves it.

const ADDRESS = location.pathname;
const OWN_STAMP = document.getElementById("table").dataset.stamp;
const CACHE_PREFIX = "vorhand:";
const LOADS = "vorhand:loads";
const HASHED_NAME = /[\w./-]+\.[0-9a-f]{12}\.[a-z0-9]+/g;

const SECOND = 1000;
const HOUR = 3600 * SECOND;
const PATIENCE = 30 * SECOND;
const PAUSE = 15 * SECOND;

const copy = { stamp: OWN_STAMP, madeAt: Date.now() };
/** @type {string | undefined} */
let serverStamp;
let isGoodMoment = () => false;
let busy = false;
let leaving = false;
let pausedUntil = 0;

/** @param {string} address @param {RequestCache} cache */
async function download(address, cache) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE);
  try {
    const response = await fetch(address, { cache, signal: abort.signal });
    if (!response.ok || response.redirected) throw new Error(`Answered with ${response.status}`);
    return { response, text: await response.clone().text() };
  } finally {
    clearTimeout(timer);
  }
}

/** @typedef {Awaited<ReturnType<typeof download>>} Download */

/** @param {string} address @param {RequestCache} cache */
async function downloadPage(address, cache) {
  const page = await download(address, cache);
  const stamp = page.text.match(/ data-stamp="([^"]+)"/)?.[1];
  if (!stamp) throw new Error("Another page, such as a router's login");
  return { ...page, stamp, files: await downloadFiles(page) };
}

/**
 * All that a page names, and all that those files name in turn. What the browser has already costs no request.
 * @param {Download} source @param {Map<string, Response>} files
 */
async function downloadFiles({ response, text }, files = new Map()) {
  for (const name of text.match(HASHED_NAME) ?? []) {
    const { href, origin, pathname } = new URL(name, response.url);
    if (origin !== location.origin || !pathname.startsWith("/static/") || files.has(href)) continue;
    const file = await download(href, "default");
    files.set(href, file.response);
    await downloadFiles(file, files);
  }
  return files;
}

/** @param {Response} response */
const dateOf = (response) => Date.parse(response.headers.get("Date")) || Date.now();

/**
 * The page goes in after its files and before the old ones go, so the copy is whole at every moment.
 * @param {Awaited<ReturnType<typeof downloadPage>>} page
 */
async function storeForWorker({ response, files }) {
  const cache = await caches.open(CACHE_PREFIX + ADDRESS);
  for (const [address, file] of files) await cache.put(address, file);
  await cache.put(ADDRESS, response);
  for (const old of await cache.keys()) if (old.url !== response.url && !files.has(old.url)) await cache.delete(old);
}

// Each series brings a new table, and a copy holds its code and the players' names.
async function dropOldCopies() {
  for (const name of await caches.keys()) {
    if (!name.startsWith(CACHE_PREFIX) || name === CACHE_PREFIX + ADDRESS) continue;
    const page = await caches.match(name.slice(CACHE_PREFIX.length), { cacheName: name, ignoreVary: true });
    if (!page || Date.now() - dateOf(page) > 24 * HOUR) await caches.delete(name);
  }
}

/** @param {RequestCache} cache */
async function takeCopy(cache) {
  const page = await downloadPage(ADDRESS, cache);
  copy.stamp = page.stamp;
  copy.madeAt = cache === "default" ? Math.min(dateOf(page.response), Date.now()) : Date.now();
  // A full or forbidden storage leaves the copy in the browser's cache.
  if ("caches" in window) await storeForWorker(page).catch(() => {});
}

// A trial under another address comes first, so that a copy that works never gives way to one that lacks its files.
async function renewCopy() {
  pausedUntil = Date.now() + PAUSE;
  serverStamp = (await downloadPage(`${ADDRESS}?fresh`, "no-store")).stamp;
  await takeCopy("no-cache");
}

/**
 * First from the copy, which needs no network. If that brings the old page back, from the server. Then no more,
 * until page and server have agreed once.
 */
function loadCopy() {
  const loads = Number(sessionStorage.getItem(LOADS));
  if (leaving || loads >= 2) return;
  sessionStorage.setItem(LOADS, String(loads + 1));
  leaving = true;
  if (loads) location.reload();
  else location.replace(ADDRESS);
}

async function catchUp() {
  if (!serverStamp) return;
  const isDue = copy.stamp !== serverStamp || Date.now() - copy.madeAt > HOUR;
  if (isDue && Date.now() >= pausedUntil) await renewCopy();
  if (serverStamp === OWN_STAMP) sessionStorage.removeItem(LOADS);
  else if (serverStamp === copy.stamp && isGoodMoment()) loadCopy();
}

/**
 * One job at a time. A failure is nearly always the network, and the next round tries again.
 * @param {() => Promise<unknown>} job
 */
async function attempt(job) {
  if (busy) return;
  busy = true;
  await job().catch(() => {});
  busy = false;
}

/** Call once, when the page has started. */
export function keepPage() {
  document.getElementById("not-started").remove();
  const cameFresh = new URLSearchParams(location.search).has("fresh");
  if (cameFresh) {
    history.replaceState(history.state, "", ADDRESS + location.hash);
    copy.madeAt = 0;
  }
  if ("serviceWorker" in navigator) {
    navigator.serviceWorker.register("../worker.js").catch(() => {});
    dropOldCopies().catch(() => {});
  }
  attempt(cameFresh ? renewCopy : () => takeCopy("default")).then(() => attempt(catchUp));
  setInterval(() => document.hidden || attempt(catchUp), 2 * SECOND);
}

/**
 * Call with the stamp of each state from the server. `mayReload` is asked again and again until it agrees.
 * @param {string} stamp @param {() => boolean} mayReload
 */
export function renewPage(stamp, mayReload) {
  [serverStamp, isGoodMoment] = [stamp, mayReload];
  attempt(catchUp);
}
