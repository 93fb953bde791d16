// The service worker, which caches the site for use offline.
// Python puts SITE, the edition's list of files, before this text.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several sites can share one host, and so one set of caches.
const CACHE_PREFIX = `skirmishpress ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + SITE.edition;
// On a weak signal a request can hang without failing, so a page waits only this long for the host.
const TIMEOUT_MS = 2500;

/** @param {string} path */
function addressOf(path) {
  return new URL(path, worker.registration.scope).href;
}

/** @param {string} address */
async function addToCache(address) {
  const cache = await caches.open(CACHE);
  if (await cache.match(address)) return;
  // An address with a version in it never changes, so an earlier edition's copy will do.
  const earlier = address.includes("?v=") && (await caches.match(address));
  const response = earlier || (await fetch(address, { cache: "no-cache" }));
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  // A copy, as a page cannot be served from a response that was redirected.
  await cache.put(address, new Response(await response.blob(), response));
}

/**
 * Hosts differ in whether a page's address ends in .html, or in its folder.
 * @param {string} address
 */
async function cachedPage(address) {
  const path = address.replace(/[?#].*/, "");
  return (await caches.match(path)) ?? (await caches.match(path + (path.endsWith("/") ? "index.html" : ".html")));
}

/**
 * The host's answer if it comes in time, so that a republished page is seen at once.
 * @param {Request} request
 */
async function networkFirst(request) {
  const cached = await cachedPage(request.url);
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  if (!cached) {
    const headers = { "Content-Type": "text/plain; charset=utf-8" };
    return fresh.catch(() => new Response(SITE.offline, { status: 503, headers }));
  }
  const answered = fresh.then((response) => (response.status < 500 ? response : cached)).catch(() => cached);
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS, cached));
  return Promise.race([answered, late]);
}

/** @param {Request} request */
async function cacheFirst(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

async function deleteOldCaches() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
}

// The old worker stays on while any page is open: forcing it out can hang a page that is loading.
// It answers from the oldest cache there is, so it serves this edition once the others are gone.
worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(SITE.files.map(addressOf).map(addToCache)).then(deleteOldCaches));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// Each page posts its folder's address, and that folder's PDFs are cached. All the site's would be too large.
worker.addEventListener("message", (event) => {
  const beside = SITE.handouts.map(addressOf).filter((address) => new URL(".", address).href === event.data);
  event.waitUntil(Promise.allSettled(beside.map(addToCache)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(worker.registration.scope)) return;
  if (request.url.includes("?v=") && request.mode !== "navigate") event.respondWith(cacheFirst(request));
  else if (request.mode === "navigate" || request.url.endsWith(".pdf")) event.respondWith(networkFirst(request));
});
