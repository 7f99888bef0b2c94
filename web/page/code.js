// Shows the editor for Python over the canvas, where the app wants it.

import { site } from "./download.js";

const frame = the("#editor");
/** @type {any} */
let view;
let wanted = "";
/** @type {(text: string) => void} */
let changed = () => {};

/** @param {import("./main.js").Send} send */
export function listenToCode(send) {
  changed = (text) => send("type_code", text);
}

/** @param {string} text */
export async function openEditor(text) {
  frame.hidden = false;
  wanted = text;
  try {
    const { makeEditor } = await import(new URL(`${site.editor}/editor.js`, document.baseURI).href);
    if (view?.state.doc.toString() === wanted) return; // it keeps its cursor, and what can be undone
    view?.destroy();
    frame.textContent = "";
    view = makeEditor(frame, wanted, (/** @type {string} */ typed) => changed(typed));
  } catch {
    frame.textContent = words("download");
  }
}

/** @param {number[]} box The left, bottom, width and height. */
export function placeEditor(...box) {
  const [left, bottom, width, height] = box.map((length) => `${length}px`);
  Object.assign(frame.style, { left, bottom, width, height });
}

export function closeEditor() {
  frame.hidden = true;
}
