/**
 * The one way in which a page keeps anything in the browser. Other tabs may be writing too, and
 * the storage may be full or turned off.
 */

import { make } from "./dom.js";

const NO_ROOM = "Not saved: this browser’s storage is full or turned off.";

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | undefined}
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export class Saved {
  #key;
  /** @type {string | null} What this page last read or wrote. */
  #seen = null;

  /** @param {string} key */
  constructor(key) {
    this.#key = key;
  }

  get #text() {
    return withStorage((storage) => storage.getItem(this.#key)) ?? null;
  }

  /** Whether another tab has written since this one looked. */
  get isStale() {
    return this.#text !== this.#seen;
  }

  /** @returns {any} Nothing, if there is nothing that can be read. */
  read() {
    const text = this.#text;
    this.#seen = text;
    return withStorage(() => JSON.parse(text ?? "null")) ?? null;
  }

  /**
   * @param {unknown} value
   * @returns {boolean} Whether it is kept.
   */
  write(value) {
    const text = JSON.stringify(value);
    withStorage((storage) => storage.setItem(this.#key, text));
    this.#seen = this.#text;
    return this.#seen === text;
  }

  /**
   * Its `time` is later than the last one's even if the clock has been put back, so that a backup
   * never passes for newer than what was done after it.
   * @param {object} record  The player is told if it cannot be kept.
   */
  keep(record) {
    const time = Math.max(Date.now(), (this.read()?.time ?? 0) + 1);
    warn(this.write({ ...record, time }) ? "" : NO_ROOM);
  }

  remove() {
    withStorage((storage) => storage.removeItem(this.#key));
    this.#seen = null;
  }

  /** @param {() => void} catchUp  Called when another tab has written. */
  follow(catchUp) {
    // A page that comes back out of the browser's memory has missed its events.
    for (const event of ["storage", "pageshow", "focus"]) {
      addEventListener(event, () => this.isStale && catchUp());
    }
  }
}

/** @param {string} start */
export function savedKeys(start) {
  const keys = withStorage((storage) => Object.keys(storage)) ?? [];
  return keys.filter((key) => key.startsWith(start));
}

/** @param {string} text  About saving, shown where it cannot be missed; or nothing, if all is well. */
export function warn(text) {
  let place = document.querySelector("[data-saving]");
  if (!place && text) {
    place = make("p", { className: "error floating", role: "alert" });
    place.setAttribute("data-saving", "");
    document.body.append(place);
  }
  if (place && place.textContent !== text) place.textContent = text;
}
