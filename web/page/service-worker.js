// Serves the site from caches, one for each version. A start gets the newest page there is, and a
// page names its own version's files, whose folders are called after their content.
//
// So no start waits for a newer worker to take over, which Chromium can put off for a long time.
// That worker takes over once no page is left, and only then are the other versions dropped.

/** @type {any} */
const worker = self;
/** @type {{version: string, files: Record<string, string>}} Each file with its hash. */
const SITE = JSON.parse(`$files`);
const PREFIX = `marubatsu ${worker.registration.scope} `; // other sites may share the host
const CACHE = PREFIX + SITE.version;
const PAGE = "./";

/** The caches' names, newest first. */
async function versions() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();
}

/** The page is kept last, so nobody gets it unless every file has arrived with the right hash. */
async function fetchAll() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ path) => {
    const neverChanges = /-[0-9a-f]{12}\//.test(path);
    const integrity = SITE.files[path];
    const response =
      (neverChanges && (await caches.match(path))) ||
      (await fetch(path, { integrity, cache: neverChanges ? "default" : "no-cache" }));
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    await cache.put(path, response);
  };
  const others = Object.keys(SITE.files).filter((path) => path !== PAGE);
  await Promise.all(others.map(keep));
  await keep(PAGE);
  if (!(await caches.has(CACHE))) throw new Error("another version has dropped the cache");
}

/** A cache can be cleared by the browser, or by another site on the same host. */
async function refill() {
  if (!(await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true }))) await fetchAll().catch(() => {});
}

async function dropOtherVersions() {
  for (const name of await versions()) {
    if (name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  for (const cacheName of await versions()) {
    const kept = await caches.match(address, { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
  return fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(fetchAll());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOtherVersions());
worker.onfetch = (/** @type {any} */ event) => {
  event.respondWith(answer(event.request));
  if (event.request.mode === "navigate") event.waitUntil(refill());
};
