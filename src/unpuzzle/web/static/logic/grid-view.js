/** A table of a grid's blocks, for the screen or for paper. */

import { make } from "../dom.js";
import { keyOf } from "./game.js";

const SPOKEN = { "": "blank", tick: "yes", cross: "no", implied: "no, by a tick" };

/**
 * @typedef {{one: number, other: number, element: HTMLTableCellElement}} Cell
 * @typedef {[down: number, across: number[]][]} Blocks  Each band's category, and those it meets.
 */

/**
 * With neither side chosen, the usual triangle, in which every two categories meet once.
 * @param {number} count  How many categories there are.
 * @param {number} down  A category, or -1 for all.
 * @param {number} across
 * @returns {Blocks}
 */
export function blocksOf(count, down = -1, across = -1) {
  const all = [...Array(count).keys()];
  if (down >= 0) return [[down, across >= 0 ? [across] : all.filter((each) => each !== down)]];
  if (across >= 0) return all.filter((each) => each !== across).map((each) => [each, [across]]);
  return [0, ...all.slice(2).reverse()].map((each) => [each, all.slice(1, each || count)]);
}

export class GridView {
  /** @type {Cell[][]} */
  lines = [];

  /**
   * @param {import("./grid.js").Grid} game
   * @param {Blocks} blocks
   */
  constructor(game, blocks) {
    const { categories } = game.puzzle;
    const { size, names } = game;
    /** @type {(text: string, properties: Record<string, string | number>) => HTMLElement} */
    const heading = (text, properties) =>
      make("th", { title: text, ...properties }, make("span", {}, text));
    const across = blocks[0][1];
    const items = across.flatMap((each) => game.itemsOf(each));
    const head = make(
      "thead",
      {},
      make(
        "tr",
        {},
        make("td", { className: "corner", colSpan: 2, rowSpan: 2 }),
        ...across.map((each) =>
          heading(categories[each].name, { scope: "colgroup", colSpan: size }),
        ),
      ),
      make("tr", {}, ...items.map((item) => heading(names[item], { scope: "col" }))),
    );
    const bands = blocks.map(([down, met]) => {
      const rows = game.itemsOf(down).map((one) => {
        const others = items.slice(0, met.length * size);
        const line = others.map((other) => ({ one, other, element: make("td") }));
        this.lines.push(line);
        const cells = line.map(({ element }) => element);
        return make("tr", {}, heading(names[one], { scope: "row" }), ...cells);
      });
      rows[0].prepend(heading(categories[down].name, { scope: "rowgroup", rowSpan: size }));
      return make("tbody", {}, ...rows);
    });
    this.cells = this.lines.flat();
    this.table = make("table", { className: "marks", role: "grid" }, head, ...bands);
    this.table.ariaLabel = "Ticks and crosses";
    this.table.style.setProperty("--columns", `${items.length}`);
    this.table.style.setProperty("--size", `${size}`);
    for (const { other, element } of this.cells) {
      if (other % size === size - 1) element.className = "last";
    }
  }

  /** @param {import("./grid.js").Grid} game */
  show({ showing, clashes, hinted, names }) {
    const noted = new Set(hinted.map((each) => keyOf(...each)));
    for (const { one, other, element } of this.cells) {
      const shown = showing(one, other);
      const key = clashes.size || noted.size ? keyOf(one, other) : "";
      const flags = `${clashes.has(key) ? ", clash" : ""}${noted.has(key) ? ", hinted" : ""}`;
      const label = `${names[one]} and ${names[other]}: ${SPOKEN[shown]}${flags}`;
      // Redrawing every cell of a large grid would make it lag.
      if (label === element.ariaLabel) continue;
      element.ariaLabel = label;
      element.dataset.shown = shown;
      element.classList.toggle("clash", clashes.has(key));
      element.classList.toggle("hinted", noted.has(key));
    }
  }
}
