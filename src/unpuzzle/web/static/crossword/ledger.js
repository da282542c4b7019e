/**
 * What this page has done to each square and when, beside what the site last said. In each square
 * the last thing that a person did wins. Nothing here knows the DOM or the network.
 */

import { SiteClock } from "./site-clock.js";

/**
 * @typedef {import("./game.js").Letter} Letter
 * @typedef {import("./site-clock.js").Reading} Reading
 * @typedef {Letter & {time: number, earliest?: number}} Change  Its `time` is in seconds, by the
 *   site's clock. If that may be too late, it has the `earliest` that it can be.
 * @typedef {{now: number, opened: number, written: Record<number, number>}} Times
 * @typedef {{letters: Letter[], times: Times}} Progress
 *
 * @typedef {object} Act  The last that this page did in a square.
 * @property {Change} change
 * @property {number} made  By the steady clock.
 * @property {number} saved  When the site acknowledged it, by the steady clock; or Infinity.
 */

/** The least time between two acts. */
const INSTANT = 1e-5;

/**
 * A change that seems to come from the future was dated by a clock that had been put forward.
 * @param {Change} left  Unsent, by an earlier page.
 * @param {number} now  The site's time.
 * @returns {Change}
 */
export function redated({ earliest, ...change }, now) {
  return change.time > now ? { ...change, time: Math.min(earliest ?? now, now) } : change;
}

export class Ledger {
  /** @type {Map<number, Act>} */
  #acts = new Map();
  #site;
  #clock;
  /** When the site was asked for what it last said, by the steady clock. */
  #asked = -Infinity;

  /**
   * @param {Progress} progress
   * @param {Reading} heard
   */
  constructor(progress, heard) {
    this.#site = progress;
    this.#clock = new SiteClock(progress.times.now, heard);
  }

  /** All that there are, as far as this page knows. */
  get letters() {
    const letters = new Map(this.#site.letters.map((each) => [each.cell, each]));
    for (const [cell, { change, saved }] of this.#acts) {
      if (saved < this.#asked || this.isOvertaken(change)) continue;
      letters.set(cell, { cell, letter: change.letter, pencil: change.pencil });
    }
    return [...letters.values()].filter(({ letter }) => letter);
  }

  get unsent() {
    const waiting = [...this.#acts.values()].filter(({ saved }) => saved === Infinity);
    return waiting.map(({ change }) => change);
  }

  /** Whether the site must be asked the time before anything is sent. */
  get isInDoubt() {
    return this.unsent.some(({ earliest }) => earliest);
  }

  /** @param {Change} change */
  isOvertaken({ cell, time }) {
    const { opened, written } = this.#site.times;
    return time < Math.max(opened, written[cell] ?? 0);
  }

  /** @param {Change} left  Unsent, by an earlier page. */
  resume(left) {
    return this.#record(redated(left, this.#site.times.now), 0);
  }

  /**
   * @param {Letter} letter
   * @param {Reading} now
   */
  write(letter, now) {
    const { earliest, likely } = this.#clock.at(now);
    const last = this.#acts.get(letter.cell)?.change;
    const least = Math.max(earliest, last?.earliest ?? last?.time ?? 0) + INSTANT;
    const dates = likely > least ? { time: likely, earliest: least } : { time: least };
    return this.#record({ ...letter, ...dates }, now.steady);
  }

  /**
   * An undo is dated just after what it undoes, so it spares whatever was done elsewhere since.
   * @param {Letter} letter
   */
  undo(letter) {
    const { change, made = 0 } = this.#acts.get(letter.cell) ?? {};
    return this.#record({ ...change, ...letter, time: (change?.time ?? 0) + INSTANT }, made);
  }

  /**
   * @param {Change} change
   * @param {number} made
   */
  #record(change, made) {
    this.#acts.set(change.cell, { change, made, saved: Infinity });
    return change;
  }

  /**
   * @param {Change} sent
   * @param {Reading} now
   */
  acknowledge(sent, now) {
    const act = this.#acts.get(sent.cell);
    if (act?.change === sent) act.saved = now.steady;
  }

  /**
   * @param {Progress} progress
   * @param {Reading} asked
   * @param {Reading} heard
   */
  hear(progress, asked, heard) {
    if (asked.steady < this.#asked) return;
    this.#site = progress;
    this.#asked = asked.steady;
    const latest = this.#clock.set(progress.times.now, asked, heard);
    for (const { change, made } of this.#acts.values()) {
      if (!change.earliest) continue;
      const bound = Math.max(latest - (heard.steady - made), change.earliest);
      change.time = Math.min(change.time, bound);
      delete change.earliest;
    }
  }
}
