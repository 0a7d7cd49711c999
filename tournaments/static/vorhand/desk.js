// The desk by keyboard: Enter moves on and at the end saves, the arrows move both ways, Escape asks for another table.

/** @type {HTMLFormElement | null} */
const entry = document.querySelector("[data-steps]");
/** @type {HTMLInputElement | null} */
const tableBox = document.querySelector("#table");
/** @type {HTMLButtonElement | undefined} */
const save = entry?.querySelector("button.primary");
/** @type {HTMLButtonElement | null} */
const accept = document.querySelector("[data-accepts]");
const boxes = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("[data-step]")]);

/** @param {HTMLInputElement} box */
function moveOn(box) {
  const later = boxes.slice(boxes.indexOf(box) + 1);
  const next = later.find((each) => each.dataset.step === box.dataset.step);
  const finished = entry.dataset.steps === "until-empty" && [box, ...later].every((each) => !each.value.trim());
  if (next && !finished) next.focus();
  else save.click();
}

document.addEventListener("keydown", (event) => {
  const box = /** @type {HTMLInputElement} */ (event.target);
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (event.key === "Escape") return tableBox?.focus();
  if (box.id === "warnings" && event.key.toLowerCase() === "j") return accept.click();
  // A key held down must not run through the form and accept its warnings.
  if (event.key === "Enter" && event.repeat) return event.preventDefault();
  if (event.key === "Enter" && box === tableBox && box.value === box.defaultValue && boxes.length) boxes[0].focus();
  else if (event.key === "Enter" && boxes.includes(box)) moveOn(box);
  else if (step && boxes.includes(box)) boxes[boxes.indexOf(box) + step]?.focus();
  else if (step < 0 && entry?.contains(box))
    [...boxes]
      .reverse()
      .find((each) => each.value && !each.dataset.step)
      ?.focus();
  else return;
  event.preventDefault();
});

/** @param {EventTarget} box */
function takeUp(box, onLoad = false) {
  if (!(box instanceof HTMLInputElement && box.matches("[data-step], #table"))) return;
  // A quick typist is ahead of this script, and his next key must not replace his first.
  if (!onLoad || box.value === box.defaultValue) box.select();
  const typing = entry?.elements.namedItem("typing");
  if (typing instanceof HTMLInputElement) typing.value = box.name;
}
document.addEventListener("focusin", (event) => takeUp(event.target));
takeUp(document.activeElement, true);

let unsaved = false;
entry?.addEventListener("input", () => (unsaved = true));
document.addEventListener("vorhand:kept", () => (unsaved = false));
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
