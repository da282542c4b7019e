/**
 * What this page has done to each square and when, beside what the site last said. In each square
 * the last thing that a person did wins. Nothing here knows the DOM or the network.
 */

import { SiteClock } from "./site-clock.js";

/**
 * @typedef {import("./game.js").Letter} Letter
 * @typedef {import("./site-clock.js").Reading} Reading
 * @typedef {{now: number, opened: number, written: Record<number, number>}} Times
 * @typedef {{letters: Letter[], times: Times}} Progress
 *
 * @typedef {object} Dates  In seconds, by the site's clock.
 * @property {number} time  It is 0 if the page has undone all that it did in the square.
 * @property {number} [undoes]  The time of the latest change that the page has undone there.
 * @property {Reading & {earliest: number}} [doubt]  If `time` may be too late: how early it can
 *   be, and what the device's clocks said.
 *
 * @typedef {Letter & Dates & {author?: string}} Change  The last that its author, a page, has done.
 *
 * @typedef {object} Square
 * @property {Change[]} done
 * @property {Change[]} undone
 * @property {Change} change  For the site.
 * @property {Letter} shown  Until the site has said what comes of it.
 * @property {number} saved  When the site acknowledged it, by the steady clock; or Infinity.
 */

/** The least time between two changes. */
const INSTANT = 1e-5;

/**
 * The device's clock may have been put forward before this was typed. If it is still forward, it
 * tells the change's age. If it has been put right, the change may seem to come from the future.
 * @param {Change} left  Unsent, by an earlier page.
 * @param {number} now  The site's time.
 * @param {number} wall  The device's.
 * @returns {Change}
 */
export function redated({ doubt, ...change }, now, wall) {
  if (!doubt) return { ...change, time: Math.min(change.time, now) };
  const time = Math.min(change.time, now - (wall - doubt.wall));
  return { ...change, time: time > now ? doubt.earliest : Math.max(time, doubt.earliest) };
}

export class Ledger {
  /** @type {Map<number, Square>} */
  #squares = new Map();
  #author = crypto.getRandomValues(new Uint32Array(2)).join("-");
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
    for (const [cell, { change, shown, saved }] of this.#squares) {
      const isStale = change.author !== this.#author && this.isOvertaken(change);
      if (saved > this.#asked && !isStale) letters.set(cell, shown);
    }
    return [...letters.values()].filter(({ letter }) => letter);
  }

  get unsent() {
    const waiting = [...this.#squares.values()].filter(({ saved }) => saved === Infinity);
    return waiting.map(({ change }) => change);
  }

  /** Whether the site must be asked the time before anything is sent. */
  get isInDoubt() {
    return this.unsent.some(({ doubt }) => doubt);
  }

  /** @param {Change} change */
  isOvertaken({ cell, time, undoes }) {
    const { opened, written } = this.#site.times;
    return (undoes ?? time) < Math.max(opened, written[cell] ?? 0);
  }

  /**
   * @param {Change} left  Unsent, by an earlier page.
   * @param {Reading} now
   */
  resume(left, now) {
    const change = redated(left, this.#clock.at(now).likely, now.wall);
    const shown = { cell: change.cell, letter: change.letter, pencil: change.pencil };
    this.#squares.set(change.cell, { done: [], undone: [], change, shown, saved: Infinity });
    return change;
  }

  /**
   * An undo takes this page's change back. The site then shows whatever lay beneath it, which this
   * page may never have seen.
   * @param {import("./game.js").Move} move
   * @param {Letter} shown
   * @param {Reading} now
   */
  record(move, shown, now) {
    const { done = [], undone = [] } = this.#squares.get(shown.cell) ?? {};
    if (move === "undo") undone.push(...done.splice(-1));
    else if (move === "redo") done.push(...undone.splice(-1));
    else {
      done.push({ ...shown, ...this.#datesAfter(undone[0] ?? done.at(-1), now) });
      undone.length = 0;
    }
    const standing = done.at(-1) ?? { ...shown, time: 0 };
    /** @type {Change} */
    const change = { ...standing, author: this.#author, undoes: undone[0]?.time };
    this.#squares.set(shown.cell, { done, undone, change, shown, saved: Infinity });
    return change;
  }

  /**
   * @param {Change | undefined} last
   * @param {Reading} now
   * @returns {Dates}
   */
  #datesAfter(last, now) {
    const { earliest, likely } = this.#clock.at(now);
    const least = Math.max(earliest, last?.doubt?.earliest ?? last?.time ?? 0) + INSTANT;
    return likely > least ? { time: likely, doubt: { ...now, earliest: least } } : { time: least };
  }

  /**
   * @param {Change} sent
   * @param {Reading} now
   */
  acknowledge(sent, now) {
    const square = this.#squares.get(sent.cell);
    if (square?.change === sent) square.saved = now.steady;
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
    for (const { done, undone, change } of this.#squares.values()) {
      for (const each of [...done, ...undone, change]) {
        if (!each.doubt) continue;
        const bound = Math.max(latest - (heard.steady - each.doubt.steady), each.doubt.earliest);
        each.time = Math.min(each.time, bound);
        delete each.doubt;
      }
    }
  }
}
