/** WordFinder: words traced on a board. */

/** @typedef {import("../finders/board.js").Place} Place */
/** @typedef {{text: string, score: number, path: Place[], common: boolean, offensive: boolean}} Word */

const SHORTEST = 3;

/**
 * @param {Place} one
 * @param {Place} other
 */
function distance(one, other) {
  return Math.max(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1]));
}

export class WordFinder {
  /** @type {Place[]} The path that is being traced, or that was last shown. */
  path = [];
  tracing = false;

  /** @param {{width: number, tiles: string[], words: Word[]}} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    /** `hinted` is the word that hints are leading to, and `given` how many of its tiles. */
    this.state = { found: /** @type {string[]} */ ([]), finished: false, hinted: "", given: 0 };
  }

  get found() {
    return this.state.found.flatMap((text) => this.#word(text) ?? []);
  }

  get missed() {
    return this.puzzle.words.filter(
      (word) => !word.offensive && !this.state.found.includes(word.text),
    );
  }

  get score() {
    return this.found.reduce((total, { score }) => total + score, 0);
  }

  /** @param {string} text */
  #word(text) {
    return this.puzzle.words.find((word) => word.text === text);
  }

  /** @param {Place[]} path */
  spell(path) {
    return path
      .map(([row, column]) => this.puzzle.tiles[row * this.puzzle.width + column])
      .join("");
  }

  /**
   * Going back onto the path shortens it. A tap out of reach starts a new one.
   * @param {Place} place
   * @param {boolean} isTap
   */
  touch(place, isTap) {
    if (!this.spell([place])) return;
    const path = this.tracing ? this.path : [];
    const again = path.findIndex((each) => !distance(each, place));
    if (again >= 0 && (isTap || again === path.length - 2)) this.path = path.slice(0, again + 1);
    else if (again >= 0) return;
    else if (path.length && distance(path[path.length - 1], place) === 1) {
      this.path = [...path, place];
    } else if (isTap) this.path = [place];
    this.tracing = true;
  }

  /** @param {Place} place  Where a drag began, which starts a new word whatever was tapped before. */
  startAt(place) {
    this.path = this.spell([place]) ? [place] : [];
    this.tracing = true;
  }

  /** @param {string} text */
  guess(text) {
    const word = this.#word(text);
    const shown = text.toUpperCase();
    const isTraced = this.tracing && this.spell(this.path) === text;
    if (!(word && isTraced)) this.path = word?.path ?? [];
    this.tracing = false;
    if (this.state.finished) return "This game is over. Try a new puzzle.";
    if (text.length < SHORTEST) return `A word needs ${SHORTEST} letters.`;
    if (!word) return `${shown} is not ${isTraced ? "in the word list" : "a word on this board"}.`;
    if (this.state.found.includes(text)) return `You have ${shown} already.`;
    this.state.found.unshift(text);
    return `${shown} scores ${word.score}.${word.common ? "" : " A rare find!"}`;
  }

  hint() {
    const { state } = this;
    const left = this.missed.filter(({ common }) => common);
    if (state.finished || !left.length) return "There are no more common words to find.";
    let word = left.find(({ text }) => text === state.hinted);
    if (!word) {
      word = left[Math.floor(left.length / 4)];
      Object.assign(state, { hinted: word.text, given: 0 });
    }
    state.given = Math.min(state.given + 1, word.path.length);
    this.path = word.path.slice(0, state.given);
    this.tracing = false;
    return `A word of ${word.text.length} letters starts ${this.spell(this.path).toUpperCase()}.`;
  }

  reveal() {
    this.state.finished = true;
    const common = (/** @type {Word[]} */ words) => words.filter((word) => word.common).length;
    const all = common(this.puzzle.words);
    return `You scored ${this.score}, with ${common(this.found)} of the ${all} common words.`;
  }
}
