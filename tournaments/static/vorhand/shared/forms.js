// Ordinary posts: a question before a grave step, one post for two taps, a word while it takes long, and the way back.

import { belongsHere, isAnothers, keep, keyOf, MARKS, page, restore, store, stored } from "./draft.js";
import { say, texts, unsay } from "./notes.js";

const SLOW = 1000;
const PATIENCE = 15_000; // as for htmx, in base.html
const UPLOAD_PATIENCE = 600_000;
const LATELY = 5000;
/** The login and the error pages lie between a form and its second try, and leave its draft alone. */
const { detour } = document.documentElement.dataset;

let heardAt = Date.now();
document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  heardAt = detail.xhr.status < 500 ? Date.now() : 0;
});
for (const failure of ["htmx:sendError", "htmx:timeout"]) document.addEventListener(failure, () => (heardAt = 0));

/** @type {{ form: HTMLFormElement, button: HTMLElement, timers: number[] } | null} */
let underWay = null;
/** @type {HTMLFormElement | null} */
let cleared = null;

function stopWaiting() {
  if (!underWay) return;
  underWay.timers.forEach(clearTimeout);
  underWay.button.removeAttribute("aria-busy");
  unsay(underWay.form);
  underWay = null;
}

/** @type {(form: HTMLFormElement, button: HTMLElement) => void} */
function giveUp(form, button) {
  stopWaiting();
  say(form, button, texts.noAnswer);
}

/** @type {(form: HTMLFormElement, button: HTMLElement) => void} */
function wait(form, button) {
  stopWaiting();
  unsay(form);
  button.setAttribute("aria-busy", "true");
  const patience = "slow" in form.dataset ? UPLOAD_PATIENCE : PATIENCE;
  // A page is not told when the answer is a file.
  const timers =
    "download" in form.dataset
      ? [setTimeout(stopWaiting, 3 * SLOW)]
      : [setTimeout(() => say(form, button, texts.underWay, ""), SLOW), setTimeout(giveUp, patience, form, button)];
  underWay = { form, button, timers };
}

/**
 * A post to a server that has gone would put the browser's error page in place of the form.
 * @type {(form: HTMLFormElement, button: HTMLElement) => Promise<void>}
 */
async function sendIfAnswered(form, button) {
  const attempt = underWay;
  const answer = await fetch(texts.health, { cache: "no-store" }).catch(() => {});
  if (underWay !== attempt) return;
  if (!(answer && answer.status < 500)) return giveUp(form, button);
  cleared = form;
  // A poll may have drawn the form anew meanwhile, and it must not be sent unseen.
  if (button.isConnected) button.click();
  else stopWaiting();
  cleared = null;
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  const button = event.submitter ?? form.querySelector("button");
  if (form !== cleared) {
    const question = button.dataset.confirm ?? form.dataset.confirm;
    if (underWay?.form === form || (question && !confirm(question))) return event.preventDefault();
    if (!navigator.onLine || Date.now() - heardAt > LATELY) {
      event.preventDefault();
      wait(form, button);
      return sendIfAnswered(form, button);
    }
  }
  wait(form, button);
  if (detour || "download" in form.dataset) return;
  keep({ sender: keyOf(form), setback: "", changes: true });
  if (form.querySelector(MARKS)) outdate();
});

// No referrer names the page, and the server needs it to lead back here.
document.addEventListener("formdata", ({ target, formData }) => {
  if (target instanceof Element && target.getAttribute("method") === "post") formData.set("from_page", page);
});

/** Back would show this page as it was before the change, with a used id. It is then loaded anew. */
export const outdate = () => history.replaceState({ page, outdated: true }, "");

/** @type {(text: string, sender?: string) => void} */
function sayAtForm(text, sender) {
  const form = [...document.forms].find((each) => keyOf(each) === sender);
  const place = form?.querySelector("button.primary") ?? form?.querySelector("button") ?? document.querySelector("h1");
  say(form ?? place, place, text, "warn");
}

/**
 * The first page after a post tells how it went.
 * @param {boolean} cameBack
 * @returns {import("./draft.js").Draft["setback"]} empty if this page is the answer
 */
function setbackShown(cameBack) {
  if (detour === "login" && location.search) return "login";
  if (location.hash === "#expired") return "expired";
  return cameBack ? "unanswered" : "";
}

addEventListener("pageshow", async ({ persisted }) => {
  stopWaiting();
  if (detour === "error") return;
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const cameBack = persisted || visit?.type === "back_forward";
  const expired = location.hash === "#expired";
  const draft = stored();
  const setback = draft?.setback || setbackShown(cameBack);
  if (expired) history.replaceState(null, "", location.pathname + location.search);
  // Chromium's error page can take the form's place in the history, so a draft waits until its page is opened again.
  store(draft && setback && !isAnothers(draft) ? { ...draft, setback } : null);
  if (draft && setback && !detour && belongsHere(draft)) {
    try {
      if (!persisted) await restore(draft);
      store(null);
      if (draft.changes) sayAtForm(texts[setback], draft.sender);
    } catch {
      sayAtForm(texts.noAnswer, draft.sender);
    }
  } else if (cameBack && history.state?.outdated) location.replace(page);
  else if (expired) sayAtForm(texts.expired);
});
