// The server's verdict on what the keys say, shown before the form is sent.
import { $, para, say } from "./dom.js";

const PATIENCE = 8000;

/** @type {AbortController | undefined} */
let asking;
let shownFor = "";

/** @param {Facts | null} facts none while something is missing @param {(point: string) => void} read */
export async function showVerdict(facts, read) {
  const [place, sent] = [$("verdict"), JSON.stringify(facts)];
  if (sent === shownFor) return;
  shownFor = sent;
  asking?.abort();
  // A score never stands beside keys that it is not for. The room stays, so that nothing moves under a finger.
  place.style.minHeight = facts ? `${place.offsetHeight}px` : "";
  place.replaceChildren(para(say(facts ? "calculating" : "incomplete"), "hint"));
  if (!facts) return;
  const mine = new AbortController();
  asking = mine;
  setTimeout(() => mine.abort(), PATIENCE);
  const html = await fetch(`${place.dataset.address}&${new URLSearchParams({ facts: sent })}`, { signal: mine.signal })
    .then((reply) => (reply.ok && !reply.redirected ? reply.text() : ""))
    .catch(() => "");
  if (asking !== mine || sent !== shownFor) return;
  place.style.minHeight = "";
  if (!html) {
    shownFor = "";
    return place.replaceChildren(para(say("noVerdict"), "notice warn"));
  }
  place.innerHTML = html;
  for (const each of place.querySelectorAll("button"))
    if ("reading" in each.dataset) each.onclick = () => read(each.dataset.reading);
}
