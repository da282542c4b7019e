/** The state of a crossword being solved, and its rules. Nothing here knows the DOM. */

/**
 * @typedef {"across" | "down"} Direction
 * @typedef {{kind: string, given: string}} Cell
 * @typedef {{number: string, label: string, direction: Direction, cells: number[], text: string,
 *   lengths: string, group: number[]}} Light
 * @typedef {{cell: number, letter: string, pencil: boolean}} Letter
 * @typedef {{id: string, width: number, height: number, cells: Cell[], lights: Light[],
 *   letters: Letter[], instructions: string, has_solution: boolean,
 *   times: import("./ledger.js").Times}} Puzzle
 * @typedef {"letter" | "word" | "grid"} Scope
 * @typedef {"write" | "undo" | "redo"} Move
 * @typedef {{before: Letter[], after: Letter[], cell: number, light: number, lead: number}} Step
 */

const MAX_CELL_LETTERS = 100;

export class Game {
  /** @type {Map<number, Letter>} */
  #letters = new Map();
  /** @type {number[][]} The lights through each cell. */
  #lightsAt;
  /** @type {Step[]} */
  #done = [];
  /** @type {Step[]} */
  #undone = [];
  #onWrite;
  /** Whether the cursor has just moved on from a typed letter. */
  #isTyping = false;
  /** @type {Set<number>} Cells that a check found wrong, until they change. */
  wrong = new Set();
  pencil = false;
  rebus = false;
  cell = 0;
  light = 0;
  /** The light whose clue is current. It differs from `light` in the rest of a linked answer. */
  lead = 0;

  /**
   * @param {Puzzle} puzzle
   * @param {(letters: Letter[], move: Move) => void} onWrite
   */
  constructor(puzzle, onWrite) {
    this.puzzle = puzzle;
    this.#onWrite = onWrite;
    this.#lightsAt = puzzle.cells.map(() => []);
    puzzle.lights.forEach((light, position) => {
      for (const cell of light.cells) this.#lightsAt[cell].push(position);
    });
    this.receive(puzzle.letters);
    this.selectLight(puzzle.lights.findIndex((light) => light.cells.length));
  }

  // Reading

  /** @param {number} cell */
  at(cell) {
    const { given } = this.puzzle.cells[cell];
    const written = given ? undefined : this.#letters.get(cell);
    return written ?? { cell, letter: given, pencil: false };
  }

  /** The lights of the current answer. */
  get group() {
    const { group } = this.puzzle.lights[this.lead];
    return group.includes(this.light) ? group : this.puzzle.lights[this.light].group;
  }

  /** Each place in the current answer. Linked lights can cross, so a cell may come twice. */
  get places() {
    return this.group.flatMap((light) =>
      this.puzzle.lights[light].cells.map((cell) => ({ light, cell })),
    );
  }

  get place() {
    return this.places.findIndex(({ light, cell }) => light === this.light && cell === this.cell);
  }

  /** @param {Scope} scope */
  cellsIn(scope) {
    if (scope === "letter") return [this.cell];
    if (scope === "word") return [...new Set(this.places.map(({ cell }) => cell))];
    return this.#lightsAt.flatMap((lights, cell) => (lights.length ? [cell] : []));
  }

  /** @param {Scope} scope */
  lettersIn(scope) {
    return this.cellsIn(scope).map((cell) => this.at(cell));
  }

  /** @param {number} light */
  isFilled(light) {
    return this.puzzle.lights[light].cells.every((cell) => this.at(cell).letter);
  }

  // Moving

  /**
   * @param {number} light
   * @param {number} cell
   */
  #go(light, cell) {
    if (cell !== this.cell) this.rebus = false;
    this.#isTyping = false;
    // A light that two answers share stays with the one that is being solved.
    if (!this.puzzle.lights[this.lead].group.includes(light)) {
      this.lead = this.puzzle.lights[light].group[0];
    }
    this.light = light;
    this.cell = cell;
  }

  /** @param {number} light */
  selectLight(light) {
    this.lead = this.puzzle.lights[light].group[0];
    this.#go(light, this.puzzle.lights[light].cells[0]);
  }

  /**
   * A second click switches direction. A first keeps it, unless only the other starts here.
   * @param {number} cell
   */
  click(cell) {
    if (cell === this.cell) return this.switchDirection();
    const { lights } = this.puzzle;
    const here = this.#lightsAt[cell];
    const starting = here.filter((light) => lights[light].cells[0] === cell);
    const light =
      here.find((each) => each === this.light) ??
      here.find((each) => this.group.includes(each)) ??
      this.#facing(starting.length ? starting : here, lights[this.light].direction);
    if (light !== undefined) this.#go(light, cell);
  }

  /**
   * @param {number[]} lights
   * @param {Direction} direction
   * @returns {number | undefined}
   */
  #facing(lights, direction) {
    return lights.find((light) => this.puzzle.lights[light].direction === direction) ?? lights[0];
  }

  switchDirection() {
    const here = this.#lightsAt[this.cell];
    this.#go(here[(here.indexOf(this.light) + 1) % here.length], this.cell);
  }

  /**
   * Move to the next open cell that way, over any blocks.
   * @param {number} right
   * @param {number} down
   */
  arrow(right, down) {
    const { width, height } = this.puzzle;
    let x = (this.cell % width) + right;
    let y = Math.floor(this.cell / width) + down;
    for (; x >= 0 && x < width && y >= 0 && y < height; x += right, y += down) {
      const light = this.#facing(this.#lightsAt[y * width + x], right ? "across" : "down");
      if (light !== undefined) return this.#go(light, y * width + x);
    }
  }

  /** @param {number} place  In the current answer. One past either end goes nowhere. */
  goToPlace(place) {
    const target = this.places[place];
    if (target) this.#go(target.light, target.cell);
  }

  /**
   * Move to the next answer, or with -1 the one before, and round again at the end.
   * @param {1 | -1} step
   */
  nextClue(step) {
    const { lights } = this.puzzle;
    const from = this.group[0];
    for (let distance = 1; distance <= lights.length; distance++) {
      const position = (from + step * distance + lights.length) % lights.length;
      const { cells, group } = lights[position];
      const follows = group[0] !== position && lights[group[0]].group[0] === group[0];
      if (cells.length && !(follows && lights[group[0]].cells.length)) {
        return this.selectLight(position);
      }
    }
  }

  // Writing

  /** A space just after a letter is a word break in the answer. Any other turns the corner. */
  space() {
    if (this.#isTyping) this.#isTyping = false;
    else this.switchDirection();
  }

  /** @param {string} character */
  type(character) {
    const letter = (this.rebus ? this.at(this.cell).letter : "") + character.toUpperCase();
    if (letter.length > MAX_CELL_LETTERS) return;
    this.write([{ cell: this.cell, letter, pencil: this.pencil }]);
    const { place } = this;
    if (!this.rebus) this.goToPlace(place + 1);
    this.#isTyping = this.place !== place;
  }

  /** Rub out this cell; or if it is empty, the one before. */
  backspace() {
    const { letter, pencil } = this.at(this.cell);
    if (this.rebus && letter) {
      return this.write([{ cell: this.cell, letter: [...letter].slice(0, -1).join(""), pencil }]);
    }
    if (!letter || this.puzzle.cells[this.cell].given) this.goToPlace(this.place - 1);
    // Backing over empty squares is only moving, so it spares what another device has put there.
    if (this.at(this.cell).letter) this.clear("letter");
  }

  /**
   * Clearing a word spares the letters of finished crossings.
   * @param {Scope} scope
   */
  clear(scope) {
    const { group } = this;
    /** @param {number} cell */
    const isSpared = (cell) =>
      scope === "word" &&
      this.#lightsAt[cell].some((light) => !group.includes(light) && this.isFilled(light));
    const cells = this.cellsIn(scope).filter((cell) => !isSpared(cell));
    this.write(cells.map((cell) => ({ cell, letter: "", pencil: false })));
  }

  /**
   * A letter that is on the screen already is saved too, since the site may have another.
   * @param {Letter[]} letters  Written as one step, for undoing.
   */
  write(letters) {
    const after = letters.filter(({ cell }) => !this.puzzle.cells[cell].given);
    if (!after.length) return;
    const before = after.map(({ cell }) => this.at(cell));
    this.#done.push({ before, after, cell: this.cell, light: this.light, lead: this.lead });
    this.#undone = [];
    this.receive(after);
    this.#onWrite(after, "write");
  }

  undo() {
    this.#reverse(this.#done, this.#undone, "undo");
  }

  redo() {
    this.#reverse(this.#undone, this.#done, "redo");
  }

  /**
   * Steps that changed nothing on the screen go together with the next one that did.
   * @param {Step[]} from
   * @param {Step[]} to
   * @param {Move} move
   */
  #reverse(from, to, move) {
    for (let step = from.pop(); step; step = from.pop()) {
      const { before, after } = step;
      to.push({ ...step, before: after, after: before });
      this.lead = step.lead;
      this.#go(step.light, step.cell);
      // A cell that has been changed elsewhere since is left as it is.
      this.receive(before.filter(({ cell }, at) => same(after[at], this.at(cell))));
      const shown = before.map(({ cell }) => this.at(cell));
      this.#onWrite(shown, move);
      if (before.some((each, at) => !same(each, after[at]))) return;
    }
  }

  /** @param {Letter[]} letters  From elsewhere, so neither saved nor undoable. */
  receive(letters) {
    for (const each of letters) {
      if (!this.#lightsAt[each.cell]?.length || same(each, this.at(each.cell))) continue;
      this.wrong.delete(each.cell);
      this.#letters.set(each.cell, each);
    }
  }

  /** @param {Letter[]} letters  All that there are. */
  replaceAll(letters) {
    const kept = new Set(letters.map(({ cell }) => cell));
    const gone = [...this.#letters.keys()].filter((cell) => !kept.has(cell));
    this.receive([...gone.map((cell) => ({ cell, letter: "", pencil: false })), ...letters]);
  }
}

/**
 * @param {Letter} one
 * @param {Letter} other
 */
export function same(one, other) {
  return one.letter === other.letter && (!one.letter || one.pencil === other.pencil);
}
