// Runs sync.js: sends what it asks for, whenever the network allows, and tells it what happened.
import { $, embedded } from "../game/dom.js";
import { keep, kept, openStore } from "./store.js";
import { next, request } from "./sync.js";

const paths = $("table").dataset;
const PATIENCE = 8000;
const POLL_EVERY = 4000;

/** `held` is what a server that cannot store has said. The page sets `changed` and `answered`. */
export const link = { online: true, codeGone: false, held: "", changed() {}, answered() {} };

/** @param {string} path @param {object} [body] @param {{etag?: string, abort?: AbortController}} [options] */
export async function ask(path, body, { etag, abort = new AbortController() } = {}) {
  const timer = setTimeout(() => abort.abort(), PATIENCE);
  try {
    const reply = await fetch(path, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers: { "Content-Type": "application/json", ...(etag && { "If-None-Match": etag }) },
      cache: "no-store",
      signal: abort.signal,
    });
    // Anything but our own JSON, such as a router's login page, throws and so counts as no network.
    return {
      status: reply.status,
      etag: reply.headers.get("ETag"),
      data: reply.status === 304 ? null : await reply.json(),
    };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Verdict} verdict */
export const causes = (verdict) => (verdict.errors ?? verdict.reasons ?? []).map((each) => each.text).join(" ");

/** @param {Happening} event */
function apply(event) {
  keep(next(kept(), event));
}

/** @param {Happening} event */
export function tell(event) {
  apply(event);
  link.changed();
  poll?.abort();
  sync();
}

/**
 * A game must not wait behind a poll that hangs.
 * @type {AbortController | null}
 */
let poll = null;

/** @param {Asking} asking */
async function send({ kind, entries }) {
  if (kind === "entries") return ask(paths.entries, { entries });
  const [call] = entries;
  if (call) return ask(`${paths.api}/calls`, { id: call.id, number: call.number, game: call.game, answers: call.told });
  poll = new AbortController();
  return ask(paths.state, null, { etag: kept().list.etag, abort: poll });
}

/**
 * Returns whether there is more to do at once.
 * @param {Asking} asking
 */
async function exchange(asking) {
  const reply = await send(asking);
  const wasGivenUp = poll?.signal.aborted && again;
  poll = null;
  if (!reply && wasGivenUp) return true;
  const { status, data, etag } = reply ?? {};
  const isAnswer = status < 400 || (asking.kind === "call" && status < 500 && status !== 404);
  link.codeGone = reply ? status === 404 : link.codeGone;
  link.online = isAnswer || status === 404;
  link.held = link.online || !data ? "" : causes(data);
  if (!isAnswer) {
    apply({ type: "failed" });
    return false;
  }
  const before = JSON.stringify(kept().waiting);
  if (asking.kind === "call") {
    apply({ type: "replied", request: asking, taken: { [asking.entries[0].id]: status < 400 ? "" : causes(data) } });
    return true;
  }
  const { taken, ...list } = data ?? {};
  apply({ type: "replied", request: asking, taken, list: data && { ...list, etag } });
  link.answered();
  const isNews = asking.kind === "poll" || before !== JSON.stringify(kept().waiting);
  return isNews && request(kept(), Date.now()).kind !== "poll";
}

let running = false;
let again = false;
async function sync() {
  again = true;
  if (running) return;
  running = true;
  try {
    while (again) {
      again = false;
      if (await exchange(request(kept(), Date.now()))) again = true;
      link.changed();
    }
  } finally {
    running = false;
  }
}

export function start() {
  openStore();
  tell({ type: "loaded", list: embedded("list-state") });
  setInterval(() => document.hidden || running || sync(), POLL_EVERY);
  for (const occasion of ["online", "visibilitychange", "pageshow"]) addEventListener(occasion, sync, true);
  for (const occasion of ["storage", "pageshow"]) addEventListener(occasion, () => link.changed());
}
