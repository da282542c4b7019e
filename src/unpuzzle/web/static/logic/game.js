/** What the logic games share: ticks and crosses, undo, and hints. It knows no DOM. */

const MOST_UNDOS = 500;

/**
 * An item is a number: its category's, times the number of rows, plus its own position there.
 * @typedef {[one: number, other: number]} Pair
 * @typedef {[one: number, other: number, mark: boolean | null]} Change  A tick is true.
 *
 * @typedef {object} Puzzle  The places, if it has any, are its first category.
 * @property {string} text
 * @property {string} title
 * @property {string} kind
 * @property {{name: string, items: string[]}[]} categories
 * @property {string[]} clues
 *
 * @typedef {{rule: string, clues: number[], text: string, ticks: Pair[], crosses: Pair[]}} Hint
 *
 * @typedef {object} Helper  The server, which alone can find the solution.
 * @property {(marks: Change[], full: boolean) => Promise<Hint>} hint
 * @property {(rows: string[][]) => Promise<boolean>} check
 * @property {() => Promise<string[][]>} solution
 */

export class LogicGame {
  #helper;

  /**
   * @param {Puzzle} puzzle
   * @param {Helper} helper
   */
  constructor(puzzle, helper) {
    this.puzzle = puzzle;
    this.#helper = helper;
    this.size = puzzle.categories[0].items.length;
    this.names = puzzle.categories.flatMap(({ items }) => items);
    this.state = {
      /** For the list of puzzles in progress. */
      title: puzzle.title,
      /** @type {Record<string, boolean>} Only those that were made, and none that they imply. */
      marks: {},
      /** @type {number[]} Each item's row, in a game that moves them. */
      rows: [],
      /** @type {{changes: Change[], moves: Pair[]}[]} What would take back each move. */
      history: [],
      /** @type {number[]} Clue numbers, from 1. */
      struck: [],
      /** @type {Hint | null} The one on show. At first it has only its rule and clues. */
      hint: null,
      hints: 0,
      /** @type {"" | "solved" | "revealed"} */
      outcome: "",
      /** Once the solution has been seen, reaching it again is not solving it. */
      revealed: false,
    };
  }

  /** @param {number} item */
  categoryOf(item) {
    return Math.floor(item / this.size);
  }

  /** @param {number} category */
  itemsOf(category) {
    return Array.from({ length: this.size }, (_, at) => category * this.size + at);
  }

  /** @returns {Change[]} */
  get marks() {
    return Object.entries(this.state.marks).map(([key, mark]) => {
      const [one, other] = key.split(" ").map(Number);
      return [one, other, mark];
    });
  }

  /**
   * @param {number} one
   * @param {number} other
   */
  markOf(one, other) {
    return this.state.marks[keyOf(one, other)] ?? null;
  }

  /** @returns {number[][] | null} The items of each row, once there is a table worth checking. */
  get finished() {
    return null;
  }

  /** The cells that the hint on show is about. */
  get hinted() {
    const { hint } = this.state;
    return hint ? [...hint.ticks, ...hint.crosses] : [];
  }

  /** What the hint button will do next. */
  get nextHint() {
    const { hint } = this.state;
    if (!hint) return "Hint";
    if (hint.rule === "mistake") return hint.text ? "Take it back" : "Show which";
    return hint.text ? "Mark it" : "Show the step";
  }

  /**
   * One step for Undo.
   * @param {Change[]} changes
   * @param {Pair[]} moves  Each an item and its new row.
   */
  async change(changes, moves = []) {
    const real = changes.filter(([one, other, mark]) => this.markOf(one, other) !== mark);
    if (!real.length && !moves.length) return null;
    this.state.history = [...this.state.history, this.#apply(real, moves)].slice(-MOST_UNDOS);
    return this.#verdict();
  }

  async undo() {
    const last = this.state.history.pop();
    if (!last) return "There is nothing to undo.";
    this.#apply(last.changes, last.moves);
    return this.#verdict();
  }

  /**
   * @param {Change[]} changes
   * @param {Pair[]} moves
   * @returns {{changes: Change[], moves: Pair[]}} The opposite.
   */
  #apply(changes, moves) {
    const { marks, rows } = this.state;
    /** @type {{changes: Change[], moves: Pair[]}} */
    const opposite = {
      changes: changes.map(([one, other]) => [one, other, this.markOf(one, other)]),
      moves: moves.map(([item]) => [item, rows[item]]),
    };
    for (const [one, other, mark] of changes) {
      if (mark === null) delete marks[keyOf(one, other)];
      else marks[keyOf(one, other)] = mark;
    }
    for (const [item, row] of moves) rows[item] = row;
    this.state.revealed ||= this.state.outcome === "revealed";
    Object.assign(this.state, { hint: null, outcome: "" });
    return opposite;
  }

  /** @param {number} clue */
  strike(clue) {
    const { struck } = this.state;
    this.state.struck = struck.includes(clue)
      ? struck.filter((n) => n !== clue)
      : [...struck, clue];
    return null;
  }

  /** What is plainly amiss, whatever the clues say. */
  get complaint() {
    return "";
  }

  async #verdict() {
    const { finished, state } = this;
    if (!finished) return this.complaint;
    const first = this.puzzle.kind === "grid" ? 0 : 1;
    const rows = finished.map((row) => row.slice(first).map((item) => this.names[item]));
    if (!(await this.#helper.check(rows))) {
      return this.complaint || "That fills the table, but it does not fit every clue.";
    }
    state.outcome = state.revealed ? "revealed" : "solved";
    if (state.revealed) return "That is the solution, which was revealed.";
    if (!state.hints) return "Solved. Well done!";
    return `Solved, with ${state.hints} ${state.hints === 1 ? "hint" : "hints"}.`;
  }

  async resume() {
    return this.finished && !this.state.outcome ? this.#verdict() : null;
  }

  /** Each call goes further: where to look, then the deduction, and then its marks. */
  async hint() {
    const { hint: shown, outcome } = this.state;
    if (outcome) return "There is nothing left to find.";
    if (shown?.text) return this.#follow(shown);
    const hint = await this.#helper.hint(this.marks, shown !== null);
    if (hint.rule === "solved") return "Your marks settle everything: put in what is left.";
    this.state.hint = hint;
    if (shown) return hint.text;
    this.state.hints += 1;
    if (hint.rule === "mistake") return "One of your marks is wrong.";
    if (!hint.clues.length) return "The next step needs no clue: look at what you know already.";
    if (hint.clues.length === 1) {
      return `Look at clue ${hint.clues[0]}: ${this.puzzle.clues[hint.clues[0] - 1]}`;
    }
    return `Look at clues ${new Intl.ListFormat("en-GB").format(hint.clues.map(String))} together.`;
  }

  /** @param {Hint} hint */
  async #follow({ rule, ticks, crosses }) {
    const said = await (rule === "mistake"
      ? this.change(marked([...ticks, ...crosses], null))
      : this.settle(ticks, marked(crosses, false)));
    this.state.hint = null;
    return said ?? "";
  }

  /**
   * @param {Pair[]} ticks  Which are known to be right.
   * @param {Change[]} others
   */
  settle(ticks, others) {
    return this.change([...others, ...marked(ticks, true)]);
  }

  async reveal() {
    const rows = await this.#helper.solution();
    const { categories, kind } = this.puzzle;
    const ticks = rows.flatMap((names, row) => {
      const whole = kind === "grid" ? names : [categories[0].items[row], ...names];
      const items = whole.map((name, at) => at * this.size + categories[at].items.indexOf(name));
      return items.flatMap((one, at) => items.slice(at + 1).map((other) => pair(one, other)));
    });
    const right = new Set(ticks.map((tick) => keyOf(...tick)));
    const wrong = this.marks.filter(([one, other, mark]) => mark && !right.has(keyOf(one, other)));
    if (this.state.outcome === "solved") return "That is the solution, which you found.";
    this.state.revealed = true;
    await this.settle(ticks, marked(wrong, null));
    this.state.outcome = "revealed";
    return "That is the solution.";
  }
}

/**
 * @param {number} one
 * @param {number} other
 * @returns {Pair}
 */
export function pair(one, other) {
  return [one, other];
}

/**
 * @param {(Pair | Change)[]} pairs
 * @param {boolean | null} mark
 * @returns {Change[]}
 */
export function marked(pairs, mark) {
  return pairs.map(([one, other]) => [one, other, mark]);
}

/**
 * @param {number} one
 * @param {number} other
 */
export function keyOf(one, other) {
  return one < other ? `${one} ${other}` : `${other} ${one}`;
}
