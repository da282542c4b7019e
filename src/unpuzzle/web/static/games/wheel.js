/** The Word Wheel, and the bee: words that use the centre letter. */

import { shuffled } from "../shuffle.js";

/** @typedef {{text: string, usesAll: boolean, common: boolean, offensive: boolean}} Word */
/**
 * @typedef {object} Puzzle
 * @property {string} letters
 * @property {string} centre
 * @property {string} ring
 * @property {number} min_length
 * @property {boolean} reuse
 * @property {boolean} no_plurals
 * @property {Word[]} words  The most familiar first.
 */

/** @param {(string | number)[]} items */
function counted(items) {
  return [...new Set(items)].map((item) => [item, items.filter((each) => each === item).length]);
}

export class Wheel {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.state = {
      ring: [...puzzle.ring],
      found: /** @type {string[]} */ ([]),
      finished: false,
      /** How many hints there have been, the word that they now lead to, and how much of it. */
      hints: 0,
      hinted: "",
      given: 0,
    };
  }

  get found() {
    return this.puzzle.words.filter(({ text }) => this.state.found.includes(text));
  }

  get missed() {
    const { found } = this.state;
    return this.puzzle.words.filter(({ text, offensive }) => !offensive && !found.includes(text));
  }

  /** What a player can fairly be asked to find. */
  get #wanted() {
    return this.missed.filter(({ common }) => common);
  }

  get progress() {
    const common = this.found.filter((word) => word.common).length;
    const rarer = this.found.length - common;
    return `${common} of ${common + this.#wanted.length} common words${rarer ? `, and ${rarer} rarer` : ""}`;
  }

  /** @param {string} text */
  guess(text) {
    const word = this.puzzle.words.find((each) => each.text === text);
    const shown = text.toUpperCase();
    if (this.state.finished) return "This game is over. Try a new puzzle.";
    if (!word) return this.#fault(text);
    if (this.state.found.includes(text)) return `You have ${shown} already.`;
    this.state.found.push(text);
    const praise = word.usesAll
      ? "uses every letter!"
      : word.common
        ? "is right."
        : "is a rare find!";
    return `${shown} ${praise}${word.common && !this.#wanted.length ? " That is every common word." : ""}`;
  }

  /** @param {string} text */
  #fault(text) {
    const { letters, centre, min_length, reuse, no_plurals } = this.puzzle;
    const count = (/** @type {string} */ within, /** @type {string} */ letter) =>
      within.split(letter).length - 1;
    const stray = [...text].find((letter) => !letters.includes(letter));
    const spent = [...text].find((letter) => count(text, letter) > count(letters, letter));
    if (stray) return `There is no ${stray.toUpperCase()} in the wheel.`;
    if (spent && !reuse) return `There are not enough of the letter ${spent.toUpperCase()}.`;
    if (text.length < min_length) return `A word needs ${min_length} letters.`;
    if (!text.includes(centre)) return `A word must use ${centre.toUpperCase()}.`;
    const plural = no_plurals && text.endsWith("s") ? "a plural, or is " : "";
    return `${text.toUpperCase()} is ${plural}not in the word list.`;
  }

  shuffle() {
    this.state.ring = shuffled(this.state.ring);
    return null;
  }

  hint() {
    const { state } = this;
    const left = this.#wanted.map(({ text }) => text);
    if (state.finished || !left.length) return "There are no more common words to find.";
    state.hints++;
    if (state.hints === 1) {
      const sizes = counted(left.map(({ length }) => length).sort((one, other) => one - other));
      return `Still to find: ${sizes.map(([size, count]) => `${count} of ${size} letters`).join(", ")}.`;
    }
    if (state.hints === 2) {
      const firsts = counted(left.map((text) => text[0].toUpperCase()).sort());
      return `By first letter: ${firsts.map((pair) => pair.join(" ")).join(", ")}.`;
    }
    if (!left.includes(state.hinted)) Object.assign(state, { hinted: left[0], given: 0 });
    state.given++;
    const start = state.hinted.slice(0, state.given).toUpperCase();
    return `A word of ${state.hinted.length} letters starts ${start}.`;
  }

  reveal() {
    this.state.finished = true;
    return `You found ${this.progress}.`;
  }
}
