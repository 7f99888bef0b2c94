// Touches, the wheel, keys and Back.

import { isEmbedded } from "./exchange.js";
import { wakeAudio } from "./media.js";

const NOTCH = 48; // CSS pixels, by which the app scrolls for a notch of the wheel
/** @type {Record<string, string>} */
const KEYS = {
  Escape: "escape",
  Enter: "enter",
  " ": "enter",
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  PageUp: "page-up",
  PageDown: "page-down",
};
const CELLS_OF_THE_PAD = "0789456123"; // it is laid out like the board

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./main.js").Send} send
 */
export function listenToInput(canvas, send) {
  /** @type {Set<number>} */
  const down = new Set();
  /** @param {MouseEvent} event */
  const point = ({ clientX, clientY }) => {
    const { left, bottom, width } = canvas.getBoundingClientRect();
    return [clientX - left, bottom - clientY].map((length) => (length * canvas.width) / width);
  };
  /** @param {PointerEvent} event */
  const finger = (event) => {
    const age = (performance.now() - event.timeStamp) / 1000;
    return [event.pointerId, ...point(event), age];
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    event.preventDefault(); // or a tap would also focus on whatever it has just opened beneath it
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    down.add(event.pointerId);
    send("down", ...finger(event), event.pointerType === "mouse");
  });
  canvas.addEventListener("pointermove", (event) => {
    if (down.has(event.pointerId)) send("move", ...finger(event));
  });
  canvas.addEventListener("pointerup", (event) => {
    wakeAudio();
    if (down.delete(event.pointerId)) send("up", ...finger(event));
  });
  canvas.addEventListener("pointercancel", () => {
    down.clear();
    send("cancel");
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      if (isEmbedded) return; // the page around it scrolls
      event.preventDefault();
      const notches = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 / NOTCH : 1 / 3;
      send("wheel", ...point(event), event.deltaX * notches, -event.deltaY * notches);
    },
    { passive: false },
  );
  addEventListener("keydown", (event) => {
    wakeAudio();
    const key = keyForTheApp(event);
    if (!key) return;
    event.preventDefault();
    send("key", key);
  });
}

/**
 * Tab, typing, and Enter on a button of the mirror are the browser's to handle.
 * @param {KeyboardEvent} event
 */
function keyForTheApp(event) {
  const { target, key, code } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (!the("#cover").hidden || the("dialog").open) return;
  if (the("#editor").contains(target)) return;
  if (target instanceof HTMLInputElement && target.type === "text") {
    const endsComposition = event.keyCode === 229; // which Safari reports only so
    if ((key === "Enter" || key === "Escape") && !endsComposition) target.blur();
    return;
  }
  if (target instanceof HTMLButtonElement && KEYS[key] === "enter") return;
  if (/^\d$/.test(key)) return code.startsWith("Numpad") ? CELLS_OF_THE_PAD[Number(key)] : key;
  return KEYS[key];
}

/**
 * Give each open screen an entry in the history, so that Back closes it, and leaves only from home.
 * The address follows what is open, so that a reload or another browser opens the same.
 * @param {() => number} depth
 * @param {() => string} address
 * @param {(link: string) => void} open
 * @param {() => void} back
 * @returns {() => void} To be called whenever the depth or the address may have changed.
 */
export function followHistory(depth, address, open, back) {
  const entry = () => history.state?.depth ?? 0;
  let isOnTheWay = false;
  let shown = { depth: entry(), address: "?" };
  addEventListener("popstate", () => {
    if (!history.state && location.hash) {
      // Not an entry of ours: a link has been opened in this tab.
      history.replaceState({ depth: shown.depth + 1 }, "");
      open(location.hash);
    } else {
      for (let extra = depth() - entry(); extra > 0 && !isOnTheWay; extra--) back();
    }
    isOnTheWay = false;
    shown.address = "?";
  });
  return () => {
    if (isOnTheWay) return;
    if (!history.state) history.replaceState({ depth: 0 }, "");
    while (entry() < depth()) history.pushState({ depth: entry() + 1 }, "");
    isOnTheWay = entry() > depth();
    if (isOnTheWay) return history.go(depth() - entry());
    if (shown.address !== address()) {
      history.replaceState(history.state, "", location.href.split("#")[0] + address());
    }
    shown = { depth: entry(), address: address() };
  };
}
