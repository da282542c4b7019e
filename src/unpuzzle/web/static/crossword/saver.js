/** Sends each change to the site, says how saving stands, and hears of other devices' letters. */

import { call, IS_STATIC, Refused } from "../api.js";
import { warn } from "../saving.js";
import { Ledger } from "./ledger.js";
import { readClocks } from "./site-clock.js";
import { Unsent } from "./unsent.js";

/**
 * @typedef {import("./game.js").Letter} Letter
 * @typedef {import("./ledger.js").Change} Change
 */

const RETRY_MILLISECONDS = 2000;
const LOOK_MILLISECONDS = 2000;
const PATIENCE_MILLISECONDS = 3000;
const GIVE_UP_MILLISECONDS = 10_000;
const GONE = "This puzzle has been removed, or was lost. Open it again to go on.";

export class Saver {
  #sending = false;
  #isLate = false;
  #isKept = true;
  /** @type {Set<Change>} Those that have been typed since the last attempt to send. */
  #justTyped = new Set();
  #path;
  #opened;
  #ledger;
  #unsent;
  #otherTabs;
  #onLetters;

  /**
   * @param {import("./game.js").Puzzle} puzzle
   * @param {(letters: Letter[]) => void} onLetters  Given all of them, when they may have changed.
   */
  constructor({ id, letters, times }, onLetters) {
    this.#path = `crosswords/${id}/letters`;
    this.#opened = times.opened;
    this.#ledger = new Ledger({ letters, times }, whenThePageCame());
    this.#unsent = new Unsent(id);
    this.#onLetters = onLetters;
    this.#otherTabs = new BroadcastChannel(this.#path);
    const look = () => this.#look();
    this.#otherTabs.addEventListener("message", look);
    addEventListener("focus", look);
    addEventListener("pageshow", ({ persisted }) => persisted && look());
    document.addEventListener("visibilitychange", () => document.hidden || look());
    // A site with no server has no other devices.
    if (!IS_STATIC) this.#keepLooking();
  }

  async #keepLooking() {
    for (;;) {
      await pause(LOOK_MILLISECONDS);
      if (!document.hidden) await this.#look();
    }
  }

  /**
   * Sends what an earlier page left unsent.
   * @param {(cell: number) => boolean} isOpen
   * @returns {Letter[]} All that there are.
   */
  resume(isOpen) {
    /** @type {Change[]} */
    const left = [];
    for (const change of this.#unsent.changes) {
      // One from before the puzzle was removed and opened again is no part of this attempt.
      const belongs = isOpen(change.cell) && (change.undoes ?? change.time) >= this.#opened;
      if (belongs) left.push(this.#ledger.resume(change, readClocks()));
      else this.#unsent.forget(change);
    }
    this.#send().then(() => this.#tellOfNewer(left));
    return this.#ledger.letters;
  }

  /**
   * @param {Letter[]} letters
   * @param {import("./game.js").Move} move
   */
  save(letters, move) {
    for (const each of letters) {
      const change = this.#ledger.record(move, each, readClocks());
      if (move === "write" && !this.#isLate) this.#justTyped.add(change);
      this.#isKept = this.#unsent.keep(change);
    }
    // Only the site knows what an undo uncovers.
    this.#send().then(() => (move === "write" ? undefined : this.#look()));
  }

  async #send() {
    if (this.#sending) return;
    this.#sending = true;
    const late = [];
    while (this.#ledger.unsent.length) {
      const slow = setTimeout(() => this.#warn("The server is slow."), PATIENCE_MILLISECONDS);
      try {
        const sent = await this.#attempt().finally(() => clearTimeout(slow));
        if (this.#isLate) late.push(...sent);
        this.#isLate = false;
        warn("");
      } catch (error) {
        const refusal = error instanceof Refused && (error.status === 404 ? GONE : error.message);
        this.#warn(refusal || "The server is not answering.");
        await pause(RETRY_MILLISECONDS);
      }
    }
    this.#sending = false;
    if (!late.length) return;
    await this.#look();
    this.#tellOfNewer(late);
  }

  async #attempt() {
    while (this.#ledger.isInDoubt) await this.#refresh();
    const changes = this.#ledger.unsent;
    const prompt = this.#justTyped;
    this.#justTyped = new Set();
    await this.#unsent.send(changes, (each) => prompt.has(each));
    for (const each of changes) {
      this.#ledger.acknowledge(each, readClocks());
      this.#unsent.forget(each);
    }
    this.#otherTabs.postMessage(null);
    return changes;
  }

  /** @param {string} cause */
  #warn(cause) {
    this.#isLate = true;
    const meanwhile = this.#isKept ? "This browser is keeping your letters" : "Keep this page open";
    warn(`Not saved yet. ${cause} ${meanwhile}.`);
  }

  /** If the site is away, that matters only when there is something to save. */
  #look() {
    return this.#refresh().catch(() => {});
  }

  async #refresh() {
    const asked = readClocks();
    const signal = AbortSignal.timeout(GIVE_UP_MILLISECONDS);
    this.#ledger.hear(await call("GET", this.#path, undefined, signal), asked, readClocks());
    this.#onLetters(this.#ledger.letters);
  }

  /** @param {Change[]} typed  Those that may have been overtaken on their way. */
  #tellOfNewer(typed) {
    const letters = new Map(this.#ledger.letters.map(({ cell, letter }) => [cell, letter]));
    const last = [...new Map(typed.map((each) => [each.cell, each])).values()].filter(
      ({ undoes }) => !undoes,
    );
    const lost = last.filter(
      (each) => this.#ledger.isOvertaken(each) && each.letter !== (letters.get(each.cell) ?? ""),
    ).length;
    if (!lost) return;
    const squares = lost === 1 ? "1 square was" : `${lost} squares were`;
    warn(`${squares} changed elsewhere after you typed here, so the newer letters were kept.`);
  }
}

function whenThePageCame() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const { wall, steady } = readClocks();
  const since = steady - (visit?.responseStart ?? 0) / 1000;
  return { wall: wall - since, steady: steady - since };
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
