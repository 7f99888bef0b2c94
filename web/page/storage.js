// Keeps the app's folder in IndexedDB. docs/storage.md has the format.
//
// Every write checks the store's stamp and sets a new one, so no tab can write over what it has not
// read. A tab that opens sets one too, and so the tab that was opened last is the one that plays.

import { Watcher, join, split } from "./blocks.js";
import { site } from "./download.js";
import { writeFile } from "./python.js";

export const FOLDER = "/marubatsu";
const NAME = databaseName();
const FORMAT = 2;
const RETRY = 5000; // milliseconds between tries, once a write has failed

/** Each site of a host has its own. The first plain site to be opened has the one with no path. */
function databaseName() {
  const [plain, path] = ["marubatsu", new URL(".", location.href).pathname];
  if (site.isEdition) return `${plain} ${path}`;
  try {
    if (!localStorage.getItem(plain)) localStorage.setItem(plain, path);
    return localStorage.getItem(plain) === path ? plain : `${plain} ${path}`;
  } catch {
    return plain;
  }
}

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

/**
 * Format 1 kept each file whole, in the store `files`.
 * @param {IDBOpenDBRequest} request
 * @param {number} format
 */
function upgrade({ result: database, transaction }, format) {
  const blocks = database.createObjectStore("blocks");
  if (format === 0 || !transaction) return void database.createObjectStore("tabs");
  const reading = transaction.objectStore("files").openCursor();
  reading.onsuccess = () => {
    const file = reading.result;
    if (!file) return database.deleteObjectStore("files");
    split(file.value).forEach((block, number) => blocks.put(block, [file.key, number]));
    file.continue();
  };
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
  /** @type {Map<string, import("./blocks.js").Change>} By path. */
  #unsaved = new Map();
  /** @type {Watcher | null} */
  #watcher = null;
  #mustCheck = false;
  #hasAskedToPersist = false;

  /**
   * Fill the folder from the store, and take that over.
   * @param {any} FS Pyodide's file system
   */
  async load(FS) {
    FS.mkdir(FOLDER);
    try {
      for (const [path, content] of await this.#twice(() => this.#takeOver())) {
        writeFile(FS, `${FOLDER}/${path}`, content);
      }
    } catch {
      this.isFailing = true;
    }
    this.#watcher = new Watcher(FS, FOLDER);
    this.#others.onmessage = () => {
      this.#mustCheck = true;
      this.save();
    };
    setInterval(() => this.save({ again: true }), RETRY);
    this.isPersistent = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
  }

  /** Write whatever has changed, all of it or nothing. After a failure, only if asked `again`. */
  async save({ again = false } = {}) {
    if (!this.#watcher) return; // it was never loaded, as in an embedded board
    this.#watcher.collect(this.#unsaved);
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
      request.onupgradeneeded = ({ oldVersion }) => upgrade(request, oldVersion);
      const database = (this.#database = await result(request));
      database.onversionchange = () => database.close();
    }
    return this.#database.transaction(["blocks", "tabs"], "readwrite", { durability: "strict" });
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
    const store = transaction.objectStore("blocks");
    const [keys, blocks, stamp] = await Promise.all([
      result(store.getAllKeys()),
      result(store.getAll()),
      result(transaction.objectStore("tabs").get("stamp")),
    ]);
    this.#stamp = stamp;
    await this.#commitWithNewStamp(transaction).catch(() => {}); // a full store can still be read
    this.#others.postMessage("taken over");
    /** @type {Map<string, Uint8Array[]>} */
    const files = new Map();
    /** @type {[string, number][]} */ (keys).forEach(([path, number], index) => {
      if (number === 0) files.set(path, []);
      files.get(path)?.push(blocks[index]);
    });
    return [...files].map(([path, parts]) => [path, join(parts)]);
  }

  async #write() {
    const transaction = await this.#transaction();
    const stamp = await result(transaction.objectStore("tabs").get("stamp"));
    if (stamp && stamp !== this.#stamp) return "replaced";
    if (!stamp) {
      // The browser has cleared the store meanwhile. It gets the whole folder again.
      this.#watcher?.forget();
      this.#watcher?.collect(this.#unsaved);
    }
    const changes = [...this.#unsaved];
    const store = transaction.objectStore("blocks");
    for (const [path, { blocks, count }] of changes) {
      for (const [number, block] of blocks) store.put(block, [path, number]);
      store.delete(IDBKeyRange.bound([path, count], [path, Infinity]));
    }
    await this.#commitWithNewStamp(transaction);
    for (const [path, change] of changes) {
      if (this.#unsaved.get(path) === change) this.#unsaved.delete(path);
    }
    return "written";
  }

  /** Only once there is a game to keep, since Firefox asks the player. */
  #askToPersist() {
    if (this.#hasAskedToPersist || this.isPersistent) return;
    this.#hasAskedToPersist = true;
    navigator.storage?.persist?.().then((granted) => (this.isPersistent = granted), Boolean);
  }
}
