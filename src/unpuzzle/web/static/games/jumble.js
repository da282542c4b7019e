/** Jumble: tiles move between a pool and the answer's slots. */

import { shuffled } from "../shuffle.js";

export class Jumble {
  /** @param {{letters: string, answers: string[]}} puzzle */
  constructor({ letters, answers }) {
    this.letters = [...letters];
    this.answers = answers;
    this.state = {
      order: this.letters.map((_, tile) => tile),
      /** @type {(number | null)[]} The tile in each slot. */
      slots: this.letters.map(() => null),
      /** How many of the first slots are filled by hints, and so fixed. */
      given: 0,
      revealed: false,
    };
  }

  get word() {
    return this.state.slots.map((tile) => (tile === null ? "" : this.letters[tile])).join("");
  }

  /**
   * Any tile that is already there takes this one's old place.
   * @param {number} tile
   * @param {number} slot
   */
  put(tile, slot = this.state.slots.indexOf(null)) {
    const { slots, given } = this.state;
    const from = slots.indexOf(tile);
    if (slot >= given && (from < 0 || from >= given)) {
      if (from >= 0) slots[from] = slots[slot];
      slots[slot] = tile;
    }
    return this.#verdict();
  }

  /** @param {number} slot */
  takeBack(slot) {
    if (slot >= this.state.given) this.state.slots[slot] = null;
    return this.#verdict();
  }

  /** @param {string} word  It is laid out as far as there are tiles for it. */
  guess(word) {
    const { slots, given } = this.state;
    const fixed = this.word.slice(0, given);
    slots.fill(null, given);
    let lacking = "";
    for (const letter of word.startsWith(fixed) ? word.slice(given) : word) {
      const tile = this.letters.findIndex((own, at) => own === letter && !slots.includes(at));
      if (tile < 0) {
        lacking = `${this.letters.includes(letter) ? "another " : ""}${letter.toUpperCase()}`;
        break;
      }
      slots[slots.indexOf(null)] = tile;
    }
    if (this.answers.includes(word) && word !== this.word) return this.#fill(word);
    return lacking ? `There is no tile for ${lacking}.` : this.#verdict();
  }

  /** @param {string} word  Which the player means as the whole answer. */
  enter(word) {
    const verdict = this.guess(word);
    const left = this.state.slots.filter((tile) => tile === null).length;
    const all = this.letters.length;
    return verdict || `Use all ${all} letters: ${left} ${left > 1 ? "are" : "is"} left.`;
  }

  /** @param {string} answer  Which need not start as the hints did. */
  #fill(answer) {
    this.state.given = 0;
    this.guess(answer);
    return this.#verdict();
  }

  #verdict() {
    if (this.state.slots.includes(null)) return "";
    if (!this.answers.includes(this.word)) return `${this.word.toUpperCase()} is not an answer.`;
    if (this.state.revealed) return `${this.word.toUpperCase()} was revealed.`;
    const others = this.answers.length - 1;
    return `${this.word.toUpperCase()} is right!${others ? ` There ${others > 1 ? `are ${others} others` : "is one other"}.` : ""}`;
  }

  shuffle() {
    this.state.order = shuffled(this.state.order);
    return this.#verdict();
  }

  hint() {
    if (this.answers.includes(this.word)) return this.#verdict();
    const { slots, given } = this.state;
    const placed = slots.map((tile) => (tile === null ? "" : this.letters[tile]));
    const agreement = (/** @type {string} */ answer) =>
      placed.filter((letter, at) => letter === answer[at]).length;
    const [answer = this.answers[0]] = this.answers
      .filter((each) => each.startsWith(this.word.slice(0, given)))
      .sort((one, other) => agreement(other) - agreement(one));
    // Letters that are in their right places stay there.
    for (const [at, letter] of placed.entries()) if (letter !== answer[at]) slots[at] = null;
    const next = slots.indexOf(null);
    slots[next] = this.letters.findIndex((own, at) => own === answer[next] && !slots.includes(at));
    this.state.given = next + 1;
    return this.#verdict() || `It can start with ${answer.slice(0, next + 1).toUpperCase()}.`;
  }

  reveal() {
    this.state.revealed ||= !this.answers.includes(this.word);
    if (!this.answers.includes(this.word)) this.#fill(this.answers[0]);
    const all = this.answers.join(", ").toUpperCase();
    return `The ${this.answers.length > 1 ? "answers are" : "answer is"} ${all}.`;
  }
}
