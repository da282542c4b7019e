/** Draws a one-correct list, and turns drags, taps and keys into its moves. */

import { find, make } from "../dom.js";
import { allowDragging } from "../dragging.js";
import { List } from "./list.js";
import { ARROWS, helperFor, PlayPage } from "./play-page.js";

/** @extends {PlayPage<List>} */
class ListPage extends PlayPage {
  #chosen = find(this, ".chosen", HTMLElement);
  /** The item that Tab reaches, and that the notes beneath the list are about. */
  #cursor = this.game.size;
  #counts = this.game.columns.map(() => make("td"));
  /** Row by row. The buttons stay where they are, and the items move between them. */
  #slots = this.game.itemsOf(0).map(() => this.game.columns.map(() => make("button")));
  #fixer = make("button", { type: "button" });
  #about = make("b");
  #rulers = this.game.itemsOf(0).map((row) => make("button", { type: "button" }, `${row + 1}`));

  constructor() {
    super((puzzle) => new List(puzzle, helperFor(puzzle)));
  }

  connectedCallback() {
    this.#build();
    super.connectedCallback();
    this.scroller.addEventListener("click", ({ target }) => {
      const item = itemOf(target);
      if (item !== null) this.#moveAt(item, () => this.game.press(item));
    });
    this.scroller.addEventListener("keydown", (event) => this.#onKey(event));
    this.#fixer.addEventListener("click", () => this.move(() => this.game.fix(this.#cursor)));
    for (const [place, button] of this.#rulers.entries()) {
      button.addEventListener("click", () => {
        this.game.held = null;
        this.move(() => this.game.ruleOut(this.#cursor, place));
      });
    }
    allowDragging(this.scroller, ".item:not(.fixed)", (dragged, under) => {
      const item = Number(dragged.dataset.item);
      const other = itemOf(under.find((each) => each !== dragged && each.matches(".item")));
      if (other !== null) this.#moveAt(item, () => this.game.swap(item, other));
    });
  }

  #build() {
    const headings = this.game.puzzle.categories.map(({ name }, at) =>
      make("th", { scope: "col" }, make("span", { className: at ? "" : "unseen" }, name)),
    );
    const rows = this.#slots.map((slots, row) =>
      make(
        "tr",
        {},
        make("th", { scope: "row" }, `${row + 1}`),
        ...slots.map((slot) => make("td", {}, slot)),
      ),
    );
    const table = make(
      "table",
      { className: "list", role: "grid", ariaLabel: "The list" },
      make("thead", {}, make("tr", {}, ...headings)),
      make("tbody", {}, ...rows),
      make("tfoot", { className: "unprinted" }, make("tr", {}, make("td"), ...this.#counts)),
    );
    table.setAttribute("aria-describedby", "how");
    this.scroller.replaceChildren(table);
    const rulers = make("div", {}, make("span", { ariaHidden: "true" }, "Not in"), ...this.#rulers);
    this.#chosen.replaceChildren(make("div", {}, this.#about, this.#fixer), rulers);
  }

  /**
   * @param {number} item
   * @param {() => Promise<string | null> | null} move
   */
  #moveAt(item, move) {
    this.move(() => {
      const { held } = this.game;
      const rowBefore = this.game.state.rows[item];
      const said = move();
      // After a swap by two taps, the one that was picked up is the one in mind.
      const wasDisplaced = held !== null && rowBefore === this.game.state.rows[held];
      this.#cursor = wasDisplaced && this.game.held === null ? held : item;
      return said;
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const [down, across] = ARROWS[key] ?? [0, 0];
    if (shiftKey && down) this.move(() => this.game.carry(this.#cursor, down));
    else if (down || across) this.move(() => this.#step(down, across));
    else if (key.toLowerCase() === "f") this.move(() => this.game.fix(this.#cursor));
    else if (key.toLowerCase() === "x") this.move(() => this.game.ruleOut(this.#cursor));
    else return;
    event.preventDefault();
  }

  /**
   * @param {number} down
   * @param {number} across
   */
  #step(down, across) {
    const row = this.game.state.rows[this.#cursor] + down;
    const category = this.game.categoryOf(this.#cursor) + across;
    if (this.#slots[row]?.[category - 1]) this.#cursor = this.game.at(category, row);
    return null;
  }

  show() {
    super.show();
    const { game } = this;
    const hadFocus = this.scroller.contains(document.activeElement);
    for (const [row, slots] of this.#slots.entries()) {
      for (const [at, slot] of slots.entries()) this.#draw(slot, game.at(at + 1, row));
    }
    for (const [at, cell] of this.#counts.entries()) {
      const count = game.stayedIn(at + 1).length;
      cell.textContent = `${count} in place`;
      cell.className = count === 1 ? "right" : "";
    }
    const name = game.names[this.#cursor];
    this.#about.textContent = name;
    this.#fixer.textContent = game.isFixed(this.#cursor) ? "Free it" : "Fix it here";
    for (const [place, button] of this.#rulers.entries()) {
      button.ariaPressed = `${game.markOf(place, this.#cursor) === false}`;
      button.ariaLabel = `${name} is not in row ${place + 1}`;
    }
    const cursor = find(this.scroller, "[tabindex='0']", HTMLElement);
    if (!hadFocus || cursor === document.activeElement) return;
    cursor.focus({ preventScroll: true });
    this.bringIntoView(cursor);
  }

  /**
   * @param {HTMLElement} slot
   * @param {number} item
   */
  #draw(slot, item) {
    const { game } = this;
    const not = game.isFixed(item) ? [] : game.ruledOut(item).map((place) => place + 1);
    const note = game.isFixed(item) ? "fixed" : not.length ? `not ${not.join(", ")}` : "";
    const flags = {
      item: true,
      stayed: game.hasStayed(item),
      fixed: game.isFixed(item),
      clash: game.clashOf(item) !== "",
      hinted: game.hinted.some(([, other]) => other === item),
    };
    for (const [flag, isSet] of Object.entries(flags)) slot.classList.toggle(flag, isSet);
    slot.dataset.item = `${item}`;
    slot.tabIndex = item === this.#cursor ? 0 : -1;
    slot.ariaPressed = `${item === game.held}`;
    slot.ariaLabel = [
      `${game.names[item]}, row ${game.state.rows[item] + 1}`,
      ...[flags.stayed && "its original row", note, game.clashOf(item)].filter(Boolean),
    ].join(", ");
    slot.replaceChildren(make("span", {}, game.names[item]), make("small", {}, note));
  }
}

/** @param {EventTarget | null | undefined} target */
function itemOf(target) {
  const slot = target instanceof Element ? target.closest(".item") : null;
  return slot instanceof HTMLElement ? Number(slot.dataset.item) : null;
}

customElements.define("logic-list", ListPage);
