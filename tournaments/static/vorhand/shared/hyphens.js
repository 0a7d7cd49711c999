// A word too long for its line gets soft hyphens, where the browser has no dictionary (Chromium on Linux has none).

const LONG_WORD = /\p{L}{7,}/gu;
// Between two vowels, German gives the next line the last consonant, or a group that is spoken as one.
const SYLLABLE =
  /([aeiouäöüy][^aeiouäöüy]*?)(?=(?:sch[lmnrw]?|ch|ck|p[fh]|th|qu|[bdfgkpt]r|[bfgkp]l|[^aeiouäöüy])[aeiouäöüy].)/giu;

function browserHyphenates() {
  const probe = document.createElement("p");
  probe.style.cssText = "position: absolute; width: 0; line-height: 10px; overflow-wrap: normal";
  probe.className = "hyphenated";
  probe.textContent = "international";
  document.body.append(probe);
  const wraps = probe.offsetHeight > 15;
  probe.remove();
  return wraps;
}

/** @type {(node: Node, start: number, length: number) => boolean} */
function isBroken(node, start, length) {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, start + length);
  return range.getClientRects().length > 1;
}

/** @param {Iterable<Node>} parts */
function* textsIn(parts) {
  for (const part of parts) {
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) yield walker.currentNode;
  }
}

/** @param {Iterable<Node>} parts */
function hyphenate(parts) {
  /** @type {[Node, string][]} */
  const mended = [];
  for (const node of textsIn(parts)) {
    const text = node.nodeValue.replace(LONG_WORD, (word, start) =>
      isBroken(node, start, word.length) ? word.replace(SYLLABLE, "$1\u00ad") : word,
    );
    // Codes and addresses are copied, and must stay as they are.
    if (text !== node.nodeValue && !node.parentElement.closest("code, kbd, textarea")) mended.push([node, text]);
  }
  // Only after all is measured, so that the page is laid out once.
  for (const [node, text] of mended) node.nodeValue = text;
}

if (!browserHyphenates()) {
  const hyphenateAll = () => hyphenate([document.body]);
  hyphenateAll();
  addEventListener("resize", hyphenateAll);
  document.addEventListener("toggle", hyphenateAll, true);
  const redrawn = new MutationObserver((changes) => hyphenate(new Set(changes.map(({ target }) => target))));
  redrawn.observe(document.body, { childList: true, subtree: true });
}
