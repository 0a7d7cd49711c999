// Keeps a copy of this page and its files on the phone, and replaces it when the server has another.
// The copy lies in the browser's cache. On HTTPS a second one lies in Cache Storage, from where worker.js serves it.

const ADDRESS = location.pathname;
const OWN_STAMP = document.getElementById("table").dataset.stamp;
const CACHE_PREFIX = "vorhand:";
const RELOADS = "vorhand:reloads";
const HASHED_NAME = /[\w./-]+\.[0-9a-f]{12}\.[a-z0-9]+/g;

const SECOND = 1000;
const HOUR = 3600 * SECOND;
const PATIENCE = 30 * SECOND;
const PAUSE = 15 * SECOND;

/** When the server made the copy, and how far the phone's clock is ahead of the server's. */
const time = { made: Date.now(), ahead: 0 };
/** @type {string | undefined} */
let serverStamp;
let isGoodMoment = () => false;
let busy = false;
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

async function takeCopy() {
  const page = await downloadPage(ADDRESS, "default");
  time.made = dateOf(page.response);
  if ("caches" in window) await storeForWorker(page);
}

const isDue = () => serverStamp !== OWN_STAMP || Date.now() - time.ahead - time.made > 12 * HOUR;

// Only a reload renews the copy: WebKit will not open a page that a script has fetched into its cache.
async function catchUp() {
  if (!serverStamp) return;
  if (!isDue()) return sessionStorage.removeItem(RELOADS);
  // Only reloads that brought the same page again count, so that one change soon after another is followed too.
  const [from, count] = (sessionStorage.getItem(RELOADS) ?? "").split(" ");
  const reloads = from === OWN_STAMP ? Number(count) : 0;
  if (reloads >= 2 || Date.now() < pausedUntil || !isGoodMoment()) return;

  // A trial shows that the network is there, and brings the files, so that the new copy is whole from the start.
  pausedUntil = Date.now() + PAUSE;
  const trial = await downloadPage(`${ADDRESS}?fresh`, "no-store");
  serverStamp = trial.stamp;
  time.ahead = Date.now() - dateOf(trial.response);
  if (!isDue() || !isGoodMoment()) return;

  sessionStorage.setItem(RELOADS, `${OWN_STAMP} ${reloads + 1}`);
  pausedUntil = Date.now() + PATIENCE;
  location.reload();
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
  if (new URLSearchParams(location.search).has("fresh")) {
    // The way past a broken copy, which is then due like an old one.
    history.replaceState(history.state, "", ADDRESS + location.hash);
    time.made = 0;
  } else attempt(takeCopy).then(() => attempt(catchUp));
  if ("serviceWorker" in navigator) {
    navigator.serviceWorker.register("../worker.js").catch(() => {});
    dropOldCopies().catch(() => {});
  }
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
