/** Codeword: every square with one number has one letter. */

/** @typedef {Record<string, string>} Key */
/** @typedef {{rows: number[][], known: Key, key: Key, unsettled: number[], fair: Key[]}} Puzzle */

const MOST_UNDONE = 100;

export class Codeword {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.squares = puzzle.rows.flat();
    this.width = puzzle.rows[0].length;
    this.state = {
      cursor: this.squares.findIndex(Boolean),
      /** @type {Key} */
      letters: { ...puzzle.known },
      /** @type {Key[]} */
      earlier: [],
      /** The number of which a hint has said whether it is a vowel. */
      hinted: 0,
      /** How many times Check has been pressed since the last move. */
      checks: 0,
      revealed: false,
    };
  }

  get number() {
    return this.squares[this.state.cursor];
  }

  get #numbers() {
    return Object.keys(this.puzzle.key).map(Number);
  }

  get #isSolved() {
    const { letters } = this.state;
    return this.puzzle.fair.some((key) => this.#numbers.every((n) => key[n] === letters[n]));
  }

  /** The numbers whose letters are in no fair solution. */
  get mistakes() {
    const { letters } = this.state;
    return this.#numbers.filter(
      (n) => letters[n] && !this.puzzle.fair.some((key) => key[n] === letters[n]),
    );
  }

  /** @param {number} square */
  select(square) {
    if (this.squares[square]) this.state.cursor = square;
    return null;
  }

  /**
   * To the next square that way, over any blocks.
   * @param {number} down
   * @param {number} across
   */
  step(down, across) {
    const { cursor } = this.state;
    let [row, column] = [Math.floor(cursor / this.width), cursor % this.width];
    do [row, column] = [row + down, column + across];
    while (this.puzzle.rows[row]?.[column] === 0);
    return this.puzzle.rows[row]?.[column] ? this.select(row * this.width + column) : null;
  }

  /** @param {string} letter  A capital, or nothing to clear the number. */
  put(letter) {
    const { known } = this.puzzle;
    const { number } = this;
    if (known[number]) return `${number} is given as ${known[number]}.`;
    const owner = this.ownerOf(letter);
    if (owner && known[owner]) return `${letter} is given as ${owner}.`;
    this.#change(number, letter);
    const moved = owner && owner !== number ? `${letter} has moved from ${owner}.` : "";
    return this.#verdict() || moved;
  }

  /** @param {string} letter */
  ownerOf(letter) {
    const { letters } = this.state;
    return Number(Object.keys(letters).find((number) => letters[number] === letter) ?? 0);
  }

  /**
   * @param {number} number
   * @param {string} letter
   */
  #change(number, letter) {
    const { state } = this;
    if ((state.letters[number] ?? "") === letter) return;
    const others = Object.entries(state.letters).filter(
      ([own, its]) => Number(own) !== number && its !== letter,
    );
    this.#replace(Object.fromEntries(letter ? [...others, [number, letter]] : others));
  }

  /** @param {Key} letters */
  #replace(letters) {
    const { state } = this;
    state.earlier = [...state.earlier, state.letters].slice(-MOST_UNDONE);
    Object.assign(state, { letters, checks: 0 });
  }

  undo() {
    const letters = this.state.earlier.pop();
    if (!letters) return "There is nothing to undo.";
    Object.assign(this.state, { letters, checks: 0 });
    return this.#verdict();
  }

  #verdict() {
    if (this.#isSolved) return this.state.revealed ? "The grid was revealed." : "Solved!";
    const isFull = this.#numbers.every((number) => this.state.letters[number]);
    return isFull ? "The grid is full, but something is not right." : "";
  }

  check() {
    const { mistakes } = this;
    if (!mistakes.length) return this.#verdict() || "All is right so far.";
    const doubt = mistakes.some((n) => this.puzzle.unsettled.includes(n)) ? "probably " : "";
    const count = mistakes.length > 1 ? `${mistakes.length} numbers are` : "One number is";
    this.state.checks++;
    if (this.state.checks > 1) return `${count} ${doubt}wrong: ${mistakes.join(", ")}.`;
    return `${count} ${doubt}wrong. Check again to see which.`;
  }

  /** About the chosen number, or if that is right, the commonest that is not. */
  hint() {
    if (this.#isSolved) return this.#verdict();
    const { key, unsettled } = this.puzzle;
    const { state } = this;
    const worth = (/** @type {number} */ n) =>
      unsettled.includes(n) ? 0 : this.squares.filter((each) => each === n).length;
    const open = this.#numbers.filter((n) => state.letters[n] !== key[n]);
    if (!open.includes(this.number)) {
      this.select(this.squares.indexOf(open.sort((one, other) => worth(other) - worth(one))[0]));
    }
    const { number } = this;
    const is = `${number} is ${unsettled.includes(number) ? "perhaps " : ""}`;
    if (state.hinted !== number) {
      state.hinted = number;
      return `${is}${"AEIOU".includes(key[number]) ? "a vowel" : "a consonant"}.`;
    }
    this.#change(number, key[number]);
    return `${is}${key[number]}. ${this.#verdict()}`.trim();
  }

  reveal() {
    if (this.#isSolved) return this.#verdict();
    this.state.revealed = true;
    this.#replace({ ...this.puzzle.known, ...this.puzzle.key });
    const { unsettled } = this.puzzle;
    return `${this.#verdict()}${unsettled.length ? ` I am not sure of ${unsettled.join(", ")}.` : ""}`;
  }
}
