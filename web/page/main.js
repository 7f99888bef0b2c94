// Loads the app, gives it the module `page`, and runs its frames.

import { Background, pause } from "./background.js";
import * as code from "./code.js";
import { DownloadFailed } from "./download.js";
import * as exchange from "./exchange.js";
import { followHistory, listenToInput } from "./input.js";
import { fetchWholeFonts, media, prepareMedia } from "./media.js";
import { listenToMirror, showMirror } from "./mirror.js";
import { loadPython } from "./python.js";
import { FOLDER, Storage } from "./storage.js";

/**
 * Calls a method of `PageEvents`, in app/ui/platform/browser/events.py.
 * @typedef {(event: string, ...values: unknown[]) => void} Send
 */

const { chooseFile, isEmbedded, isInChat } = exchange;
const TIME_TO_RESTORE = 3000; // milliseconds for which lost graphics may come back
const LONGEST_HOLD = 250; // milliseconds for which a slow store may keep the picture waiting
const GRAPHICS = { alpha: false, stencil: true, depth: false, antialias: false };

/** @type {HTMLCanvasElement} */
const canvas = the("canvas");
const density = devicePixelRatio;
const storage = new Storage();
let isKeptOffline = false;
const isStopped = () => the("#cover progress").hidden;
const wantedSize = () =>
  [canvas.clientWidth, canvas.clientHeight].map((side) => Math.max(Math.round(side * density), 1));

/** What Python imports as `page`. @param {any} python */
function pageModule(python) {
  return {
    ...media,
    ...exchange,
    ...code,
    folder: FOLDER,
    density,
    languages: [...navigator.languages],
    pause,
    canPause: "Suspending" in WebAssembly,
    link: location.hash,
    isKeptOffline: () => isKeptOffline,
    site: location.origin + location.pathname,
    chooseFile: chooseFile.bind(null, python.FS),
    showMirror: (/** @type {string} */ json) => showMirror(json, density),
    size: () => ([canvas.width, canvas.height] = wantedSize()),
    insets() {
      const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(
        the("#safe-area"),
      );
      const edges = [paddingLeft, paddingTop, paddingRight, paddingBottom];
      return edges.map((edge) => parseFloat(edge) * density);
    },
    /** @param {string[]} look The arguments of `wear`, which the next start reads too. */
    matchTheme(...look) {
      wear(look);
      try {
        if (!isEmbedded) localStorage.setItem(LOOK, JSON.stringify(look));
      } catch {
        // Storage is switched off, which the app says by itself.
      }
    },
    mayBeCleared() {
      const isInstalled = matchMedia("(display-mode: standalone)").matches;
      const isSafari = navigator.vendor.startsWith("Apple") && !isInChat;
      return isSafari && !isInstalled && !storage.isPersistent;
    },
  };
}

async function inView() {
  while (document.hidden) {
    await new Promise((go) => document.addEventListener("visibilitychange", go, { once: true }));
  }
}

/** Fetch the site, or a newer version of it, for the next start. Look again on each return. */
async function keepOffline() {
  const workers = navigator.serviceWorker; // there are none over plain HTTP
  const registration = await workers?.register("service-worker.js").catch(() => null);
  (registration?.waiting ?? registration?.active)?.postMessage("refill");
  const look = () => document.hidden || registration?.update().catch(Boolean);
  document.addEventListener("visibilitychange", look);
  look();
  while (registration && !(isKeptOffline = Boolean(await caches.match("./", { ignoreVary: true })))) {
    await new Promise((go) => setTimeout(go, 1000));
  }
}

async function start() {
  document.documentElement.setAttribute("data-scripts", ""); // they have arrived
  document.documentElement.classList.toggle("embedded", isEmbedded);
  if (!canvas.getContext("webgl2", GRAPHICS)) return stopWith("webgl");
  await inView(); // a tab that nobody sees must not take over from one that is being played in
  const { python, files } = await loadPython();
  storage.onReplaced = () => stopWith("elsewhere");
  await Promise.all([prepareMedia(files), isEmbedded || storage.load(python.FS)]);
  const { GL } = python._module;
  GL.makeContextCurrent(GL.createContext(canvas, { ...GRAPHICS, majorVersion: 2 }));
  python.registerJsModule("page", pageModule(python));
  run(python.pyimport("marubatsu.app.ui.platform.browser.start").start());
  Object.assign(window, { python }); // for the browser's console
  fetchWholeFonts();
  if (!isEmbedded) keepOffline();
}

/** @param {any} app Its `PageEvents`. */
function run(app) {
  const background = new Background(app.scheduler, storage);
  const updateHistory = followHistory(
    () => app.depth(),
    () => (isEmbedded ? location.hash : app.address()),
    (link) => send("open_link", link),
    () => send("key", "escape"),
  );

  /** @type {Send} */
  function send(event, ...values) {
    if (isStopped()) return;
    try {
      app[event](...values);
    } catch (error) {
      crash(error);
    }
    if (["down", "up", "key", "activate"].includes(event)) background.holdBack();
    storage.save({ again: event === "pause" });
  }

  let shownAt = -Infinity;
  function frame() {
    const [width, height] = wantedSize();
    if (width !== canvas.width || height !== canvas.height) send("resize");
    // A move shows only once it is stored, so that no kill can take back what has been seen.
    if (!storage.isWriting || performance.now() > shownAt + LONGEST_HOLD) {
      send("frame");
      shownAt = performance.now();
    }
    if (isStopped()) return;
    updateHistory();
    background.run().catch(crash);
    requestAnimationFrame(frame);
  }

  storage.onFailure = () => send("storage_failed");
  if (storage.isFailing) storage.onFailure();
  listenToInput(canvas, send);
  listenToMirror(send);
  code.listenToCode(send);
  document.addEventListener("visibilitychange", () => send(document.hidden ? "pause" : "resume"));
  canvas.addEventListener("webglcontextlost", async (event) => {
    event.preventDefault();
    await inView();
    const isLost = () => canvas.getContext("webgl2")?.isContextLost();
    setTimeout(() => isLost() && stopWith("graphics"), TIME_TO_RESTORE);
  });
  canvas.addEventListener("webglcontextrestored", () => send("restore_graphics"));
  frame();
  if (isStopped()) return;
  the("#cover").hidden = true;
  document.documentElement.setAttribute("data-ready", "");
}

/** @param {unknown} error */
function crash(error) {
  console.error(error);
  stopWith(error instanceof DownloadFailed ? "download" : "crash");
}

if (!isStopped()) start().catch(crash);
