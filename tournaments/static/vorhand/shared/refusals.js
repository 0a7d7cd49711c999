// A refusal comes into view and gets the focus, or the field to mend does.

/** @type {WeakSet<Element>} */
const revealed = new WeakSet();

/** @param {HTMLElement} refusal */
function toFocus(refusal) {
  /** @type {HTMLElement | null} */
  const preset = document.querySelector("[autofocus]");
  /** @type {HTMLElement[]} */
  const concerned = [
    .../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[aria-describedby]")),
  ].filter((each) => each.getAttribute("aria-describedby").split(" ").includes(refusal.id));
  // At the desk, the page has chosen where the next key goes.
  if (preset && (concerned.includes(preset) || preset.matches("[aria-invalid=true]"))) return preset;
  if (concerned.length) return concerned[0];
  const apart = preset && Math.abs(preset.getBoundingClientRect().top - refusal.getBoundingClientRect().top);
  if (preset && apart < innerHeight * 0.7) return preset;
  refusal.tabIndex = -1;
  return refusal;
}

/** @returns {() => void} scrolls there again */
export function revealRefusal() {
  /** @type {NodeListOf<HTMLElement>} */
  const alerts = document.querySelectorAll(":is(.error, .notice)[role=alert]:not([hidden], .tap-note, #no-answer)");
  const fresh = [...alerts].filter((each) => !revealed.has(each));
  for (const each of fresh) revealed.add(each);
  const refusal = fresh.find((each) => each.closest("form")) ?? fresh[0];
  if (!refusal) return () => {};
  refusal.closest("details")?.setAttribute("open", "");
  const focused = toFocus(refusal);
  focused.focus({ preventScroll: true });
  const scroll = () => {
    refusal.scrollIntoView({ block: "nearest" });
    focused.scrollIntoView({ block: "nearest" });
  };
  scroll();
  return scroll;
}

// By the end of loading, the browser may have scrolled to an anchor, or to where the page stood before.
const scrollAgain = revealRefusal();
addEventListener("load", () => requestAnimationFrame(scrollAgain));
