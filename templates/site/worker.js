// Keeps the site on the phone. Python puts SITE, the edition's list of files, before this text.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several sites can share one host, and so one set of caches.
const CACHE_PREFIX = `skirmishpress ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + SITE.edition;
// A club's basement can have a signal too weak to answer and too strong to fail.
const PATIENCE_MS = 2500;

/** @param {string} path */
function addressOf(path) {
  return new URL(path, worker.registration.scope).href;
}

/** @param {string} address */
async function keep(address) {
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
async function keptPage(address) {
  const path = address.replace(/[?#].*/, "");
  return (await caches.match(path)) ?? (await caches.match(path + (path.endsWith("/") ? "index.html" : ".html")));
}

/**
 * The host's answer if it comes in time, so that a republished page is seen at once.
 * @param {Request} request
 */
async function page(request) {
  const kept = await keptPage(request.url);
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  if (!kept) {
    const headers = { "Content-Type": "text/plain; charset=utf-8" };
    return fresh.catch(() => new Response(SITE.offline, { status: 503, headers }));
  }
  const answered = fresh.then((response) => (response.status < 500 ? response : kept)).catch(() => kept);
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([answered, late]);
}

/** @param {Request} request */
async function versioned(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

async function forgetOtherEditions() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
}

// The old worker stays on while any page is open: forcing it out can hang a page that is loading.
// It answers from the oldest cache there is, so it serves this edition once the others are gone.
worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(SITE.files.map(addressOf).map(keep)).then(forgetOtherEditions));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// A page says where it is, and the PDFs beside it are kept. Those of a whole library would be too much.
worker.addEventListener("message", (event) => {
  const beside = SITE.handouts.map(addressOf).filter((address) => new URL(".", address).href === event.data);
  event.waitUntil(Promise.allSettled(beside.map(keep)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(worker.registration.scope)) return;
  if (request.url.includes("?v=") && request.mode !== "navigate") event.respondWith(versioned(request));
  else if (request.mode === "navigate" || request.url.endsWith(".pdf")) event.respondWith(page(request));
});
