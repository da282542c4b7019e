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

  /** @param {string} word  Letters that there is no tile for are passed over. */
  guess(word) {
    const { slots, given } = this.state;
    const fixed = this.word.slice(0, given);
    slots.fill(null, given);
    for (const letter of word.startsWith(fixed) ? word.slice(given) : word) {
      const tile = this.letters.findIndex((own, at) => own === letter && !slots.includes(at));
      if (tile >= 0) slots[slots.indexOf(null)] = tile;
    }
    return this.answers.includes(word) && word !== this.word ? this.#fill(word) : this.#verdict();
  }

  /** @param {string} word  Which the player means as the whole answer. */
  enter(word) {
    const verdict = this.guess(word);
    const spare = [...this.letters];
    for (const letter of word) {
      const another = this.letters.includes(letter) ? "another " : "";
      if (!spare.includes(letter)) return `There is no tile for ${another}${letter.toUpperCase()}.`;
      spare.splice(spare.indexOf(letter), 1);
    }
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
    const others = this.answers.length - 1;
    return `${this.word.toUpperCase()} is right!${others ? ` There ${others > 1 ? `are ${others} others` : "is one other"}.` : ""}`;
  }

  shuffle() {
    this.state.order = shuffled(this.state.order);
    return this.#verdict();
  }

  hint() {
    if (this.answers.includes(this.word)) return this.#verdict();
    const start = this.answers[0].slice(0, this.state.given + 1);
    this.#fill(start);
    this.state.given = start.length;
    return this.#verdict() || `It can start with ${start.toUpperCase()}.`;
  }

  reveal() {
    if (!this.answers.includes(this.word)) this.#fill(this.answers[0]);
    const all = this.answers.join(", ").toUpperCase();
    return `The ${this.answers.length > 1 ? "answers are" : "answer is"} ${all}.`;
  }
}
