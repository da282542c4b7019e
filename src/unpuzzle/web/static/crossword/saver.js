/**
 * Sends each changed cell to the server, with the time at which it was typed, so that the newest
 * letter wins whichever device is heard from last. Until then, the browser keeps it.
 */

import { call, Refused } from "../api.js";
import { Saved, savedKeys, warn } from "../saving.js";

/**
 * @typedef {import("./game.js").Letter} Letter
 * @typedef {Letter & {time: number}} Change  Its time is in seconds, by the server's clock.
 * @typedef {{now: number, opened: number, written: Record<number, number>}} Times
 */

const RETRY_MILLISECONDS = 2000;
const PATIENCE_MILLISECONDS = 3000;
const GIVE_UP_MILLISECONDS = 15_000;
// What was kept with no time is older than anything that has one.
const LONG_AGO = 1;

export class Saver {
  /** @type {Map<number, Change>} */
  #unsent = new Map();
  #sending = false;
  #isLate = false;
  #isKept = true;
  #changes = 0;
  #latest = 0;
  #path;
  #prefix;
  #times;
  #clockError;
  #otherTabs;
  #onLetters;

  /**
   * @param {string} id
   * @param {Times} times
   * @param {(letters: Letter[]) => void} onLetters  Given all of them, when they may have changed.
   */
  constructor(id, times, onLetters) {
    this.#path = `crosswords/${id}/letters`;
    this.#prefix = `unsaved ${id} `;
    this.#times = times;
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const sinceReply = performance.now() - (visit?.responseStart ?? 0);
    this.#clockError = (Date.now() - sinceReply) / 1000 - times.now;
    this.#onLetters = onLetters;
    this.#otherTabs = new BroadcastChannel(this.#path);
    this.#otherTabs.addEventListener("message", () => this.#refresh());
    addEventListener("focus", () => this.#refresh());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#refresh());
    document.addEventListener("visibilitychange", () => document.hidden || this.#refresh());
  }

  /**
   * Sends what an earlier page left unsent, and returns it, less what has been overtaken.
   * @param {(cell: number) => boolean} isOpen
   * @param {Letter[]} current  As the server has them.
   */
  resume(isOpen, current) {
    const { opened, written } = this.#times;
    /** @type {Letter[]} */
    const overtaken = [];
    for (const key of savedKeys(this.#prefix)) {
      const saved = new Saved(key);
      const change = { time: LONG_AGO, ...saved.read() };
      // One from before the puzzle was removed and opened again is no part of this attempt.
      const belongs = isOpen(change.cell) && change.time >= opened;
      if (belongs && change.time > (written[change.cell] ?? 0)) {
        this.#unsent.set(change.cell, change);
        continue;
      }
      if (belongs) overtaken.push(change);
      saved.remove();
    }
    const left = [...this.#unsent.values()];
    this.#send().then(() => tellOfNewer(overtaken, current));
    return left.map(({ cell, letter, pencil }) => ({ cell, letter, pencil }));
  }

  /** @param {Letter[]} letters */
  save(letters) {
    this.#latest = Math.max(Date.now() / 1000 - this.#clockError, this.#latest + 0.001);
    for (const each of letters) {
      const change = { ...each, time: this.#latest };
      this.#changes++;
      this.#unsent.set(each.cell, change);
      this.#isKept = new Saved(this.#prefix + each.cell).write(change);
    }
    this.#send();
  }

  async #send() {
    if (this.#sending) return;
    this.#sending = true;
    const late = [];
    while (this.#unsent.size) {
      const letters = [...this.#unsent.values()];
      const slow = setTimeout(() => this.#warn("The server is slow."), PATIENCE_MILLISECONDS);
      const signal = AbortSignal.timeout(GIVE_UP_MILLISECONDS);
      const error = await call("PATCH", this.#path, { letters }, signal).catch((cause) => cause);
      clearTimeout(slow);
      if (error instanceof Refused && error.status === 404) {
        warn("Not saved: this puzzle has been removed. Open it again to go on.");
        for (const each of letters) this.#forget(each);
      } else if (error) {
        this.#warn(error instanceof Refused ? error.message : "The server is not answering.");
        await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
      } else {
        for (const each of letters) this.#forget(each);
        this.#otherTabs.postMessage(null);
        if (this.#isLate) late.push(...letters);
        this.#isLate = false;
        warn("");
      }
    }
    this.#sending = false;
    if (late.length) this.#refresh(late);
  }

  /** @param {string} cause */
  #warn(cause) {
    this.#isLate = true;
    const meanwhile = this.#isKept ? "This browser is keeping your letters" : "Keep this page open";
    warn(`Not saved yet. ${cause} ${meanwhile}.`);
  }

  /** @param {Change} sent */
  #forget(sent) {
    if (this.#unsent.get(sent.cell) === sent) this.#unsent.delete(sent.cell);
    const saved = new Saved(this.#prefix + sent.cell);
    if ((saved.read()?.time ?? LONG_AGO) <= sent.time) saved.remove();
  }

  /** @param {Letter[]} late  Those that may have been overtaken on their way. */
  async #refresh(late = []) {
    const changes = this.#changes;
    const busy = this.#unsent.size > 0;
    const reply = await call("GET", this.#path).catch(() => null);
    if (!reply) return;
    // The reply may be older than what was typed meanwhile.
    if (busy || changes !== this.#changes) setTimeout(() => this.#refresh(), 500);
    else {
      this.#onLetters(reply.letters);
      tellOfNewer(late, reply.letters);
    }
  }
}

/**
 * @param {Letter[]} typed
 * @param {Letter[]} current
 */
function tellOfNewer(typed, current) {
  const letters = new Map(current.map(({ cell, letter }) => [cell, letter]));
  const lost = typed.filter(({ cell, letter }) => letter !== (letters.get(cell) ?? "")).length;
  if (!lost) return;
  const squares = lost === 1 ? "1 square was" : `${lost} squares were`;
  warn(`${squares} changed elsewhere after you typed here, so the newer letters were kept.`);
}
