// The page's side of service-worker.js, which keeps the site for use without a network.

const workers = navigator.serviceWorker; // there are none over plain HTTP
const PATIENCE = 3000; // milliseconds

/** If a newer version has been fetched whole, switch to it. Says whether the page is reloading. */
export async function takeUpdate() {
  const waiting = (await workers?.getRegistration().catch(() => null))?.waiting;
  if (!waiting) return false;
  return new Promise((resolve) => {
    waiting.onstatechange = () => {
      if (waiting.state !== "activated" || document.documentElement.hasAttribute("data-ready")) return;
      location.reload(); // also if this version has begun to load meanwhile: its files are gone
      resolve(true);
    };
    setTimeout(resolve, PATIENCE, false);
    waiting.postMessage("take over");
  });
}

/** Fetch the site, or a newer version of it, for the next start. Look again on each return. */
export async function keepOffline() {
  const registration = await workers?.register("service-worker.js").catch(() => null);
  const look = () => document.hidden || registration?.update().catch(Boolean);
  document.addEventListener("visibilitychange", look);
  look();
}
