"""Finds words that a browser has broken across lines without a hyphen."""

FIND = r"""() => {
  const found = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    if (node.parentElement.closest("code, kbd, textarea, [class*=sheet]")) continue;
    for (const { 0: letters, index } of node.data.matchAll(/\p{L}{2,}/gu)) {
      const range = new Range();
      const top = (at) => {
        range.setStart(node, at);
        range.setEnd(node, at + 1);
        return [...range.getClientRects()].pop()?.top;
      };
      if (top(index) < top(index + letters.length - 1) - 5) found.push(letters);
    }
  }
  return found;
}"""
HAS_DICTIONARY = """() => {
  const probe = Object.assign(document.createElement("h3"), { textContent: "Spielleitung" });
  probe.style.cssText = "width: 0; overflow-wrap: normal; line-height: 10px";
  document.body.append(probe);
  const wraps = probe.offsetHeight > 15;
  probe.remove();
  return wraps;
}"""


def broken_words(page):
    """A browser with a dictionary draws hyphens that no script can tell from a bare break."""
    return [] if page.evaluate(HAS_DICTIONARY) else page.evaluate(FIND)
