/** Word ladder: each rung is checked as it is added. */

import { call } from "../api.js";

const LISTS = "dictionary=game&dictionary=mine";

/**
 * The places at which two words of one length differ.
 * @param {string} one
 * @param {string} other
 */
export function changes(one, other) {
  return [...one].flatMap((letter, at) => (letter === other[at] ? [] : [at]));
}

export class Ladder {
  /** @param {{solution: string[]}} puzzle */
  constructor({ solution }) {
    this.solution = solution;
    this.par = solution.length - 1;
    this.end = solution[this.par];
    /** `hints` counts those given for the next rung. */
    this.state = { rungs: [solution[0]], hints: 0, revealed: false };
  }

  get last() {
    return this.state.rungs[this.state.rungs.length - 1];
  }

  /** @param {string} word */
  async guess(word) {
    const shown = word.toUpperCase();
    if (this.last === this.end) return this.#standing();
    if (word.length !== this.end.length) return `A rung has ${this.end.length} letters.`;
    if (changes(word, this.last).length !== 1) {
      return `${shown} must differ from ${this.last.toUpperCase()} by one letter.`;
    }
    if (this.state.rungs.includes(word)) return `${shown} is on the ladder already.`;
    const query = `check?word=${encodeURIComponent(word)}&limit=1&${LISTS}`;
    if (!this.solution.includes(word) && !(await call("GET", query)).listed) {
      return `${shown} is not in the word list.`;
    }
    this.#stand([...this.state.rungs, word]);
    return this.#standing();
  }

  /** @param {string[]} rungs */
  #stand(rungs) {
    Object.assign(this.state, { rungs, hints: 0 });
  }

  #standing() {
    const steps = this.state.rungs.length - 1;
    const taken = `${steps} step${steps === 1 ? "" : "s"}`;
    if (this.last !== this.end) return `${taken} so far; par is ${this.par}.`;
    if (this.state.revealed) return `This ladder was revealed. It takes ${taken}.`;
    const over = steps - this.par;
    return `Done in ${taken}: ${over ? `${Math.abs(over)} ${over > 0 ? "over" : "under"} ` : ""}par!`;
  }

  back() {
    const { rungs } = this.state;
    this.#stand(rungs.slice(0, Math.max(rungs.length - 1, 1)));
    return this.#standing();
  }

  async #nextRung() {
    const at = this.solution.indexOf(this.last);
    if (at >= 0) return this.solution[at + 1];
    const query = `ladder?start=${encodeURIComponent(this.last)}&end=${this.end}&${LISTS}`;
    return (await call("GET", query)).results[0]?.words[1];
  }

  async hint() {
    if (this.last === this.end) return this.#standing();
    const next = await this.#nextRung();
    if (!next || this.state.rungs.includes(next)) return "This is the long way round. Step back.";
    const [place] = changes(next, this.last);
    const letter = `letter ${place + 1}, the ${this.last[place].toUpperCase()}`;
    this.state.hints++;
    if (this.state.hints === 1) return `Change ${letter}.`;
    if (this.state.hints === 2) {
      return `Change ${letter}, to a ${"aeiou".includes(next[place]) ? "vowel" : "consonant"}.`;
    }
    return this.guess(next);
  }

  reveal() {
    if (this.last !== this.end) {
      this.#stand([...this.solution]);
      this.state.revealed = true;
    }
    return `One way to make par: ${this.solution.join(", ")}.`;
  }
}
