// Photos are sent as soon as they are chosen, and Enter leads through a reading and accepts it.

/** An Enter that was meant for the photo before must not accept this one unseen. */
const FIRST_LOOK = 700;
let shownAt = performance.now();
let typedBlindly = false;

/** @type {HTMLFormElement | null} */
const sender = document.querySelector(".send-photos");

sender?.addEventListener("change", ({ target }) => {
  const { files } = /** @type {HTMLInputElement} */ (target);
  if (!files.length) return;
  for (const other of sender.querySelectorAll("input")) if (other.type === "file" && other !== target) other.value = "";
  const megabytes = [...files].reduce((sum, file) => sum + file.size, 0) / 2 ** 20;
  const tooMuch = files.length > Number(sender.dataset.most) || megabytes > Number(sender.dataset.megabytes) - 1;
  /** @type {HTMLElement} */
  const error = sender.querySelector(".error");
  const button = sender.querySelector("button");
  error.textContent = tooMuch ? sender.dataset.tooMuch : "";
  error.hidden = !tooMuch;
  button.hidden = tooMuch;
  if (!tooMuch) button.click();
});

/** Brings up the next thing to check that reaches below the screen. False if there is none. */
function showNext() {
  const next = [...document.querySelectorAll("[data-look]")].find(
    (each) => each.getBoundingClientRect().bottom > innerHeight + 1,
  );
  if (!next) return false;
  const { top } = next.getBoundingClientRect();
  scrollBy({ top: top > innerHeight / 4 ? top - 16 : innerHeight * 0.7, behavior: "instant" });
  shownAt = performance.now();
  return true;
}

document.addEventListener("keydown", (event) => {
  const accept = document.getElementById("accept");
  const target = /** @type {HTMLElement} */ (event.target);
  // A number and Enter were meant for the page that asks for the table.
  if (/^\d$/.test(event.key) && !target.matches("input")) typedBlindly = true;
  if (event.key !== "Enter" || !accept || target.matches("a, button, summary")) return;
  event.preventDefault();
  if (target instanceof HTMLInputElement) target.parentElement.querySelector("button").click();
  else if (typedBlindly) typedBlindly = false;
  else if (!event.repeat && performance.now() - shownAt > FIRST_LOOK && !showNext()) accept.click();
});
