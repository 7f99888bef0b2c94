// Serves one whole version of the site from a cache. A new version waits until a page that is
// starting asks for it, or until no page is left.

/** @type {any} */
const worker = self;
/** @type {{version: string, files: Record<string, string>}} Each file with its hash. */
const SITE = JSON.parse(`$files`);
const PREFIX = `marubatsu ${worker.registration.scope} `; // other sites may share the host
const CACHE = PREFIX + SITE.version;

/** It fails unless every file arrives with the right hash, and then no page ever sees any. */
async function fetchAll() {
  const cache = await caches.open(CACHE);
  const jobs = Object.entries(SITE.files).map(async ([path, integrity]) => {
    const neverChanges = /-[0-9a-f]{12}\//.test(path);
    const response =
      (neverChanges && (await caches.match(path))) ||
      (await fetch(path, { integrity, cache: neverChanges ? "default" : "no-cache" }));
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    await cache.put(path, response);
  });
  await Promise.all(jobs);
  if (!(await caches.has(CACHE))) throw new Error("another version has dropped the cache");
}

/** A cache can be cleared by the browser, or by another site on the same host. */
async function refill() {
  const kept = await (await caches.open(CACHE)).keys();
  if (kept.length < Object.keys(SITE.files).length) await fetchAll().catch(() => {});
}

async function dropOtherVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(fetchAll());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOtherVersions());
worker.onmessage = () => worker.skipWaiting();
worker.onfetch = (/** @type {any} */ event) => {
  event.respondWith(answer(event.request));
  if (event.request.mode === "navigate") event.waitUntil(refill());
};
