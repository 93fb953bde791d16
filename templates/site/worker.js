// The service worker, which keeps one whole edition of the site on the phone.
//
// Each file is stored under its address and its version, so editions share the files that they have in common.
// The list of an edition is stored last, once all its files are there. That one write is the swap.

/** @typedef {{versions: Record<string, string>, offline: string}} Edition As generator/render/site/offline.py writes. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const EDITION = `${ROOT}edition.json`;
// Several sites can share one host, and so one set of caches.
const CACHE_PREFIX = `skirmishpress ${ROOT} `;
const CACHE = `${CACHE_PREFIX}files`;
// On a weak signal a request can hang without failing, so a page waits only this long for a newer edition.
const PATIENCE_MS = 2500;

/** @type {{stop: AbortController, done: Promise<void>} | undefined} */
let update;

/**
 * @param {string} path
 * @param {Edition} edition
 */
function addressOf(path, edition) {
  return `${ROOT}${path}?v=${edition.versions[path]}`;
}

/** @param {string} address */
function folderOf(address) {
  return new URL(".", new URL(address, ROOT)).href;
}

/** @param {string} address */
async function stored(address) {
  return (await caches.open(CACHE)).match(address, { ignoreVary: true });
}

/** @returns {Promise<Edition | undefined>} */
async function storedEdition() {
  return (await stored(EDITION))?.json();
}

/**
 * Throws unless the host gives that very version, as it may be part way through a republish.
 * @param {string} path
 * @param {Edition} edition
 * @param {AbortSignal} [signal]
 */
async function store(path, edition, signal) {
  const address = addressOf(path, edition);
  if (await stored(address)) return;
  // A path that holds its version is asked for as the page asked for it, so that it is not sent twice.
  const source = path.includes(edition.versions[path]) ? ROOT + path : address;
  const response = await fetch(source, { cache: "no-cache", signal });
  const body = await response.blob();
  if (!response.ok || (await versionOf(path, body)) !== edition.versions[path]) throw new Error(`No ${address}`);
  // A copy, as a page cannot be served from a response that was redirected.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  await (await caches.open(CACHE)).put(address, new Response(body, { headers }));
}

/**
 * @param {string} path
 * @param {Blob} body
 */
async function versionOf(path, body) {
  if (path.endsWith(".html")) return /data-stamp="?(\w+).*<\/html>/s.exec(await body.text())?.[1];
  const digest = await crypto.subtle.digest("SHA-256", await body.arrayBuffer());
  return new DataView(digest).getUint32(0).toString(16).padStart(8, "0");
}

/**
 * Fetches what the host's edition has changed, and then swaps it in.
 * @param {AbortSignal} signal
 */
async function swapEdition(signal) {
  const cache = await caches.open(CACHE);
  /** @type {Edition} */
  const fresh = await (await fetch(EDITION, { cache: "no-store", signal })).json();
  const old = await storedEdition();
  if (JSON.stringify(fresh) === JSON.stringify(old)) return;
  const held = (await cache.keys()).map((request) => request.url);
  // All the site's PDFs would be too large, so only the folders that have been visited keep theirs.
  const visited = held.filter((address) => address.includes(".pdf?")).map(folderOf);
  const paths = Object.keys(fresh.versions).filter(
    (path) => !path.endsWith(".pdf") || visited.includes(folderOf(path)),
  );
  await Promise.all(paths.map((path) => store(path, fresh, signal)));
  await cache.put(EDITION, new Response(JSON.stringify(fresh)));
  // A page of the edition before may still be open, with its map or a font yet to load.
  const kept = paths.flatMap((path) => [addressOf(path, fresh), old && !path.endsWith(".pdf") && addressOf(path, old)]);
  const stale = held.filter((address) => address !== EDITION && !kept.includes(address));
  await Promise.all(stale.map((address) => cache.delete(address, { ignoreVary: true })));
}

/** One at a time. The one before may hang for good, so it is stopped; the files that it stored are kept. */
function startUpdate() {
  const last = update;
  last?.stop.abort();
  const stop = new AbortController();
  const done = Promise.allSettled([last?.done]).then(() => swapEdition(stop.signal));
  update = { stop, done };
  return done;
}

/** @param {Promise<unknown>} work */
function briefly(work) {
  return Promise.race([Promise.allSettled([work]), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/**
 * The path that an address has in an edition. Hosts differ in whether a page's ends in .html, or in its folder.
 * @param {string} address
 * @param {Edition | undefined} edition
 */
function pathOf(address, edition) {
  const asked = address.slice(ROOT.length).replace(/[?#].*/, "");
  const spellings = ["", "index.html", "/index.html", ".html"].map((end) => decodeURIComponent(asked + end));
  return Object.keys(edition?.versions ?? {}).find((path) => spellings.includes(decodeURIComponent(path)));
}

/** @param {Request} request */
async function respond(request) {
  const edition = await storedEdition();
  const path = pathOf(request.url, edition);
  if (!edition || !path) return fetch(request).catch(() => notStored(edition));
  // A folder's address needs its last slash, or the links on its page lead astray.
  if (request.mode === "navigate" && folderOf(request.url) !== folderOf(path)) return Response.redirect(folderOf(path));
  const isVersioned = request.mode !== "navigate" && request.url.includes("?v=");
  const copy = await stored(isVersioned ? request.url : addressOf(path, edition));
  return copy ?? fetch(request).catch(() => notStored(edition));
}

/** @param {Edition | undefined} edition */
function notStored(edition) {
  return new Response(edition?.offline, { status: 503, headers: { "Content-Type": "text/plain; charset=utf-8" } });
}

/**
 * Stores the PDFs beside a page, and tells the page which version of it the phone now holds.
 * @param {string} address
 * @param {MessagePort} page
 */
async function report(address, page) {
  const storeHandouts = async () => {
    await Promise.allSettled([update?.done]);
    const edition = await storedEdition();
    const beside = Object.keys(edition?.versions ?? {}).filter((path) => folderOf(path) === folderOf(address));
    await Promise.allSettled(beside.map((path) => edition && store(path, edition)));
  };
  const work = storeHandouts();
  for (const wait of [briefly(work), work]) {
    await wait;
    const edition = await storedEdition();
    const path = pathOf(address, edition);
    if (edition && path) page.postMessage(edition.versions[path]);
  }
}

// A worker that cannot store a whole edition is not installed, so any before it carries on.
worker.addEventListener("install", (event) => event.waitUntil(startUpdate()));

worker.addEventListener("activate", (event) => {
  const deleteOthers = async () => {
    const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
    await Promise.all(others.map((name) => caches.delete(name)));
  };
  event.waitUntil(Promise.all([worker.clients.claim(), deleteOthers()]));
});

worker.addEventListener("message", (event) => event.waitUntil(report(event.data, event.ports[0])));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  if (request.mode !== "navigate") return event.respondWith(respond(request));
  const updated = startUpdate();
  event.waitUntil(Promise.allSettled([updated]));
  event.respondWith(briefly(updated).then(() => respond(request)));
});
