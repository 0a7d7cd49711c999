// Parts of a page that ask again by themselves, with an ETag.

/** @param {Element} element */
export const isPoll = (element) => (element.getAttribute("hx-trigger") ?? "").includes("every");
/** @type {Map<string, string>} */
const etags = new Map();

document.addEventListener("htmx:configRequest", (event) => {
  const { elt, headers, path } = event.detail;
  if (!isPoll(elt)) return etags.clear();
  if (document.hidden && !elt.hasAttribute("data-also-hidden")) return event.preventDefault();
  if (etags.has(path)) headers["If-None-Match"] = etags.get(path);
});

document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  const etag = detail.xhr.getResponseHeader("ETag");
  if (!etag || !isPoll(detail.elt)) return;
  etags.set(detail.requestConfig.path, etag);
  document.dispatchEvent(new CustomEvent("vorhand:polled", { detail: detail.xhr.getResponseHeader("X-Release") }));
});

// After an upgrade, news may not fit this page's styles and scripts. It is loaded anew, unless that would lose typing.
let typedIn = false;
document.addEventListener("input", () => {
  typedIn = true;
});
document.addEventListener("vorhand:polled", ({ detail: release }) => {
  const upgraded = release && release !== document.documentElement.dataset.release;
  // Not reload(), which would send a form again if this page was the answer to one.
  if (upgraded && !typedIn) location.replace(location.pathname + location.search);
});
