/** The whole Jumble: some scrambles, and a final answer from their circled letters. */

/** @typedef {{letters: string, circled: number[], answer: string, others: string[]}} Word */

/** @param {string} text */
function sorted(text) {
  return [...text].sort().join("");
}

export class WholeJumble {
  /** @param {{words: Word[], lengths: number[], answer: string}} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.answers = [...puzzle.words.map(({ answer }) => answer), puzzle.answer];
    /** `shown` has how many letters of each word are known, and then of the final answer. */
    this.state = { shown: this.answers.map(() => 0), revealed: false };
  }

  /** @param {number} at */
  known(at) {
    return this.answers[at].slice(0, this.state.shown[at]);
  }

  /** The letters that are in the circles so far. */
  get circled() {
    return this.puzzle.words.flatMap(({ circled }, at) =>
      circled.flatMap((place) => this.known(at)[place - 1] ?? []),
    );
  }

  get #open() {
    return this.answers.flatMap((answer, at) => (this.known(at) === answer ? [] : [at]));
  }

  get #finalAnswer() {
    const letters = [...this.puzzle.answer.toUpperCase()];
    return this.puzzle.lengths.map((size) => letters.splice(0, size).join("")).join(" ");
  }

  /** @param {string} text */
  guess(text) {
    const shown = text.toUpperCase();
    const at = this.#open.find((each) => this.answers[each] === text);
    if (at !== undefined) {
      this.state.shown[at] = text.length;
      return (
        this.#verdict() || `${text === this.puzzle.answer ? this.#finalAnswer : shown} is right.`
      );
    }
    if (this.answers.includes(text)) return this.#verdict() || `You have ${shown} already.`;
    if (this.puzzle.words.some(({ others }) => others.includes(text))) {
      return `${shown} is a word, but the circles need another.`;
    }
    if (this.answers.some((answer) => sorted(answer) === sorted(text))) {
      return `${shown} has the right letters, but is not the answer.`;
    }
    return `${shown} is not made from one scramble, or from the circled letters.`;
  }

  #verdict() {
    if (this.#open.length) return "";
    return this.state.revealed
      ? `The answer is ${this.#finalAnswer}.`
      : `Solved: ${this.#finalAnswer}!`;
  }

  hint() {
    const [at] = this.#open;
    if (at === undefined) return this.#verdict();
    this.state.shown[at]++;
    const name = this.puzzle.words[at]?.letters.toUpperCase();
    const start = this.known(at).toUpperCase();
    return (
      this.#verdict() || `${name ? `The word from ${name}` : "The final answer"} starts ${start}.`
    );
  }

  reveal() {
    this.state.revealed ||= this.#open.length > 0;
    this.state.shown = this.answers.map(({ length }) => length);
    return this.#verdict();
  }
}
