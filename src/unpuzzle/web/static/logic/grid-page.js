/** Draws the grid, and turns keys and taps into its marks. */

import { find, findAll, make } from "../dom.js";
import { keyOf } from "./game.js";
import { Grid } from "./grid.js";
import { blocksOf, GridView } from "./grid-view.js";
import { ARROWS, helperFor, PlayPage } from "./play-page.js";

// A grid that is wider than these starts as one band, and is printed block by block.
const MOST_COLUMNS_SHOWN = 60;
const MOST_COLUMNS_PRINTED = 40;
/** @type {Record<string, boolean | null>} */
const MARK_KEYS = { x: false, o: true, delete: null, backspace: null };

/** @extends {PlayPage<Grid>} */
class GridPage extends PlayPage {
  #sides = findAll(this, ".view select", HTMLSelectElement);
  #count = this.game.puzzle.categories.length;
  #columns = (this.#count - 1) * this.game.size;
  #view = new GridView(this.game, blocksOf(2));
  #cursor = this.#view.cells[0];
  #followed = "";

  constructor() {
    super((puzzle) => new Grid(puzzle, helperFor(puzzle)));
  }

  connectedCallback() {
    find(this, ".view", HTMLElement).hidden = this.#count === 2;
    this.style.setProperty("--all-columns", `${this.#columns}`);
    this.#choose(this.#columns > MOST_COLUMNS_SHOWN ? 0 : -1, -1);
    super.connectedCallback();
    for (const [at, side] of this.#sides.entries()) {
      side.addEventListener("change", () => {
        if (this.#sides[1 - at].value === side.value) this.#sides[1 - at].value = "-1";
        this.#choose(Number(this.#sides[0].value), Number(this.#sides[1].value));
      });
    }
    this.scroller.addEventListener("click", ({ target }) => {
      const cell = this.#view.cells.find(({ element }) => element === target);
      if (!cell) return;
      this.#point(cell);
      this.move(() => this.game.cycle(cell.one, cell.other));
    });
    this.scroller.addEventListener("keydown", (event) => this.#onKey(event));
    addEventListener("beforeprint", () => this.#setForPrint());
  }

  /**
   * @param {number} down  A category, or -1 for all.
   * @param {number} across
   */
  #choose(down, across) {
    [this.#sides[0].value, this.#sides[1].value] = [`${down}`, `${across}`];
    this.#view = new GridView(this.game, blocksOf(this.#count, down, across));
    this.#view.table.setAttribute("aria-describedby", "how");
    this.#view.show(this.game);
    this.scroller.replaceChildren(this.#view.table);
    this.#point(this.#view.cells[0]);
  }

  /** @param {import("./grid-view.js").Cell} cell  The one that Tab reaches, and keys mark. */
  #point(cell) {
    const hadFocus = this.scroller.contains(document.activeElement);
    const before = this.#cursor.element;
    this.#cursor = cell;
    cell.element.tabIndex = 0;
    if (hadFocus || cell.element.matches(":hover")) cell.element.focus({ preventScroll: true });
    if (before !== cell.element) before.removeAttribute("tabindex");
    const [line, at] = this.#placeOf(cell);
    for (const old of this.scroller.querySelectorAll(".current")) old.classList.remove("current");
    for (const [scope, nth] of Object.entries({ row: line, col: at })) {
      this.scroller.querySelectorAll(`[scope=${scope}]`)[nth].classList.add("current");
    }
  }

  /** @param {import("./grid-view.js").Cell} cell */
  #placeOf(cell) {
    const line = this.#view.lines.findIndex(([first]) => first.one === cell.one);
    return [line, this.#view.lines[line].indexOf(cell)];
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const { one, other } = this.#cursor;
    const [line, at] = this.#placeOf(this.#cursor);
    const { lines } = this.#view;
    const { size } = this.game;
    const jumps = { Home: [0, -at], End: [0, lines[line].length - 1 - at] };
    /** @type {Record<string, number[]>} */
    const steps = { ...ARROWS, ...jumps, PageUp: [-size, 0], PageDown: [size, 0] };
    const mark = MARK_KEYS[key.toLowerCase()];
    if (key in steps) {
      this.#point(lines[line + steps[key][0]]?.[at + steps[key][1]] ?? this.#cursor);
      this.bringIntoView(this.#cursor.element);
    } else if (mark !== undefined) this.move(() => this.game.change([[one, other, mark]]));
    else if (key === " " || key === "Enter") this.move(() => this.game.cycle(one, other));
    else return;
    event.preventDefault();
  }

  show() {
    super.show();
    this.#view.show(this.game);
    this.#showTable();
    this.#followHint();
  }

  #showTable() {
    const { names, table, puzzle } = this.game;
    const headings = puzzle.categories.map(({ name }) => make("th", { scope: "col" }, name));
    const rows = table.map(([first, ...others]) =>
      make(
        "tr",
        {},
        make("th", { scope: "row" }, names[first]),
        ...others.map((item) => make("td", {}, names[item] ?? "")),
      ),
    );
    find(this, ".answers", HTMLElement).replaceChildren(
      make("table", {}, make("thead", {}, make("tr", {}, ...headings)), make("tbody", {}, ...rows)),
    );
  }

  /** A hint's cell may be scrolled away, or in a block that is not on show. */
  #followHint() {
    const [first] = this.game.hinted;
    const key = first ? keyOf(...first) : "";
    const isNew = key !== this.#followed;
    this.#followed = key;
    if (!first || !isNew) return;
    const seek = () => this.#view.cells.find(({ one, other }) => keyOf(one, other) === key);
    if (!seek()) this.#choose(this.game.categoryOf(first[0]), this.game.categoryOf(first[1]));
    this.#point(seek() ?? this.#cursor);
    this.bringIntoView(this.#cursor.element);
  }

  #setForPrint() {
    const whole = blocksOf(this.#count);
    const apart = whole.flatMap(([down, met]) => met.map((each) => blocksOf(0, down, each)));
    const tables = (this.#columns > MOST_COLUMNS_PRINTED ? apart : [whole]).map((blocks) => {
      const view = new GridView(this.game, blocks);
      view.show(this.game);
      return view.table;
    });
    find(this, ".printed", HTMLElement).replaceChildren(...tables);
  }
}

customElements.define("logic-grid", GridPage);
