/**
 * A one-correct list, whose columns are rearranged. It knows no DOM.
 * A place is an item too. A tick fixes an item in a place, and a cross rules the place out.
 */

import { LogicGame, marked, pair } from "./game.js";

export class List extends LogicGame {
  /** @type {number | null} The item that the next one pressed will be swapped with. */
  held = null;

  /**
   * @param {import("./game.js").Puzzle} puzzle
   * @param {import("./game.js").Helper} helper
   */
  constructor(puzzle, helper) {
    super(puzzle, helper);
    this.state.rows = this.names.map((_, item) => item % this.size);
    this.columns = [...puzzle.categories.keys()].slice(1);
  }

  /**
   * @param {number} category
   * @param {number} row
   */
  at(category, row, rows = this.state.rows) {
    return rows.indexOf(row, category * this.size);
  }

  /** @param {number} item */
  hasStayed(item) {
    return this.state.rows[item] === item % this.size;
  }

  /** @param {number} item */
  isFixed(item) {
    return this.markOf(this.state.rows[item], item) === true;
  }

  /** @param {number} item */
  ruledOut(item) {
    return this.itemsOf(0).filter((place) => this.markOf(place, item) === false);
  }

  /** @param {number} category */
  stayedIn(category) {
    return this.itemsOf(category).filter((item) => this.hasStayed(item));
  }

  /** @param {number} item  Why it cannot be where it is, if it cannot. */
  clashOf(item) {
    if (this.markOf(this.state.rows[item], item) === false) return "in a row that is ruled out";
    const fixed = this.stayedIn(this.categoryOf(item)).filter((each) => this.isFixed(each));
    return fixed.length > 1 && fixed.includes(item)
      ? "one of two fixed in their original rows"
      : "";
  }

  get finished() {
    if (this.columns.some((category) => this.stayedIn(category).length !== 1)) return null;
    return this.itemsOf(0).map((row) => [row, ...this.columns.map((each) => this.at(each, row))]);
  }

  /** @param {number} item  Picks it up, puts it down, or swaps it with the one that is held. */
  async press(item) {
    const { held } = this;
    this.held = held === item ? null : item;
    if (held === null || held === item || this.isFixed(held) || this.isFixed(item)) return null;
    return this.categoryOf(held) === this.categoryOf(item) ? this.swap(held, item) : null;
  }

  /**
   * @param {number} one
   * @param {number} other
   */
  async swap(one, other) {
    this.held = null;
    if (this.categoryOf(one) !== this.categoryOf(other)) return "An item stays in its own column.";
    const fixed = [one, other].find((item) => this.isFixed(item));
    if (fixed !== undefined) return `${this.names[fixed]} is fixed. Free it first.`;
    const { rows } = this.state;
    return this.change([], [pair(one, rows[other]), pair(other, rows[one])]);
  }

  /**
   * @param {number} item
   * @param {number} direction  Down is 1. Fixed items are passed over.
   */
  async carry(item, direction) {
    const { rows } = this.state;
    for (let row = rows[item] + direction; row >= 0 && row < this.size; row += direction) {
      const other = this.at(this.categoryOf(item), row);
      if (!this.isFixed(other)) return this.swap(item, other);
    }
    return null;
  }

  /** @param {number} item  Fixes it where it is, or frees it. */
  fix(item) {
    this.held = null;
    return this.change([[this.state.rows[item], item, this.isFixed(item) ? null : true]]);
  }

  /**
   * Rules a place out, or in again.
   * @param {number} item
   * @param {number} place
   */
  ruleOut(item, place = this.state.rows[item]) {
    return this.change([[place, item, this.markOf(place, item) === false ? null : false]]);
  }

  /**
   * @param {import("./game.js").Pair[]} ticks
   * @param {import("./game.js").Change[]} others
   */
  settle(ticks, others) {
    this.held = null;
    const placed = ticks.filter(([place]) => place < this.size);
    const rows = [...this.state.rows];
    for (const [place, item] of placed) {
      rows[this.at(this.categoryOf(item), place, rows)] = rows[item];
      rows[item] = place;
    }
    const moves = [...rows.entries()].filter(([item, row]) => row !== this.state.rows[item]);
    return this.change([...others, ...marked(placed, true)], moves);
  }
}
