// The guide's pages are plain links and forms. This keeps what is tapped between two of them.

const DOUBLE_TAP = 400;

// A tapped answer shows that it is under way.
document.addEventListener("click", ({ target }) => {
  /** @type {Element} */ (target).closest(".answer-keys a")?.setAttribute("aria-busy", "true");
});
addEventListener("pageshow", () => {
  for (const each of document.querySelectorAll(".answer-keys a")) each.removeAttribute("aria-busy");
});

/**
 * Numbers and cards outlast a reload in the tab's history.
 * @param {HTMLFormElement} form
 */
function recall(form) {
  const inputs = [...form.querySelectorAll("input")].filter(({ type }) => type !== "hidden");
  /** @type {(string | boolean)[]} */ (history.state?.typed ?? []).forEach((value, place) => {
    Object.assign(inputs[place], typeof value === "boolean" ? { checked: value } : { value });
  });
  form.oninput = () =>
    history.replaceState({ typed: inputs.map((each) => (each.type === "checkbox" ? each.checked : each.value)) }, "");
}

/**
 * Each tap goes into the address at once. The server only words the steps, whenever it gets to it.
 * @param {HTMLFormElement} form
 */
function followAuction(form) {
  const steps = /** @type {HTMLInputElement} */ (form.querySelector("input[name=steps]"));
  let last = { tap: "", at: 0 };

  async function tell() {
    const asked = location.href;
    steps.value = new URL(asked).searchParams.getAll("steps").join(" ").trim();
    form.querySelector("#story").setAttribute("aria-busy", "true");
    const page = await fetch(asked).then(
      (answer) => answer.text(),
      () => "",
    );
    if (asked !== location.href) return;
    const story = new DOMParser().parseFromString(page, "text/html").getElementById("story");
    document.getElementById("no-answer").hidden = Boolean(story);
    if (story) form.querySelector("#story").replaceWith(story);
  }

  /** @param {string} tap @param {number} at */
  function add(tap, at) {
    if (tap === last.tap && at - last.at < DOUBLE_TAP) return;
    last = { tap, at };
    const address = new URL(location.href);
    address.searchParams.set("steps", `${steps.value} ${tap}`.trim());
    address.searchParams.delete("told");
    history.pushState(null, "", address);
    tell();
  }

  for (const key of /** @type {NodeListOf<HTMLButtonElement>} */ (form.querySelectorAll("button[name=steps]")))
    key.onclick = (event) => {
      event.preventDefault();
      add(key.value, event.timeStamp);
    };
  form.onchange = (event) => add(/** @type {HTMLSelectElement} */ (event.target).value, event.timeStamp);
  addEventListener("popstate", tell);
}

const recalled = /** @type {HTMLFormElement} */ (document.querySelector("[data-recalled]"));
if (recalled) recall(recalled);
const auction = /** @type {HTMLFormElement} */ (document.getElementById("auction"));
if (auction) followAuction(auction);
