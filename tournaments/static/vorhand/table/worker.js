// The service worker. It serves the copy that offline.js has stored, and stores nothing itself.
// It answers only for a table's page and for files whose names change with their content, never for the list.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const TABLE_PAGE = /^\/t\/\w+\/$/;
const PATIENCE = 3000;

/** @param {Request} request */
const stored = (request) => caches.match(request, { ignoreVary: true }).catch(() => {});

/** @param {Request} request */
async function wholeAnswer(request) {
  const response = await fetch(request);
  await response.clone().arrayBuffer();
  return response;
}

/**
 * The server's page, or the copy if the server fails or keeps us waiting. A code that has gone gets its 404.
 * @param {Request} request
 */
async function page(request) {
  const copy = await stored(request);
  if (!copy) return fetch(request);
  /** @type {Promise<Response>} */
  const givenUp = new Promise((resolve) => setTimeout(resolve, PATIENCE, copy));
  const response = await Promise.race([wholeAnswer(request).catch(() => copy), givenUp]);
  return response.status >= 500 ? copy : response;
}

/** @param {Request} request */
const file = async (request) => (await stored(request)) || fetch(request);

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.mode === "navigate" && TABLE_PAGE.test(pathname)) event.respondWith(page(request));
  else if (pathname.startsWith("/static/")) event.respondWith(file(request));
});
