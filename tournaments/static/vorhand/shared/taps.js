// Requests through htmx: one that fails says so at its control and puts it back, and an ended login is renewed.

import { keep, page } from "./draft.js";
import { outdate } from "./forms.js";
import { say, texts, unsay } from "./notes.js";
import { isPoll } from "./polls.js";
import { revealRefusal } from "./refusals.js";

/** @typedef {HTMLInputElement | HTMLOptionElement} Choice */

const CHOICES = "[type=checkbox], [type=radio], option";
const BY_HAND = ["click", "change", "submit", "input"];

/** @type {(sender: Element) => Choice[]} */
const choicesOf = (sender) =>
  /** @type {Choice[]} */ (sender.matches(CHOICES) ? [sender] : [...sender.querySelectorAll(CHOICES)]);

/**
 * A choice's default is what the server last confirmed.
 * @param {Element} sender
 * @returns {() => void} makes the choices as they are now the default
 */
function confirmation(sender) {
  const chosen = choicesOf(sender).map((each) => ({ each, on: each.matches(":checked") }));
  return () => {
    for (const { each, on } of chosen) {
      const now = each.matches(":checked");
      if (each instanceof HTMLOptionElement) Object.assign(each, { defaultSelected: on, selected: now });
      else Object.assign(each, { defaultChecked: on, checked: now });
    }
  };
}

/** @param {Element} sender */
function putBack(sender) {
  for (const each of choicesOf(sender)) {
    if (each instanceof HTMLOptionElement) each.selected = each.defaultSelected;
    else each.checked = each.defaultChecked;
  }
}

/** @param {XMLHttpRequest} xhr */
function cause(xhr) {
  const errorPage = new DOMParser().parseFromString(xhr.responseText, "text/html");
  const [title, advice] = errorPage.querySelectorAll("#cause, #advice");
  return advice ? `${title.textContent}. ${advice.textContent}` : texts.noAnswer;
}

/** @type {(xhr: XMLHttpRequest, ended: (failed: boolean) => void) => void} Not if a newer request replaces it. */
function whenEnded(xhr, ended) {
  // Ahead of the handlers of htmx, which start the next request in the queue.
  for (const handler of /** @type {const} */ (["onload", "onerror", "ontimeout"])) {
    const next = xhr[handler];
    xhr[handler] = (event) => {
      // A refusal (409, 422) brings its own words, which are swapped in.
      ended(!xhr.status || (xhr.status >= 400 && ![409, 422].includes(xhr.status)));
      next.call(xhr, event);
    };
  }
}

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["X-Page"] = page;
});

document.addEventListener("htmx:beforeSend", ({ detail: { elt, xhr, requestConfig } }) => {
  const tap = requestConfig.triggeringEvent;
  if (!BY_HAND.includes(tap?.type)) {
    // What a script fetches is that script's business.
    if (tap || isPoll(elt))
      whenEnded(xhr, (failed) => document.getElementById("no-answer")?.toggleAttribute("hidden", !failed));
    return;
  }
  const touched = /** @type {SubmitEvent} */ (tap).submitter ?? /** @type {Element} */ (tap.target);
  const control = touched.closest("button") ?? touched;
  const confirmed = tap.type === "change" ? confirmation(elt) : null;
  if (tap.type !== "input") control.setAttribute("aria-busy", "true");
  xhr.addEventListener("loadend", () => control.removeAttribute("aria-busy"));
  if (requestConfig.verb === "post" && elt === control) outdate();
  whenEnded(xhr, (failed) => {
    if (!failed) {
      unsay(elt);
      return confirmed?.();
    }
    if (confirmed) putBack(elt);
    say(elt, control.isConnected ? control : elt, cause(xhr));
  });
});

// The login has ended, or the page's token has. The server names the way, and the typing is taken along.
document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  const usual = xhr.onload;
  xhr.onload = (event) => {
    const detour = xhr.status >= 400 && xhr.getResponseHeader("HX-Redirect");
    if (!detour) return usual.call(xhr, event);
    const changes = requestConfig.verb === "post" && BY_HAND.includes(requestConfig.triggeringEvent?.type);
    keep({ sender: "", setback: xhr.status === 401 ? "login" : "expired", changes });
    location.replace(detour);
  };
});

// Not while one types, as it would take the focus.
document.addEventListener("htmx:afterSettle", ({ detail }) => {
  const type = detail.requestConfig?.triggeringEvent?.type;
  if (BY_HAND.includes(type) && type !== "input") revealRefusal();
});
