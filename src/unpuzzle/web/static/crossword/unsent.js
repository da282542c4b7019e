/** The browser keeps each change to a crossword until the site has it. */

import { call } from "../api.js";
import { Saved, savedKeys } from "../saving.js";
import { redated } from "./ledger.js";

/** @typedef {import("./ledger.js").Change} Change */

const START = "unsaved ";
const GIVE_UP_MILLISECONDS = 15_000;
// What was kept with no time is older than anything that has one.
const LONG_AGO = 1;

export class Unsent {
  #id;

  /** @param {string} id  The crossword's. */
  constructor(id) {
    this.#id = id;
  }

  /** @param {number} cell */
  #at(cell) {
    return new Saved(`${START}${this.#id} ${cell}`);
  }

  /** @returns {Change[]} */
  get changes() {
    const records = savedKeys(`${START}${this.#id} `).map((key) => new Saved(key).read());
    return records.filter(Boolean).map((record) => ({ time: LONG_AGO, ...record }));
  }

  /**
   * @param {Change} change
   * @returns {boolean} Whether the browser has room for it.
   */
  keep(change) {
    const saved = this.#at(change.cell);
    const kept = saved.read();
    // An undo takes back this page's own change, and never one that another tab is keeping.
    return (change.undoes && kept && kept.author !== change.author) || saved.write(change);
  }

  /** @param {Change} change  Another that has taken its place stays. */
  forget(change) {
    const saved = this.#at(change.cell);
    const kept = saved.read();
    const parts = /** @type {const} */ (["letter", "pencil", "author", "undoes"]);
    if (parts.every((part) => kept?.[part] === change[part])) saved.remove();
  }

  /**
   * @param {Change[]} changes
   * @param {(change: Change) => boolean} isPrompt  Whether it has only just been typed.
   */
  async send(changes, isPrompt = () => false) {
    const letters = changes.map((each) => {
      const { time, ...letter } = each;
      return { ...letter, site_time: time, prompt: isPrompt(each) };
    });
    const signal = AbortSignal.timeout(GIVE_UP_MILLISECONDS);
    await call("PATCH", `crosswords/${this.#id}/letters`, { letters }, signal);
  }
}

/** @returns {Promise<boolean>} Whether the site now has every change to the crosswords it keeps. */
export async function sendAllUnsent() {
  const waiting = new Set(savedKeys(START).map((key) => key.split(" ")[1]));
  let isAllSent = true;
  for (const { id } of waiting.size ? await call("GET", "crosswords") : []) {
    if (!waiting.has(id)) continue;
    const unsent = new Unsent(id);
    const { changes } = unsent;
    try {
      const { times } = await call("GET", `crosswords/${id}/letters`);
      await unsent.send(changes.map((each) => redated(each, times.now, Date.now() / 1000)));
      for (const each of changes) unsent.forget(each);
    } catch {
      isAllSent = false;
    }
  }
  return isAllSent;
}
