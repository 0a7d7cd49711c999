// What every page shares.

import "./shared/forms.js";
import "./shared/hyphens.js";
import "./shared/names.js";
import "./shared/polls.js";
import "./shared/refusals.js";
import "./shared/taps.js";

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.matches(".menu"))) return;
  target.setAttribute("aria-expanded", String(target.getAttribute("aria-expanded") === "false"));
});
