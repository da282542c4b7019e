/** Scrambled Pie: one letter completes every slice. */

/** @param {string} letters */
const sorted = (letters) => [...letters].sort().join("");

export class Pie {
  /** @param {{groups: string[], letter: string, answers: string[][]}} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.state = {
      /** 1 when it is known to be a vowel or not, and 2 when the letter is known. */
      known: 0,
      words: puzzle.groups.map(() => ""),
      /** How many letters of each slice's word have been given. */
      given: puzzle.groups.map(() => 0),
      revealed: false,
    };
  }

  get letter() {
    return this.state.known > 1 ? this.puzzle.letter.toUpperCase() : "?";
  }

  get #ending() {
    return this.state.revealed ? "This pie was revealed." : "The pie is solved!";
  }

  /** @param {string} word */
  guess(word) {
    const { groups, letter, answers } = this.puzzle;
    const shown = word.toUpperCase();
    if (word.length === 1) {
      if (word === letter) this.state.known = 2;
      return word === letter ? `Yes, it is ${shown}. Now find the words.` : `It is not ${shown}.`;
    }
    const slice = answers.findIndex((each) => each.includes(word));
    if (slice >= 0) {
      this.state.words[slice] = word;
      this.state.known = 2;
      return `${shown} is right.${this.state.words.includes("") ? "" : ` ${this.#ending}`}`;
    }
    const shorter = [...word].map((_, at) => sorted(word.slice(0, at) + word.slice(at + 1)));
    return groups.some((group) => shorter.includes(sorted(group)))
      ? `${shown} is not a word that has the missing letter.`
      : `${shown} fits no slice. Use all of a slice’s letters, and one more.`;
  }

  hint() {
    const { state, puzzle } = this;
    const slice = state.words.indexOf("");
    if (slice < 0) return this.#ending;
    if (state.known < 2) {
      const kind = "aeiou".includes(puzzle.letter) ? "a vowel" : "a consonant";
      return `The missing letter is ${++state.known === 1 ? kind : this.letter}.`;
    }
    const [answer] = puzzle.answers[slice];
    const start = answer.slice(0, ++state.given[slice]);
    if (start === answer) return this.guess(answer);
    return `${puzzle.groups[slice].toUpperCase()} makes a word that starts ${start.toUpperCase()}.`;
  }

  reveal() {
    this.state.revealed ||= this.state.words.includes("");
    this.state.known = 2;
    this.state.words = this.puzzle.answers.map(([first], at) => this.state.words[at] || first);
    const words = this.puzzle.answers.map((each) => each.join(" or ")).join(", ");
    return `The letter is ${this.letter}: ${words}.`;
  }
}
