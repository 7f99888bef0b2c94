// The clipboard and files. Over plain HTTP, as on a local network, a page has no clipboard API.

import { writeFile } from "./python.js";

/** Whether this is the board alone, in someone's page. */
export const isEmbedded = /[#&](amp;)?embed\b/.test(location.hash);

/** A chat's own browser names itself in its user agent. Android's all have "; wv". */
export const isInChat = /\bLine\/|FBAN|FBAV|Instagram|MicroMessenger|; wv\)/.test(
  navigator.userAgent,
);

const LARGEST_FILE = 200_000_000; // bytes; the app refuses what is cut short at this

/**
 * Takes the parts of a `Report`, in app/model/report.py.
 * @typedef {(result: string, way: string, detail?: string) => void} Reported
 */

/**
 * A box for the player to paste into, or with `text` to copy from.
 * @param {string} text
 * @returns {Promise<string | null>} What was pasted.
 */
function byHand(text = "") {
  const [dialog, area] = [the("dialog"), the("dialog textarea")];
  the("dialog span").textContent = words(text ? "copyThis" : "pasteHere");
  the("dialog [value='']").textContent = words(text ? "close" : "cancel");
  Object.assign(the("dialog [value=paste]"), { textContent: words("paste"), hidden: !!text });
  Object.assign(area, { value: text, readOnly: !!text });
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  area.select();
  return new Promise((done) => (dialog.onclose = () => done(dialog.returnValue ? area.value : null)));
}

/** @param {string} text @param {Reported} done */
export function copy(text, done) {
  const bySelection = () => {
    const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    document.body.append(area);
    area.select();
    const isCopied = document.execCommand("copy");
    area.remove();
    if (!isCopied) byHand(text);
    done(isCopied ? "done" : "refused", "clipboard");
  };
  if (!navigator.clipboard) bySelection();
  else navigator.clipboard.writeText(text).then(() => done("done", "clipboard"), bySelection);
}

/** @param {ShareData} data @param {Reported} done @param {() => void} otherwise */
function bySheet(data, done, otherwise) {
  navigator.share(data).then(
    () => done("done", "sheet"),
    (error) => (error.name === "AbortError" ? done("cancelled", "sheet") : otherwise()),
  );
}

/** @param {string} text @param {Reported} done */
export function share(text, done) {
  if (typeof navigator.share === "function") bySheet({ text }, done, () => copy(text, done));
  else copy(text, done);
}

/**
 * WebKit's `readText` leaves out a copied link, and gives "" (`IgnoreURL`, in its Clipboard.cpp).
 * @param {(text: string) => void} done
 */
export async function paste(done) {
  const text = (await navigator.clipboard?.readText?.().catch(() => "")) || (await byHand());
  if (text !== null) done(text);
}

/**
 * By the share sheet, where there is one that takes files.
 * @param {string} name @param {Uint8Array<ArrayBuffer>} content @param {Reported} done
 */
export function shareFile(name, content, done) {
  const files = [fileOf(name, content)];
  if (navigator.canShare?.({ files })) bySheet({ files }, done, () => download(files[0], done));
  else download(files[0], done);
}

/** @type {typeof shareFile} As a download, except where those go nowhere. */
export function saveFile(name, content, done) {
  if (isInChat || /** @type {any} */ (navigator).standalone) shareFile(name, content, done);
  else download(fileOf(name, content), done);
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} content */
function fileOf(name, content) {
  const type = { png: "image/png", svg: "image/svg+xml", zip: "application/zip" }[name.slice(-3)];
  return new File([content], name, { type: type ?? "application/octet-stream" });
}

/** @param {File} file @param {Reported} done */
function download(file, done) {
  if (isInChat) return done("refused", "download"); // it would be dropped without a word
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  done("done", "download", file.name);
}

const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
document.body.append(chooser); // Safari forgets one that is not in the page

/**
 * @param {any} FS Pyodide's file system, which gets a copy
 * @param {string} suffix
 * @param {(path: string) => void} done
 */
export function chooseFile(FS, suffix, done) {
  Object.assign(chooser, { accept: suffix, value: "" });
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    const content = await file.slice(0, LARGEST_FILE).arrayBuffer().catch(() => new ArrayBuffer(0));
    writeFile(FS, "/tmp/chosen", new Uint8Array(content));
    done("/tmp/chosen");
  };
  chooser.click();
}
