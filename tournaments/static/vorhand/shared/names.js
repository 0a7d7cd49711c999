// The field that asks for a person: suggestions from the server, chosen by arrow keys, Enter or a tap.
// Suggestions count only for the text that they were fetched for, so a slow answer cannot choose anyone.

const CHOOSABLE = "[data-choice]";

/** @type {WeakMap<HTMLInputElement, NameField>} */
const fields = new WeakMap();

class NameField {
  /** @param {HTMLInputElement} input */
  constructor(input) {
    const whole = input.closest(".name-field");
    this.input = input;
    this.choice = /** @type {HTMLInputElement} */ (whole.querySelector("[type=hidden]"));
    this.list = /** @type {HTMLElement} */ (whole.querySelector("[role=listbox]"));
    this.answer = whole.querySelector(".name-answer");
    /** @type {string | null} */
    this.listedFor = null;
    this.asking = new AbortController();
    // Not on blur, which would pull a button below the list from under the finger.
    document.addEventListener("click", ({ target }) => whole.contains(/** @type {Node} */ (target)) || this.close());
    this.list.addEventListener("mousedown", (event) => event.preventDefault()); // the focus stays in the field
    this.list.addEventListener("click", ({ target }) => {
      const option = /** @type {Element} */ (target).closest(CHOOSABLE);
      if (option instanceof HTMLElement) this.pick(option);
    });
  }

  get options() {
    const current = !this.list.hidden && this.listedFor === this.input.value;
    return /** @type {HTMLElement[]} */ (current ? [...this.list.querySelectorAll(CHOOSABLE)] : []);
  }

  get marked() {
    return this.options.find((option) => option.getAttribute("aria-selected") === "true");
  }

  typed() {
    this.choice.value = "";
    this.answer.replaceChildren();
    this.mark(undefined);
    this.suggest();
  }

  clear() {
    this.input.value = "";
    this.typed();
  }

  async suggest(markFirst = false) {
    const text = this.input.value;
    if (!text.trim() || document.activeElement !== this.input) return this.close();
    this.asking.abort();
    this.asking = new AbortController();
    const { signal } = this.asking;
    const address = new URL(this.input.dataset.names, location.href);
    address.searchParams.set("q", text);
    // Without suggestions the field still works: the form asks back, and says so if the server is away.
    const options = await fetch(address, { signal, redirect: "error" })
      .then((answer) => (answer.ok ? answer.text() : ""))
      .catch(() => "");
    if (signal.aborted || document.activeElement !== this.input) return;
    this.list.innerHTML = options;
    this.listedFor = text;
    this.show(this.list.children.length > 0);
    this.mark(this.marked ?? (markFirst ? this.options[0] : undefined));
  }

  /** @param {boolean} open */
  show(open) {
    this.list.hidden = !open;
    this.input.setAttribute("aria-expanded", String(open));
  }

  close() {
    this.asking.abort();
    this.mark(undefined);
    this.show(false);
  }

  /** @param {HTMLElement | undefined} option */
  mark(option) {
    for (const each of this.list.children) {
      each.setAttribute("aria-selected", String(each === option));
      each.removeAttribute("id");
    }
    if (!option) return this.input.removeAttribute("aria-activedescendant");
    option.id = `${this.list.id}-marked`;
    this.input.setAttribute("aria-activedescendant", option.id);
    option.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} by */
  move(by) {
    const { options, marked } = this;
    if (!options.length) return this.suggest(true);
    const from = marked ? options.indexOf(marked) : Math.min(-by, 0);
    this.mark(options[(from + by + options.length) % options.length]);
  }

  /** @param {HTMLElement} option */
  pick({ dataset }) {
    this.input.value = dataset.name;
    this.choice.value = dataset.choice;
    this.answer.textContent = dataset.details;
    this.close();
    return this.input.dispatchEvent(
      new CustomEvent("vorhand:picked", { bubbles: true, cancelable: true, detail: dataset }),
    );
  }

  /** @param {KeyboardEvent} event */
  pressed(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const { marked } = this;
    if (step) {
      event.preventDefault();
      this.move(step);
    } else if (event.key === "Escape" || event.key === "Tab") this.close();
    else if (event.key === "Enter" && marked) {
      // Enter sends the form only if the name stood there in full already, and the page has no other use for it.
      const complete = marked.dataset.name === this.input.value;
      if (!(this.pick(marked) && complete)) event.preventDefault();
    } else if (event.key === "Enter") this.close();
  }
}

/** @param {EventTarget | null} input */
export function nameField(input) {
  if (!(input instanceof HTMLInputElement && input.dataset.names)) return undefined;
  if (!fields.has(input)) fields.set(input, new NameField(input));
  return fields.get(input);
}

document.addEventListener("input", ({ target }) => nameField(target)?.typed());
document.addEventListener("keydown", (event) => event.isComposing || nameField(event.target)?.pressed(event));

// Where people are ticked by start number, a picked name ticks its box and the field is free for the next.
document.addEventListener("vorhand:picked", (event) => {
  const { input } = nameField(event.target);
  const ticks = `[name="${input.dataset.ticks}"][value="${event.detail.number}"]`;
  const box = input.dataset.ticks && input.form.querySelector(ticks);
  if (!(box instanceof HTMLInputElement)) return;
  event.preventDefault();
  box.checked = true;
  nameField(input).clear();
  nameField(input).answer.textContent = `✓ ${event.detail.name}`;
});
