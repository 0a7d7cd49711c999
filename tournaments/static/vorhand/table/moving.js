// When the laptop has died, the event goes on at another address, and what the phone keeps goes along.

import { el, say } from "../game/dom.js";
import { show } from "./dialog.js";
import { carryTo } from "./store.js";

export function askAddress() {
  const input = el("input", { id: "address", required: true, inputMode: "url", autocapitalize: "none" });
  const form = el(
    "form",
    { className: "stack" },
    el("label", { htmlFor: "address" }, say("movedField")),
    input,
    el("button", { className: "primary" }, say("next")),
  );
  input.oninput = () => input.setCustomValidity("");
  form.onsubmit = (event) => {
    event.preventDefault();
    const typed = input.value.trim();
    try {
      location.href = carryTo(new URL(/^https?:\/\//.test(typed) ? typed : `http://${typed}`).origin);
    } catch {
      input.setCustomValidity(say("movedInvalid"));
      input.reportValidity();
    }
  };
  show(say("movedTitle"), form);
}
