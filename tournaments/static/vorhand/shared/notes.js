// What a page says beside a control about its request. The sentences are in base.html.

export const texts = document.getElementById("texts").dataset;

/** @type {WeakMap<Element, HTMLElement>} */
const notes = new WeakMap();

/** @param {Element} owner */
export const unsay = (owner) => notes.get(owner)?.remove();

/**
 * @param {Element} owner the sender of the request, which has one note at a time
 * @param {Element} control
 * @param {string} text
 */
export function say(owner, control, text, tone = "bad") {
  unsay(owner);
  const note = document.createElement("p");
  note.className = `notice tap-note ${tone}`;
  note.setAttribute("role", tone ? "alert" : "status");
  note.textContent = text;
  notes.set(owner, place(note, control));
  note.scrollIntoView({ block: "nearest" });
}

/** @type {(note: HTMLElement, control: Element) => HTMLElement} Returns what it added to the page. */
function place(note, control) {
  const row = control.closest("tr");
  if (row) {
    // A cell is too narrow for a sentence.
    const below = document.createElement("tr");
    Object.assign(below.insertCell(), { colSpan: row.cells.length }).append(note);
    row.after(below);
    return below;
  }
  const field = control.closest(".field");
  if (field) field.append(note);
  else (control.closest("label, form.inline") ?? control).after(note);
  return note;
}
