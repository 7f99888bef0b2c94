// The clipboard and files. Over plain HTTP, as on a local network, a page has no clipboard API.

import { writeFile } from "./python.js";

/** Whether this is the board alone, in someone's page. */
export const isEmbedded = new URLSearchParams(location.hash.slice(1)).has("embed");

const LARGEST_FILE = 200_000_000; // bytes; the app refuses what is cut short at this

/** @param {string} text */
export function copy(text) {
  const bySelection = () => {
    const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    document.body.append(area);
    area.select();
    document.execCommand("copy");
    area.remove();
  };
  if (navigator.clipboard) navigator.clipboard.writeText(text).catch(bySelection);
  else bySelection();
}

/**
 * @param {string} text
 * @returns {boolean} Whether a share sheet opens. If not, the text is copied.
 */
export function share(text) {
  if (navigator.share) navigator.share({ text }).catch((e) => e.name === "AbortError" || copy(text));
  else copy(text);
  return Boolean(navigator.share);
}

/** What follows the address's `#`, once: a reload must not open it again, unless it is embedded. */
export function takeLink() {
  const link = location.hash;
  if (link && !isEmbedded) history.replaceState(history.state, "", location.href.split("#")[0]);
  return link;
}

/**
 * Where the browser will not hand the clipboard over, the player pastes into a box.
 * @param {(text: string) => void} done
 */
export function paste(done) {
  const byHand = () => {
    const [dialog, area] = [the("dialog"), the("dialog textarea")];
    the("dialog span").textContent = words("pasteHere");
    the("dialog [value='']").textContent = words("cancel");
    the("dialog [value=paste]").textContent = words("paste");
    area.value = dialog.returnValue = "";
    dialog.onclose = () => dialog.returnValue && done(area.value);
    dialog.showModal();
  };
  if (navigator.clipboard?.readText) navigator.clipboard.readText().then(done, byHand);
  else byHand();
}

/**
 * A download; or the share sheet, if `toShare` or on an iPhone's home screen, and if that will open.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} content
 * @returns {boolean} Whether it was the share sheet.
 */
export function saveFile(name, content, toShare = false) {
  const type = { png: "image/png", svg: "image/svg+xml", zip: "application/zip" }[name.slice(-3)];
  const files = [new File([content], name, { type: type ?? "application/octet-stream" })];
  const download = () => {
    const href = URL.createObjectURL(files[0]);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  const isWanted = toShare || /** @type {any} */ (navigator).standalone;
  const shares = Boolean(isWanted && navigator.canShare?.({ files }));
  if (shares) navigator.share({ files }).catch((error) => error.name === "AbortError" || download());
  else download();
  return shares;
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
