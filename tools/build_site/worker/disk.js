/**
 * Python's files are in memory. What the user keeps is copied to IndexedDB before any reply is
 * sent. Models and built indexes are brought in only while they are being read.
 */

import { part, release } from "./parts.js";
import { announce, OWN, ROOT, Trouble, tellPages } from "./site.js";

export const HOME = "/home/unpuzzle";
const DATA = `${HOME}/data`;
const INDEXES = `${HOME}/cache`;
const NO_ROOM = "this browser’s storage is full or turned off, so that was not saved";

/** @typedef {{bytes: Uint8Array, time: number}} Kept */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => T} work
 */
async function transaction(mode, work) {
  const opening = indexedDB.open(OWN, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await outcome(opening);
  try {
    const own = database.transaction("files", mode, { durability: "strict" });
    const result = work(own.objectStore("files"));
    await new Promise((resolve, reject) => {
      own.oncomplete = resolve;
      own.onabort = () => reject(own.error);
    });
    return result;
  } finally {
    database.close();
  }
}

export class Disk {
  #files;
  /** @type {Map<string, string>} The state of each of the user's files when it was last stored. */
  #stored = new Map();
  /** @type {Set<string>} The models and indexes that can be brought in. */
  #elsewhere = new Set();
  /** @type {Map<string, string>} Those that have been, with their state at the time. */
  #brought = new Map();
  /** @type {Map<string, Uint8Array>} The end of each model, by which Python knows its version. */
  #stubs = new Map();

  /** @param {any} files  Emscripten's FS. */
  constructor(files) {
    this.#files = files;
  }

  async open() {
    for (const path of Object.keys(BUILD.parts).filter((name) => name.startsWith("/"))) {
      this.#stubs.set(path, this.#files.readFile(path));
      this.#elsewhere.add(path);
    }
    for (const { url } of await (await this.#indexes()).keys()) {
      this.#elsewhere.add(`${INDEXES}/${decodeURIComponent(url.replace(/.*\//, ""))}`);
    }
    await this.#load();
  }

  #indexes() {
    return caches.open(`${OWN} indexes`);
  }

  /** @param {string} path */
  #addressOf(path) {
    return `${ROOT}/indexes/${encodeURIComponent(path.replace(/.*\//, ""))}`;
  }

  /**
   * @param {string} path
   * @param {Uint8Array} bytes  Which are not copied.
   */
  write(path, bytes) {
    this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.#files.writeFile(path, bytes, { canOwn: true });
  }

  /**
   * @param {string} folder
   * @returns {string[]}
   */
  #walk(folder) {
    const files = this.#files;
    /** @type {string[]} */
    const names = files.analyzePath(folder).exists ? files.readdir(folder) : [];
    return names
      .filter((name) => !name.startsWith("."))
      .map((name) => `${folder}/${name}`)
      .flatMap((path) => (files.isDir(files.stat(path).mode) ? this.#walk(path) : [path]));
  }

  /** @param {string} path */
  #stateOf(path) {
    const { ino, size, mtime } = this.#files.stat(path);
    // The clock may be coarse, but SQLite counts its changes near the start of its file.
    const start = new Uint8Array(32);
    const stream = this.#files.open(path, "r");
    this.#files.read(stream, start, 0, Math.min(start.length, size), 0);
    this.#files.close(stream);
    return `${ino} ${size} ${Number(mtime)} ${start}`;
  }

  #changes() {
    const present = this.#walk(DATA);
    return {
      written: present.filter((path) => this.#stored.get(path) !== this.#stateOf(path)),
      removed: [...this.#stored.keys()].filter((path) => !present.includes(path)),
    };
  }

  async #load() {
    const [names, contents] = await transaction("readonly", (files) => [
      files.getAllKeys(),
      files.getAll(),
    ]);
    for (const path of this.#walk(DATA)) this.#files.unlink(path);
    this.#stored.clear();
    for (const [at, name] of names.result.entries()) {
      const { bytes, time } = /** @type {Kept} */ (contents.result[at]);
      const path = `${DATA}/${name}`;
      this.write(path, bytes);
      this.#files.utime(path, time, time);
      this.#stored.set(path, this.#stateOf(path));
    }
  }

  /** Whether a page that was made beforehand would lack something. */
  get hasData() {
    return this.#stored.size > 0;
  }

  /** Puts the user's files back as they were last stored. */
  async undo() {
    const { written, removed } = this.#changes();
    if (written.length || removed.length) await this.#load();
  }

  /** Stores all the changes to the user's files, or none. */
  async store() {
    const { written, removed } = this.#changes();
    if (!written.length && !removed.length) return;
    const nameOf = (/** @type {string} */ path) => path.slice(DATA.length + 1);
    const attempt = () =>
      transaction("readwrite", (files) => {
        for (const path of removed) files.delete(nameOf(path));
        for (const path of written) {
          const time = Number(this.#files.stat(path).mtime);
          files.put({ bytes: this.#files.readFile(path), time }, nameOf(path));
        }
      });
    // Indexes can be built again, so they make way for what cannot.
    await attempt()
      .catch(() => this.#forgetIndexes().then(attempt))
      .catch(() => Promise.reject(new Trouble(NO_ROOM)));
    if (this.hasData) tellPages({ stored: true });
    for (const path of removed) this.#stored.delete(path);
    for (const path of written) this.#stored.set(path, this.#stateOf(path));
  }

  async #forgetIndexes() {
    const cache = await this.#indexes();
    for (const request of await cache.keys()) await cache.delete(request);
  }

  /** @param {string} path */
  isAbsent(path) {
    const isBuilt = !this.#stubs.has(path) && this.#files.analyzePath(path).exists;
    return this.#elsewhere.has(path) && !this.#brought.has(path) && !isBuilt;
  }

  /** @param {string} path */
  async bring(path) {
    const isModel = this.#stubs.has(path);
    const found = await (isModel
      ? part(path)
      : (await this.#indexes()).match(this.#addressOf(path)));
    const bytes = await (isModel ? found?.arrayBuffer() : found?.arrayBuffer().catch(() => null));
    if (!bytes) return void this.#elsewhere.delete(path);
    if (isModel) await announce({ text: "Preparing, just this once…" });
    this.write(path, new Uint8Array(bytes));
    this.#brought.set(path, this.#stateOf(path));
  }

  /**
   * Python has read what it needs, so the files can go. New indexes are kept for the next start.
   * If another request still wants one, it is brought again.
   */
  async tidy() {
    this.#clearAway();
    for (const path of this.#walk(INDEXES).filter((each) => each.endsWith(".index"))) {
      if (!this.#files.analyzePath(path).exists) continue;
      const state = this.#stateOf(path);
      if (this.#brought.get(path) === state) continue;
      const content = new Response(new Blob([this.#contentOf(path)]));
      const keeping = (await this.#indexes()).put(this.#addressOf(path), content);
      // With no room for it, it stays in memory.
      await keeping.then(
        () => this.#elsewhere.add(path),
        () => this.#elsewhere.delete(path),
      );
      this.#brought.set(path, state);
      this.#clearAway();
    }
  }

  #clearAway() {
    for (const [path, state] of this.#brought) {
      const stub = this.#stubs.get(path);
      if (this.#files.analyzePath(path).exists) {
        if (!this.#elsewhere.has(path) || this.#stateOf(path) !== state) continue;
        const { buffer } = this.#contentOf(path);
        this.#files.unlink(path);
        release(buffer);
      }
      if (stub) this.write(path, stub.slice());
      this.#brought.delete(path);
    }
  }

  /**
   * @param {string} path
   * @returns {Uint8Array<ArrayBuffer>} The file's own memory, and not a copy.
   */
  #contentOf(path) {
    const { contents, usedBytes } = this.#files.lookupPath(path).node;
    return contents.subarray(0, usedBytes);
  }
}
