/**
 * Saves each changed cell, and no others. Until the server has a change, the browser keeps it, so
 * that it survives a reload even while the server is down.
 */

import { call, Refused } from "../api.js";
import { withStorage } from "../storage.js";

/** @typedef {import("./game.js").Letter} Letter */

const RETRY_MILLISECONDS = 2000;

export class Saver {
  /** @type {Map<number, Letter>} */
  #unsaved = new Map();
  #sending = false;
  #changes = 0;
  #path;
  #prefix;
  #otherTabs;
  #onLetters;
  #onState;

  /**
   * @param {string} id
   * @param {(letters: Letter[]) => void} onLetters  Given all of them, when they may have changed.
   * @param {(state: string) => void} onState
   */
  constructor(id, onLetters, onState) {
    this.#path = `crosswords/${id}/letters`;
    this.#prefix = `unsaved ${id} `;
    this.#onLetters = onLetters;
    this.#onState = onState;
    this.#otherTabs = new BroadcastChannel(this.#path);
    this.#otherTabs.addEventListener("message", () => this.#refresh());
    addEventListener("focus", () => this.#refresh());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#refresh());
    document.addEventListener("visibilitychange", () => document.hidden || this.#refresh());
  }

  /**
   * Sends what an earlier page left unsaved, and returns it.
   * @param {(cell: number) => boolean} isOpen
   */
  resume(isOpen) {
    /** @type {Letter[]} */
    const left = [];
    withStorage((storage) => {
      for (const [key, value] of Object.entries(storage)) {
        if (key.startsWith(this.#prefix)) left.push(JSON.parse(value));
      }
    });
    const letters = left.filter(({ cell }) => isOpen(cell));
    this.save(letters);
    return letters;
  }

  /** @param {Letter[]} letters */
  save(letters) {
    for (const each of letters) {
      this.#changes++;
      this.#unsaved.set(each.cell, each);
      withStorage((storage) => storage.setItem(this.#prefix + each.cell, JSON.stringify(each)));
    }
    this.#send();
  }

  /** One request at a time, so that they cannot arrive out of order. */
  async #send() {
    if (this.#sending || !this.#unsaved.size) return;
    this.#sending = true;
    const letters = [...this.#unsaved.values()];
    try {
      await call("PATCH", this.#path, { letters });
      for (const each of letters) this.#forget(each);
      this.#otherTabs.postMessage(null);
      this.#onState("");
    } catch (error) {
      const cause = error instanceof Refused ? error.message : "The server is not answering.";
      this.#onState(`Not saved yet. ${cause} This browser is keeping your letters.`);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
    this.#sending = false;
    this.#send();
  }

  /** @param {Letter} saved */
  #forget(saved) {
    if (this.#unsaved.get(saved.cell) === saved) this.#unsaved.delete(saved.cell);
    const key = this.#prefix + saved.cell;
    withStorage((storage) => {
      if (storage.getItem(key) === JSON.stringify(saved)) storage.removeItem(key);
    });
  }

  async #refresh() {
    const changes = this.#changes;
    const busy = this.#unsaved.size > 0;
    const reply = await call("GET", this.#path).catch(() => null);
    if (!reply) return;
    // The reply may be older than what was typed meanwhile.
    if (busy || changes !== this.#changes) setTimeout(() => this.#refresh(), 500);
    else this.#onLetters(reply.letters);
  }
}
