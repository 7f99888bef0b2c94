// Serves the site from caches, one for each version. Only the latest whole version's cache has the
// page, and a page names its own version's files, whose folders are called after their content.
//
// So any worker serves the latest version, and no start waits for a newer worker to take over,
// which Chromium can put off for a long time.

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

async function otherVersions() {
  return (await versions()).filter((name) => name !== CACHE);
}

/** @param {string} address */
async function kept(address) {
  for (const cacheName of await versions()) {
    const response = await caches.match(address, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

/** @param {string} page */
function isThisVersion(page) {
  const folders = Object.keys(SITE.files).flatMap((path) => path.match(/^[^/]+-[0-9a-f]{12}/) ?? []);
  return folders.every((folder) => page.includes(folder));
}

/** The page comes last, so nobody gets it unless every file has arrived with the right hash. */
async function fetchAll() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ path) => {
    const neverChanges = /-[0-9a-f]{12}\//.test(path);
    const integrity = path === PAGE ? "" : SITE.files[path]; // a host may add a script to the page
    const response =
      (neverChanges && (await kept(path))) ||
      (await fetch(path, { integrity, cache: neverChanges ? "default" : "no-cache" }));
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    if (path === PAGE && !isThisVersion(await response.clone().text())) {
      throw new Error("the page is of another version");
    }
    await cache.put(path, response);
  };
  try {
    const files = Object.keys(SITE.files).filter((path) => path !== PAGE);
    await Promise.all(files.map(keep));
    await keep(PAGE);
  } catch (error) {
    if (!(await cache.match(PAGE, { ignoreVary: true }))) await caches.delete(CACHE);
    throw error;
  }
  if (!(await caches.has(CACHE))) throw new Error("another version has dropped the cache");
  await retireOtherVersions();
}

/** The version before this one keeps all but its page, since a tab may still be loading it. */
async function retireOtherVersions() {
  for (const name of await otherVersions()) {
    const hadThePage = await (await caches.open(name)).delete(PAGE, { ignoreVary: true });
    if (!hadThePage) await caches.delete(name);
  }
}

/** No tab is left of any other version by now. */
async function takeOver() {
  for (const name of await otherVersions()) await caches.delete(name);
  await worker.clients.claim();
}

/** A cache can be cleared by the browser, or by another site on the same host. */
async function refill() {
  if (!(await kept(PAGE))) await fetchAll().catch(() => {});
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await kept(address)) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(fetchAll());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(takeOver());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(refill());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(answer(event.request));
