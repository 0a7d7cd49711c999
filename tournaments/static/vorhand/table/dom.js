// Building elements. Text only ever goes in as text.
export const $ = (id) => document.getElementById(id);
export const embedded = (id) => JSON.parse($(id).textContent);

const words = embedded("words");
export const say = (key, gaps = {}) => words[key].replace(/\{(\w+)\}/g, (_, name) => gaps[name]);
export const signed = (score) => (score > 0 ? `+${score}` : String(score).replace("-", "−"));

export function el(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter(Boolean));
  return element;
}

export const button = (text, onclick, className = "") => el("button", { type: "button", onclick, className }, text);
export const para = (text, className = "") => el("p", { className }, text);
export const notice = (kind, ...children) => el("div", { className: `notice stack ${kind}` }, ...children);

// Replace only what differs, so that a poll takes neither the focus nor a key from under a finger.
export function fill(container, ...children) {
  const fresh = el("div", {}, ...children);
  if (fresh.innerHTML === container.innerHTML) return;
  const focused = [...container.querySelectorAll("button")].indexOf(document.activeElement);
  container.replaceChildren(...fresh.childNodes);
  container.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
}
