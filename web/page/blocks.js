// Knows which blocks of the app's files have changed, so that a move costs the same in any store.

export const BLOCK = 4096; // bytes, as in a page of SQLite's

/**
 * What to write of one file: some of its blocks by number, and how many it has in all.
 * @typedef {{blocks: Map<number, Uint8Array>, count: number}} Change
 */

/** An empty file has one empty block. @param {number} size */
const blocksIn = (size) => Math.max(Math.ceil(size / BLOCK), 1);

/** @param {Uint8Array} content */
export function split(content) {
  const starts = Array.from({ length: blocksIn(content.length) }, (_, number) => number * BLOCK);
  return starts.map((start) => content.slice(start, start + BLOCK));
}

/** @param {Uint8Array[]} blocks */
export function join(blocks) {
  const content = new Uint8Array(blocks.reduce((size, block) => size + block.length, 0));
  blocks.forEach((block, number) => content.set(block, number * BLOCK));
  return content;
}

export class Watcher {
  /** @type {WeakMap<object, Set<number>>} By the file's node, which a renaming keeps. */
  #written = new WeakMap();
  /** @type {Map<string, {node: object, size: number}>} As at the last look. */
  #files = new Map();

  /**
   * @param {any} FS Pyodide's file system, all of whose writes go through `FS.write`
   * @param {string} folder
   */
  constructor(FS, folder) {
    this.FS = FS;
    this.folder = folder;
    this.#files = this.#list();
    const write = FS.write;
    FS.write = (/** @type {any} */ stream, /** @type {any[]} */ ...rest) => {
      const length = write(stream, ...rest);
      const start = rest[3] ?? stream.position - length;
      const numbers = this.#written.get(stream.node) ?? new Set();
      for (let n = Math.floor(start / BLOCK); n * BLOCK < start + length; n++) numbers.add(n);
      this.#written.set(stream.node, numbers);
      return length;
    };
  }

  /** Forget what was stored, so that the next changes are the whole folder. */
  forget() {
    this.#files.clear();
  }

  /**
   * Add what has changed since the last call. A file that is gone has no blocks.
   * @param {Map<string, Change>} changes
   */
  collect(changes) {
    const before = this.#files;
    this.#files = this.#list();
    for (const path of before.keys()) {
      if (!this.#files.has(path)) changes.set(path, { blocks: new Map(), count: 0 });
    }
    for (const [path, { node, size }] of this.#files) {
      const old = before.get(path);
      const numbers = this.#written.get(node) ?? new Set();
      const count = blocksIn(size);
      this.#written.delete(node);
      if (old?.node !== node || old.size !== size) {
        const sameUpTo = old?.node === node ? blocksIn(Math.min(old.size, size)) - 1 : 0;
        for (let number = sameUpTo; number < count; number++) numbers.add(number);
      }
      if (!numbers.size) continue;
      const blocks = new Map([...(changes.get(path)?.blocks ?? []), ...this.#read(path, numbers)]);
      changes.set(path, { blocks, count });
    }
  }

  /**
   * @param {string} path
   * @param {Set<number>} numbers
   * @returns {[number, Uint8Array][]}
   */
  #read(path, numbers) {
    const stream = this.FS.open(`${this.folder}/${path}`, "r");
    const read = (/** @type {number} */ number) => {
      const block = new Uint8Array(BLOCK);
      return block.slice(0, this.FS.read(stream, block, 0, BLOCK, number * BLOCK));
    };
    const blocks = [...numbers].map((n) => /** @type {[number, Uint8Array]} */ ([n, read(n)]));
    this.FS.close(stream);
    return blocks;
  }

  #list(within = "", found = new Map()) {
    for (const name of this.FS.readdir(`${this.folder}/${within}`)) {
      if (name.startsWith(".")) continue;
      const path = `${this.folder}/${within}${name}`;
      const { mode, size } = this.FS.stat(path);
      if (this.FS.isDir(mode)) this.#list(`${within}${name}/`, found);
      else found.set(within + name, { node: this.FS.lookupPath(path).node, size });
    }
    return found;
  }
}
