// The parts that the server draws: the list itself, the table's cases, and the totals and fees at the end.
import { $ } from "../game/dom.js";
import { nameSuitsIn } from "../game/suits.js";
import { drawNews } from "./news.js";

/** @type {Record<string, string | null>} */
const shown = {};

/**
 * A part that failed to load is asked for again with the next drawing.
 * @param {"cases" | "totals"} name @param {string} version
 */
async function load(name, version) {
  if (shown[name] === version) return;
  shown[name] = version;
  const reply = await fetch($("table").dataset[name], { cache: "no-store" }).catch(
    () => /** @type {Response} */ (null),
  );
  const html = reply?.ok && !reply.redirected ? await reply.text().catch(() => {}) : undefined;
  if (shown[name] !== version) return;
  if (typeof html === "string") $(name).innerHTML = html;
  else shown[name] = null;
  drawNews();
}

/** @param {ListState} list @param {boolean} withTotals */
export function drawSheet(list, withTotals) {
  if (shown.sheet !== list.sheet) {
    shown.sheet = $("sheet").innerHTML = list.sheet;
    nameSuitsIn($("sheet"));
  }
  if (list.has_cases) load("cases", list.version);
  else $("cases").replaceChildren();
  drawNews();
  if (withTotals) load("totals", list.version);
  else {
    shown.totals = null;
    $("totals").replaceChildren();
  }
}
