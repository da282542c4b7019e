/** The grid of ticks and crosses: what its marks imply, and where they clash. It knows no DOM. */

import { keyOf, LogicGame } from "./game.js";

/** @typedef {"" | "tick" | "cross" | "implied"} Shown */

export class Grid extends LogicGame {
  /** Tells what each cell shows, as the marks now stand. A tick crosses out its row and column. */
  get showing() {
    const { size } = this;
    const count = this.names.length;
    /** @type {Shown[]} */
    const cells = Array(count * count).fill("");
    /** @type {(one: number, other: number, shown: Shown) => void} */
    const put = (one, other, shown) => {
      cells[one * count + other] = cells[other * count + one] = shown;
    };
    const { marks } = this;
    for (const [one, other] of marks.filter(([, , mark]) => mark)) {
      for (let at = 0; at < size; at++) {
        put(one, other - (other % size) + at, "implied");
        put(other, one - (one % size) + at, "implied");
      }
    }
    for (const [one, other, mark] of marks) put(one, other, mark ? "tick" : "cross");
    return (/** @type {number} */ one, /** @type {number} */ other) => cells[one * count + other];
  }

  /** For each item, all those that ticks join it to. Joined items share one array. */
  get #groups() {
    const groups = this.names.map((_, item) => [item]);
    for (const [one, other, mark] of this.marks) {
      if (!mark || groups[one] === groups[other]) continue;
      const joined = [...groups[one], ...groups[other]];
      for (const item of joined) groups[item] = joined;
    }
    return groups;
  }

  /** The keys of the cells that cannot all be right, each with the reason. */
  get clashes() {
    const { names, showing, marks } = this;
    const groups = this.#groups;
    /** @type {Map<string, string>} */
    const clashes = new Map();
    for (const [one, other, mark] of marks) {
      if (groups[one] !== groups[other]) continue;
      const rivals = mark ? this.#rivals(groups[one]) : [];
      if (rivals.length) {
        clashes.set(keyOf(one, other), `Your ticks put ${rivals.join(" and ")} in one row.`);
      } else if (!mark) {
        const why = `Your ticks join ${names[one]} and ${names[other]}, which you have crossed.`;
        clashes.set(keyOf(one, other), why);
      }
    }
    for (const [category, { name }] of this.puzzle.categories.entries()) {
      const line = this.itemsOf(category);
      for (const item of names.keys()) {
        if (!line.every((other) => ["cross", "implied"].includes(showing(item, other)))) continue;
        const why = `Nothing in ${name} is left for ${names[item]}.`;
        for (const key of line.map((other) => keyOf(item, other))) {
          if (!clashes.has(key)) clashes.set(key, why);
        }
      }
    }
    return clashes;
  }

  /** @param {number[]} group  The names of two of its items that are in one category, if any. */
  #rivals(group) {
    const sorted = [...group].sort((one, other) => one - other);
    const at = sorted.findIndex(
      (item, nth) => this.categoryOf(item) === this.categoryOf(sorted[nth + 1]),
    );
    return at < 0 ? [] : [this.names[sorted[at]], this.names[sorted[at + 1]]];
  }

  get complaint() {
    return this.clashes.values().next().value ?? "";
  }

  /** The rows as far as the ticks give them, with -1 for a cell that is open or in dispute. */
  get table() {
    const groups = this.#groups;
    return this.itemsOf(0).map((first) =>
      this.puzzle.categories.map((_, category) => {
        const items = groups[first].filter((item) => this.categoryOf(item) === category);
        return category === 0 ? first : items.length === 1 ? items[0] : -1;
      }),
    );
  }

  get finished() {
    const { table } = this;
    const items = new Set(table.flat());
    return items.size === this.names.length && !items.has(-1) ? table : null;
  }

  /**
   * From blank to a cross, a tick, and blank again.
   * @param {number} one
   * @param {number} other
   */
  cycle(one, other) {
    const next = { "": false, cross: true, implied: true, tick: null }[this.showing(one, other)];
    return this.change([[one, other, next]]);
  }
}
