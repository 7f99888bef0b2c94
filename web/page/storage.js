// Keeps the app's folder in IndexedDB. docs/storage.md has the format.
//
// Every write checks the store's stamp and sets a new one, so no tab can write over what it has not
// read. A tab that opens sets one too, and so the tab that was opened last is the one that plays.

import { writeFile } from "./python.js";

export const FOLDER = "/marubatsu";
const NAME = "marubatsu";
const FORMAT = 1;
const RETRY = 5000; // milliseconds between tries, once a write has failed

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
function committed(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

export class Storage {
  /** Called when games can no longer be stored. */
  onFailure = () => {};
  /** Called when another tab has taken over, and has all of this one's games. */
  onReplaced = () => {};
  /** Whether the browser has promised not to clear the store. */
  isPersistent = false;
  /** Whether a write is under way. */
  isWriting = false;
  /** Whether the latest write has failed. */
  isFailing = false;

  #others = new BroadcastChannel(NAME);
  /** @type {IDBDatabase | null} */
  #database = null;
  /** @type {string | undefined} As this tab last read or wrote it. */
  #stamp;
  /** @type {Map<string, Uint8Array | null>} Null for a file that is gone. */
  #unsaved = new Map();
  /** @type {Set<string>} */
  #paths = new Set();
  /** @type {any} */
  #FS;
  #mustCheck = false;
  #hasAskedToPersist = false;

  /**
   * Fill the folder from the store, and take that over.
   * @param {any} FS Pyodide's file system
   */
  async load(FS) {
    this.#FS = FS;
    FS.mkdir(FOLDER);
    try {
      for (const [path, content] of await this.#twice(() => this.#takeOver())) {
        writeFile(FS, `${FOLDER}/${path}`, content);
      }
    } catch {
      this.isFailing = true;
    }
    this.#collectChanges();
    this.#unsaved.clear();
    this.#others.onmessage = () => {
      this.#mustCheck = true;
      this.save();
    };
    setInterval(() => this.save({ again: true }), RETRY);
    this.isPersistent = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
  }

  /** Write whatever has changed, all of it or nothing. After a failure, only if asked `again`. */
  async save({ again = false } = {}) {
    if (!this.#FS) return; // it was never loaded, as in an embedded board
    this.#collectChanges();
    const isDue = this.#unsaved.size || this.#mustCheck;
    if (!isDue || this.isWriting || (this.isFailing && !again)) return;
    this.isWriting = true;
    this.#mustCheck = false;
    const outcome = await this.#twice(() => this.#write()).catch(() => "failed");
    this.isWriting = false;
    if (outcome === "written") {
      this.isFailing = false;
      this.#askToPersist();
      this.save();
    } else if (!this.isFailing) {
      // A tab that is failing already holds games that no other has. It plays on, for a backup.
      this.isFailing = true;
      if (outcome === "replaced") this.onReplaced();
      else this.onFailure();
    }
  }

  /**
   * Safari drops the connection of a page that has slept, so a first failure means little.
   * @template T
   * @param {() => Promise<T>} work
   */
  #twice(work) {
    return work().catch(() => {
      this.#database = null;
      return work();
    });
  }

  async #transaction() {
    if (!this.#database) {
      const request = indexedDB.open(NAME, FORMAT);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("files");
        request.result.createObjectStore("tabs");
      };
      const database = (this.#database = await result(request));
      database.onversionchange = () => database.close();
    }
    return this.#database.transaction(["files", "tabs"], "readwrite", { durability: "strict" });
  }

  /** @param {IDBTransaction} transaction */
  async #commitWithNewStamp(transaction) {
    const stamp = crypto.getRandomValues(new Uint32Array(4)).join("-");
    transaction.objectStore("tabs").put(stamp, "stamp");
    await committed(transaction);
    this.#stamp = stamp;
  }

  /** @returns {Promise<[string, Uint8Array][]>} */
  async #takeOver() {
    const transaction = await this.#transaction();
    const files = transaction.objectStore("files");
    const [paths, contents, stamp] = await Promise.all([
      result(files.getAllKeys()),
      result(files.getAll()),
      result(transaction.objectStore("tabs").get("stamp")),
    ]);
    this.#stamp = stamp;
    await this.#commitWithNewStamp(transaction).catch(() => {}); // a full store can still be read
    this.#others.postMessage("taken over");
    return paths.map((path, index) => [String(path), contents[index]]);
  }

  async #write() {
    const transaction = await this.#transaction();
    const stamp = await result(transaction.objectStore("tabs").get("stamp"));
    if (stamp && stamp !== this.#stamp) return "replaced";
    const changes = [...this.#unsaved];
    // Without a stamp, the browser has cleared the store meanwhile. It gets the whole folder again.
    for (const path of stamp ? [] : this.#paths) {
      changes.push([path, this.#FS.readFile(`${FOLDER}/${path}`)]);
    }
    const files = transaction.objectStore("files");
    for (const [path, content] of changes) {
      if (content) files.put(content, path);
      else files.delete(path);
    }
    await this.#commitWithNewStamp(transaction);
    for (const [path, content] of changes) {
      if (this.#unsaved.get(path) === content) this.#unsaved.delete(path);
    }
    return "written";
  }

  /** A file that has been seen gets the time 0, so that no write can hide in the same tick. */
  #collectChanges() {
    const FS = this.#FS;
    const gone = this.#paths;
    this.#paths = new Set();
    const visit = (/** @type {string} */ folder) => {
      for (const name of FS.readdir(`${FOLDER}/${folder}`)) {
        if (name.startsWith(".")) continue;
        const path = folder + name;
        const { mode, mtime } = FS.stat(`${FOLDER}/${path}`);
        if (FS.isDir(mode)) {
          visit(`${path}/`);
          continue;
        }
        this.#paths.add(path);
        if (!gone.delete(path) || mtime.getTime()) {
          this.#unsaved.set(path, FS.readFile(`${FOLDER}/${path}`));
          FS.utime(`${FOLDER}/${path}`, 0, 0);
        }
      }
    };
    visit("");
    for (const path of gone) this.#unsaved.set(path, null);
  }

  /** Only once there is a game to keep, since Firefox asks the player. */
  #askToPersist() {
    if (this.#hasAskedToPersist || this.isPersistent) return;
    this.#hasAskedToPersist = true;
    navigator.storage?.persist?.().then((granted) => (this.isPersistent = granted), Boolean);
  }
}
