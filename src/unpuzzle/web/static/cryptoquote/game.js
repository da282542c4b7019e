/** Cryptoquote: the player's guess for each coded letter, and the hints. It knows no DOM. */

const MOST_UNDOS = 200;
const SURENESS = {
  certain: "",
  high: " The solver is confident, but it can be wrong.",
  medium: " The solver is only fairly sure.",
  low: " The solver is not sure, so this may well be wrong.",
};

/**
 * @typedef {Record<string, string>} Key  Each coded letter's plain one.
 * @typedef {keyof typeof SURENESS} Confidence
 *
 * @typedef {object} Puzzle  A place is an index into the characters of `coded`.
 * @property {string} coded
 * @property {Key} clue
 * @property {string} seal  Empty if the answer is not known, and must come from the solver.
 * @property {number[][]} words  The places of each word's letters.
 * @property {{text: string, places: number[]}[]} tips
 *
 * @typedef {object} Helper  The server, which alone has the answer.
 * @property {(guesses: Key) => Promise<{wrong: string[], confidence: Confidence}>} check
 * @property {(letters: string[]) => Promise<{key: Key, confidence: Confidence}>} reveal
 * @property {(word: string, known: Key) => Promise<string[]>} decode
 */

export class Cryptoquote {
  /** @type {string[]} The words that were last found to fit the selected one. */
  fitting = [];
  /** Whether the cursor has just moved on from a typed letter. */
  #isTyping = false;
  #helper;

  /**
   * @param {Puzzle} puzzle
   * @param {Helper} helper
   */
  constructor(puzzle, helper) {
    this.puzzle = puzzle;
    this.#helper = helper;
    this.coded = [...puzzle.coded];
    this.places = puzzle.words.flat();
    this.letters = [...new Set(this.places.map((at) => this.coded[at]))];
    this.state = {
      /** @type {Key} */
      guesses: {},
      /** @type {string[]} The coded letters whose guesses came from hints. */
      given: [],
      /** @type {string[]} Guesses that a check found wrong, each as a coded and a plain letter. */
      wrong: [],
      cursor: this.places.find((at) => !puzzle.clue[this.coded[at]]) ?? this.places[0],
      /** @type {{guesses: Key, given: string[], cursor: number}[]} */
      history: [],
      tip: -1,
      /** @type {number[]} The places that the tip on show is about. */
      noted: [],
      /** @type {"" | "solved" | "revealed"} */
      outcome: "",
      /** Once the answer has been seen, reaching it again is not solving it. */
      revealed: false,
    };
  }

  /** @returns {Key} */
  get key() {
    return { ...this.state.guesses, ...this.puzzle.clue };
  }

  get selected() {
    return this.coded[this.state.cursor];
  }

  get word() {
    return this.puzzle.words.find((word) => word.includes(this.state.cursor)) ?? [];
  }

  /** The coded letters that share their guess with another. */
  get clashing() {
    const { key } = this;
    const filled = Object.keys(key);
    return filled.filter((one) => filled.some((other) => other !== one && key[other] === key[one]));
  }

  /** @param {string} letter */
  isGiven(letter) {
    return letter in this.puzzle.clue || this.state.given.includes(letter);
  }

  /** @param {string} letter */
  isWrong(letter) {
    return this.state.wrong.includes(letter + this.key[letter]);
  }

  /** @param {string} letter  What the solver gave may be wrong, so it can be changed. */
  #isFixed(letter) {
    return letter in this.puzzle.clue || (this.isGiven(letter) && this.puzzle.seal !== "");
  }

  /** @param {number} place */
  select(place) {
    const wasListing = this.fitting.length > 0;
    if (!this.word.includes(place)) this.fitting = [];
    this.state.cursor = place;
    this.#isTyping = false;
    return wasListing && !this.fitting.length ? "" : null;
  }

  /** @param {number} by  How many letters, forwards or back. */
  step(by) {
    const to = this.places.indexOf(this.state.cursor) + by;
    return this.select(this.places[Math.max(0, Math.min(to, this.places.length - 1))]);
  }

  /** @param {string} plain  For the selected letter, or none to take its guess back. */
  async put(plain) {
    const letter = this.selected;
    if (this.#isFixed(letter)) {
      return this.key[letter] === plain ? "" : `${letter} is given as ${this.key[letter]}.`;
    }
    this.#change({ [letter]: plain });
    const sharing = this.clashing.filter((other) => this.key[other] === plain);
    if (sharing.length) return `${sharing.join(" and ")} cannot share ${plain}.`;
    if (letter === plain && this.puzzle.seal) return "No letter stands for itself.";
    return this.#verdict();
  }

  /** @param {string} plain */
  async type(plain) {
    const from = this.state.cursor;
    const said = await this.put(plain);
    this.step(1);
    this.#isTyping = this.state.cursor !== from;
    return said;
  }

  /** As in any text, this undoes typing, even where the next letter is already filled. */
  async backspace() {
    const goesBack = this.#isTyping || !this.key[this.selected];
    if (goesBack) this.step(-1);
    this.#isTyping = goesBack;
    return this.put("");
  }

  async undo() {
    const before = this.state.history.pop();
    if (!before) return "There is nothing to undo.";
    Object.assign(this.state, before, { outcome: "" });
    this.#isTyping = false;
    this.#tidy();
    return this.#verdict();
  }

  /**
   * One step for Undo.
   * @param {Key} changes
   * @param {boolean} areGiven
   */
  #change(changes, areGiven = false) {
    this.#tidy();
    const { guesses, given, cursor, history } = this.state;
    const changed = Object.keys(changes).filter(
      (letter) => !this.#isFixed(letter) && changes[letter] !== (guesses[letter] ?? ""),
    );
    if (!changed.length) return;
    const after = { ...guesses };
    for (const letter of changed) {
      if (changes[letter]) after[letter] = changes[letter];
      else delete after[letter];
    }
    const hinted = areGiven ? changed.filter((letter) => changes[letter]) : [];
    Object.assign(this.state, {
      history: [...history, { guesses, given, cursor }].slice(-MOST_UNDOS),
      guesses: after,
      given: [...given.filter((letter) => !changed.includes(letter)), ...hinted],
      outcome: "",
    });
  }

  /** What was on show for the last message goes with it. */
  #tidy() {
    this.fitting = [];
    this.state.noted = [];
  }

  get #isFull() {
    const { key } = this;
    return this.letters.every((letter) => key[letter]);
  }

  get #success() {
    return this.state.revealed ? "revealed" : "solved";
  }

  async resume() {
    return this.state.outcome ? null : (await this.#verdict()) || null;
  }

  async #verdict() {
    if (!this.#isFull || this.clashing.length) return "";
    if (!this.puzzle.seal) return "Every letter is filled. Check compares it with the solver.";
    if (this.state.outcome === "revealed") return "That is the answer.";
    const { wrong } = await this.#helper.check(this.key);
    if (wrong.length) return "Every letter is filled, but not all are right.";
    this.state.outcome = this.#success;
    if (this.state.revealed) return "That is the answer, which was revealed.";
    const hints = this.state.given.length;
    return hints ? `Solved, with ${counted(hints, "letter")} given.` : "Solved. Well done!";
  }

  /** The next tip that is about a letter still to be found, or else simply the next. */
  tip() {
    const { tips } = this.puzzle;
    const { key } = this;
    const order = tips.map((_, ahead) => (this.state.tip + 1 + ahead) % tips.length);
    const isBlank = (/** @type {number} */ at) => !key[this.coded[at]];
    this.state.tip = order.find((at) => tips[at].places.some(isBlank)) ?? order[0];
    const { text, places } = tips[this.state.tip];
    this.#tidy();
    this.select(places[0]);
    this.state.noted = places;
    return text;
  }

  async check() {
    this.#tidy();
    const { guesses } = this.state;
    if (!Object.keys(guesses).length) return "There is nothing to check yet.";
    const { wrong, confidence } = await this.#helper.check(guesses);
    this.state.wrong = [...new Set([...this.state.wrong, ...wrong.map((c) => c + guesses[c])])];
    const isCertain = confidence === "certain";
    if (wrong.length) {
      const named = wrong.map((letter) => `${guesses[letter]} for ${letter}`).join(", ");
      return `${isCertain ? "Wrong" : "The solver disagrees with"}: ${named}.${SURENESS[confidence]}`;
    }
    if (isCertain) return (await this.#verdict()) || "All right so far.";
    if (!this.#isFull) return `The solver agrees so far.${SURENESS[confidence]}`;
    this.state.outcome ||= confidence === "low" ? "" : this.#success;
    return `The solver reads it just as you do.${SURENESS[confidence]}`;
  }

  /** Gives the selected letter; or if that is already given, the next that is blank. */
  async hint() {
    this.#tidy();
    const { key } = this;
    if (this.isGiven(this.selected)) {
      const blanks = this.places.filter((at) => !key[this.coded[at]]);
      if (!blanks.length) return "That letter is already given. Pick another.";
      this.select(blanks.find((at) => at > this.state.cursor) ?? blanks[0]);
    }
    const letter = this.selected;
    const answer = await this.#helper.reveal([letter]);
    const plain = answer.key[letter];
    const isCertain = answer.confidence === "certain";
    // A sure letter drives out any guess that it clashes with.
    const ousted = this.letters.filter((other) => isCertain && key[other] === plain);
    this.#change(
      { ...Object.fromEntries(ousted.map((other) => [other, ""])), [letter]: plain },
      true,
    );
    if (!this.isGiven(letter)) this.state.given = [...this.state.given, letter];
    this.#isTyping = false;
    if (!isCertain) return `The solver reads ${letter} as ${plain}.${SURENESS[answer.confidence]}`;
    return `${letter} is ${plain}. ${await this.#verdict()}`.trim();
  }

  async reveal() {
    const { key, confidence } = await this.#helper.reveal(this.letters);
    this.#change(key, true);
    this.state.outcome ||= "revealed";
    this.state.revealed ||= this.state.outcome === "revealed";
    if (confidence === "certain") return "That is the answer.";
    return `That is the solver’s best reading.${SURENESS[confidence]}`;
  }

  /** Lists the words that fit the selected one, and the guesses so far. */
  async findWords() {
    this.#tidy();
    const { word, clashing } = this;
    const coded = this.coded
      .slice(word[0], word[word.length - 1] + 1)
      .join("")
      .replace(/-\n/g, "");
    const known = Object.entries(this.key).filter(([letter]) => !clashing.includes(letter));
    const found = await this.#helper.decode(coded, Object.fromEntries(known));
    this.fitting = found.filter((text) => {
      const letters = lettersOf(text);
      const isAllowed = (/** @type {number} */ at, /** @type {number} */ nth) =>
        !this.puzzle.seal || letters[nth] !== this.coded[at];
      return letters.length === word.length && word.every(isAllowed);
    });
    if (this.fitting.length) return `Words that fit ${coded}:`;
    return `No listed word fits ${coded}${known.length ? " with your letters" : ""}.`;
  }

  /** @param {string} text  For the selected word. */
  fill(text) {
    const letters = lettersOf(text);
    this.#change(Object.fromEntries(this.word.map((at, nth) => [this.coded[at], letters[nth]])));
    return this.#verdict();
  }
}

/** @param {string} text */
export function lettersOf(text) {
  return text
    .normalize("NFD")
    .toUpperCase()
    .replace(/[^A-Z]/g, "");
}

/**
 * @param {number} number
 * @param {string} noun
 */
function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
