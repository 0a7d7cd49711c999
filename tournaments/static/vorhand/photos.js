// Photos are sent as soon as they are chosen, and Enter accepts a reading.

/** An Enter that was meant for the photo before must not accept this one unseen. */
const FIRST_LOOK = 700;
const shownAt = performance.now();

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

document.addEventListener("keydown", (event) => {
  const accept = document.getElementById("accept");
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.key !== "Enter" || !accept || target.matches("a, button, summary")) return;
  event.preventDefault();
  if (target instanceof HTMLInputElement) target.parentElement.querySelector("button").click();
  else if (!event.repeat && performance.now() - shownAt > FIRST_LOOK) accept.click();
});
