// Keeps the app's folder in IndexedDB. docs/storage.md has the format.
//
// The tab that was opened last owns the store. It takes it over in the transaction in which it
// reads it, and every write checks the owner, so no tab can write over what it has not read.

import { writeFile } from "./python.js";

export const FOLDER = "/marubatsu";
const NAME = "marubatsu";
const FORMAT = 1;
const RETRY = 5000; // milliseconds after a write has failed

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
  /** Called once, when games cannot be stored. */
  onFailure = () => {};
  /** Called when another tab has taken over. */
  onReplaced = () => {};
  /** Whether the browser has promised not to clear the store. */
  isPersistent = false;
  /** @type {Promise<void> | null} The write that is under way. */
  writing = null;

  #tab = crypto.getRandomValues(new Uint32Array(4)).join("-");
  #others = new BroadcastChannel(NAME);
  /** @type {IDBDatabase | null} */
  #database = null;
  /** @type {Map<string, Uint8Array | null>} Null for a file that is gone. */
  #unsaved = new Map();
  /** @type {Set<string>} */
  #paths = new Set();
  /** @type {any} */
  #FS;
  #isOwner = false;
  #hasFailed = false;
  #hasAskedToPersist = false;
  #retryAt = 0;

  /**
   * Take the store over, and fill the folder from it. Without a store the folder starts empty.
   * @param {any} FS Pyodide's file system
   */
  async load(FS) {
    this.#FS = FS;
    FS.mkdir(FOLDER);
    this.#others.onmessage = () => this.#write().catch(() => {}); // which checks the owner
    for (const [path, content] of await this.#takeOver().catch(() => [])) {
      writeFile(FS, `${FOLDER}/${path}`, content);
    }
    this.#collectChanges();
    this.#unsaved.clear();
    this.isPersistent = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
  }

  /** Start to write whatever has changed, all of it or nothing. */
  save() {
    this.#collectChanges();
    if (!this.#unsaved.size || this.writing || performance.now() < this.#retryAt) return;
    this.writing = this.#write()
      .then(() => this.#askToPersist())
      .catch(() => {
        this.#database = null; // Safari drops the connection of a page that has slept
        this.#retryAt = performance.now() + RETRY;
        if (!this.#hasFailed) this.onFailure();
        this.#hasFailed = true;
      })
      .finally(() => {
        this.writing = null;
        this.save();
      });
  }

  async #open() {
    const request = indexedDB.open(NAME, FORMAT);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("files");
      request.result.createObjectStore("tabs");
    };
    const database = await result(request);
    database.onversionchange = database.onclose = () => {
      database.close();
      this.#database = null;
    };
    return (this.#database = database);
  }

  /** @returns {Promise<[string, Uint8Array][]>} */
  async #takeOver() {
    const transaction = (await this.#open()).transaction(["files", "tabs"], "readwrite");
    const files = transaction.objectStore("files");
    const read = Promise.all([result(files.getAllKeys()), result(files.getAll())]);
    transaction.objectStore("tabs").put(this.#tab, "owner");
    // On a full disk the games can still be read, though this tab will not get to write.
    this.#isOwner = await committed(transaction).then(Boolean, () => false);
    this.#others.postMessage("taken over");
    const [paths, contents] = await read;
    return paths.map((path, index) => [String(path), contents[index]]);
  }

  async #write() {
    if (!this.#isOwner) throw new Error("the store was never taken over");
    const database = this.#database ?? (await this.#open());
    const changes = [...this.#unsaved];
    const options = /** @type {const} */ ({ durability: "strict" });
    const transaction = database.transaction(["files", "tabs"], "readwrite", options);
    const done = committed(transaction);
    const [files, tabs] = ["files", "tabs"].map((name) => transaction.objectStore(name));
    const owner = await result(tabs.get("owner"));
    if (owner && owner !== this.#tab) {
      this.#unsaved.clear();
      return this.onReplaced();
    }
    if (!owner) {
      // The browser has cleared the store meanwhile, so it gets the whole folder again.
      tabs.put(this.#tab, "owner");
      for (const path of this.#paths) changes.push([path, this.#FS.readFile(`${FOLDER}/${path}`)]);
    }
    for (const [path, content] of changes) {
      if (content) files.put(content, path);
      else files.delete(path);
    }
    await done;
    for (const [path, content] of changes) {
      if (this.#unsaved.get(path) === content) this.#unsaved.delete(path);
    }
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
