// Pages through seating, clock, podium, ranking and message. It needs the server only for news.

/** @typedef {"seating" | "ranking"} Table */
/** @typedef {{kind: string, page?: number}} Slide */

const SLIDE_MS = 10_000;
const POLL_MS = 5_000;
const HURRIED_POLL_MS = 1_000; // while names are called
const PODIUM_MS = 30_000;
const PAGES_IN_A_ROW = 5; // of a long table, before the other slides have their turn
const COLUMN_EM = 15;
const ROW_EM = 1.4;
const LONG_MESSAGE = 70;

const stage = document.querySelector("main");
/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
const only = new URLSearchParams(location.search).get("only");
const reached = { seating: 0, ranking: 0 };
/** @param {string} kind @returns {kind is Table} */
const isTable = (kind) => kind in reached;
/** @type {News} */
let news = JSON.parse(document.getElementById("news").textContent);
let serverAhead = Number(stage.dataset.now) - Date.now();
let etag = "";
/** @type {Slide[]} */
let queue = [];
/** @type {Slide} */
let slide;
/** @type {number} */
let timer;

const isCalling = () => Boolean(news.call) && (!only || only === "podium");
const nextPoll = () => setTimeout(poll, news.hurry ? HURRIED_POLL_MS : POLL_MS);

function room() {
  const em = parseFloat(getComputedStyle(stage).fontSize);
  const rows = Math.max(1, Math.floor((stage.clientHeight / em - ROW_EM) / ROW_EM));
  return { rows, perPage: rows * Math.max(1, Math.floor(stage.clientWidth / em / COLUMN_EM)) };
}

/** @param {Table} kind */
const pageCount = (kind) => Math.ceil(news[kind].length / room().perPage);

/**
 * The next few pages of a table, going on where its last turn ended. The top of the ranking comes every time.
 * @param {Table} kind @param {number} most
 */
function turnOf(kind, most) {
  const count = pageCount(kind);
  if (reached[kind] >= count) reached[kind] = 0;
  const pages = kind === "ranking" && reached[kind] ? [0] : [];
  while (pages.length < most && reached[kind] < count) pages.push(reached[kind]++);
  return pages.map((page) => ({ kind, page }));
}

function nextRound() {
  if (isCalling()) return [{ kind: "call" }];
  const seeking = news.series && !news.ends; // before the start, all look for their tables
  const slides = [
    ...turnOf("seating", seeking ? 3 * PAGES_IN_A_ROW : PAGES_IN_A_ROW),
    ...(news.ends ? [{ kind: "clock" }] : []),
    ...(news.podium ? [{ kind: "podium" }] : []),
    ...turnOf("ranking", seeking ? 1 : PAGES_IN_A_ROW),
    ...(news.message ? [{ kind: "message" }] : []),
    ...(stage.querySelector(".qr") ? [{ kind: "welcome" }] : []),
  ].filter(({ kind }) => !only || kind === only);
  return slides.length ? slides : [{ kind: "welcome" }];
}

/** @param {Table} kind @param {News[Table]} rows */
function tableOf(kind, rows) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById(kind));
  const table = document.importNode(template.content, true).querySelector("table");
  const headings = table.rows[0].cells;
  for (const cells of rows) {
    const row = table.tBodies[0].insertRow();
    for (const [column, text] of cells.entries())
      Object.assign(row.insertCell(), { textContent: text, className: headings[column].className });
  }
  return table;
}

/**
 * A long name gets smaller type before it loses its end.
 * @param {HTMLElement[]} cells
 */
function squeeze(cells) {
  const ratios = cells.map((cell) => cell.clientWidth / cell.scrollWidth);
  for (const [index, cell] of cells.entries())
    if (ratios[index] < 1) cell.style.fontSize = `${Math.max(0.65, ratios[index] - 0.03)}em`;
}

/** @param {Table} kind @param {number} page */
function showTables(kind, page) {
  const { rows, perPage } = room();
  const shown = news[kind].slice(page * perPage, (page + 1) * perPage);
  const height = Math.ceil(shown.length / Math.ceil(shown.length / rows));
  const tables = [];
  for (let first = 0; first < shown.length; first += height)
    tables.push(tableOf(kind, shown.slice(first, first + height)));
  stage.querySelector(`[data-slide="${kind}"]`).replaceChildren(...tables);
  squeeze(all(`[data-slide="${kind}"] td.name`));
  return shown;
}

function show() {
  const { kind, page } = slide;
  for (const part of all("[data-slide]")) part.hidden = !part.dataset.slide.split(" ").includes(kind);
  for (const part of all("[data-series]")) part.textContent = news.series;
  for (const part of all("[data-message]")) part.textContent = news.message;
  stage.querySelector("[data-message]").classList.toggle("long", news.message.length > LONG_MESSAGE);
  const rows = isTable(kind) ? showTables(kind, page) : [];
  document.getElementById("leaf").textContent =
    isTable(kind) && rows.length && pageCount(kind) > 1 ? `${page + 1} / ${pageCount(kind)}` : "";
  document.getElementById("provisional").hidden = !rows.some((row) => `${row[2]}`.endsWith("*"));
  showClock();
}

/** @param {News | null} old what is on the page already */
function showCrestAndCeremony(old) {
  for (const kind of /** @type {const} */ (["podium", "call"]))
    if (news[kind] !== old?.[kind]) stage.querySelector(`[data-slide="${kind}"]`).innerHTML = news[kind];
  const crest = /** @type {HTMLImageElement} */ (document.getElementById("crest"));
  crest.hidden = !news.crest;
  if (news.crest) crest.src = news.crest;
}

function showClock() {
  const seconds = Math.ceil((news.ends - Date.now() - serverAhead) / 1000);
  const left =
    seconds > 0
      ? new Date(seconds * 1000)
          .toISOString()
          .slice(11, 19)
          .replace(/^0(0:)?/, "")
      : stage.dataset.over;
  for (const part of all("[data-left]")) {
    part.textContent = news.ends ? left : "";
    part.classList.toggle("over", seconds <= 0);
  }
}

function advance() {
  if (!queue.length) queue = nextRound();
  slide = queue.shift();
  show();
  clearTimeout(timer);
  timer = setTimeout(advance, slide.kind === "podium" ? PODIUM_MS : SLIDE_MS);
}

/** @param {...Slide} first */
function restart(...first) {
  Object.assign(reached, { seating: 0, ranking: 0 });
  queue = first;
  advance();
}

/** @param {News} fresh */
function hear(fresh) {
  const old = news;
  news = fresh;
  showCrestAndCeremony(old);
  /** @param {keyof News} part */
  const changed = (part) => fresh[part] !== old[part];
  if (fresh.message && changed("message") && !isCalling()) restart({ kind: "message" });
  else if (changed("series") || changed("ends") || changed("message") || changed("podium")) restart();
  else if (isCalling() !== (slide.kind === "call")) restart();
  else if (isTable(slide.kind) && slide.page >= pageCount(slide.kind)) restart();
}

async function poll() {
  const away = document.getElementById("away");
  try {
    /** @type {RequestInit} */
    const options = { cache: "no-store", headers: { "If-None-Match": etag }, signal: AbortSignal.timeout(15_000) };
    const answer = await fetch(stage.dataset.news + location.search, options);
    away.hidden = answer.headers.has("X-Now");
    if (away.hidden) serverAhead = Number(answer.headers.get("X-Now")) - Date.now();
    if (answer.ok) {
      document.dispatchEvent(new CustomEvent("vorhand:polled", { detail: answer.headers.get("X-Release") }));
      hear(await answer.json());
      etag = answer.headers.get("ETag");
    }
  } catch {
    away.hidden = false;
  }
  nextPoll();
}

addEventListener("resize", () => restart());
addEventListener("click", () => document.documentElement.requestFullscreen?.());
// Only a secure origin has it, such as the laptop's own browser.
const stayAwake = () => navigator.wakeLock?.request().catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
showCrestAndCeremony(null);
advance();
setInterval(showClock, 250);
nextPoll();
