/** Shows a game's state in the grid and clues that the server drew. */

import { find, findAll, make } from "../dom.js";

/** @typedef {import("./game.js").Game} Game */

const CLUE_SIZES = ["", "1rem", "0.9rem", "0.82rem"];

export class View {
  #game;
  #cells;
  #clues;
  #current;
  #place;
  #typing;
  #shownClue = -1;

  /**
   * @param {HTMLElement} root
   * @param {Game} game
   */
  constructor(root, game) {
    this.#game = game;
    this.#cells = findAll(root, "[data-cell]", SVGElement).map((element) => ({
      cell: Number(element.dataset.cell),
      element,
      text: find(element, ".letter", SVGElement),
    }));
    this.#clues = findAll(root, "[data-light]", HTMLElement);
    this.#current = find(root, "#current-clue", HTMLElement);
    this.#place = find(root, "[data-place]", HTMLElement);
    this.#typing = find(root, ".typing", HTMLElement);
    root.style.setProperty("--columns", `${game.puzzle.width}`);
    root.style.setProperty("--rows", `${game.puzzle.height}`);
    addEventListener("resize", () => this.#fitClue());
  }

  show() {
    const game = this.#game;
    const answer = new Set(game.cellsIn("word"));
    for (const { cell, element, text } of this.#cells) {
      const { letter, pencil } = game.at(cell);
      element.classList.toggle("marked", answer.has(cell));
      element.classList.toggle("cursor", cell === game.cell);
      element.classList.toggle("pencil", pencil);
      element.classList.toggle("wrong", game.wrong.has(cell));
      if (text.textContent === letter) continue;
      text.textContent = letter;
      text.style.fontSize = letter.length > 1 ? `${Math.min(20, 50 / letter.length)}px` : "";
    }
    const { group } = game;
    this.#clues.forEach((clue, light) => {
      clue.ariaCurrent = group.includes(light) ? "true" : null;
      const isPlaced = game.puzzle.lights[light].cells.length > 0;
      clue.classList.toggle("filled", isPlaced && game.isFilled(light));
    });
    // Browsers keep the focused field in view, and so the cursor with it.
    this.#typing.style.setProperty("--x", `${game.cell % game.puzzle.width}`);
    this.#typing.style.setProperty("--y", `${Math.floor(game.cell / game.puzzle.width)}`);
    const isNewClue = group[0] !== this.#shownClue;
    if (isNewClue) this.#showClue(group[0]);
    this.#speak(isNewClue);
  }

  /** @param {number} lead */
  #showClue(lead) {
    this.#shownClue = lead;
    const clue = this.#clues[lead];
    const name = make("b", {}, nameOf(this.#game.puzzle.lights[lead]));
    this.#current.replaceChildren(name, " ", find(clue, "span", HTMLElement).cloneNode(true));
    this.#fitClue();
    // Only the list scrolls, never the page.
    const list = clue.closest("ol");
    if (!list) return;
    const top = clue.offsetTop;
    list.scrollTop = Math.min(
      top,
      Math.max(list.scrollTop, top + clue.offsetHeight - list.clientHeight),
    );
  }

  /** A long clue is set smaller, so that the grid moves only for one that is longer still. */
  #fitClue() {
    const { style, parentElement: bar } = this.#current;
    const room = bar ? Number.parseFloat(getComputedStyle(bar).minHeight) : 0;
    for (const size of CLUE_SIZES) {
      style.fontSize = size;
      if (this.#current.offsetHeight <= room) return;
    }
  }

  /** @param {boolean} isNewClue */
  #speak(isNewClue) {
    const game = this.#game;
    /** @param {number} cell */
    const spoken = (cell) => {
      const { letter, pencil } = game.at(cell);
      const remarks = `${pencil ? " in pencil" : ""}${game.wrong.has(cell) ? ", wrong" : ""}`;
      return letter ? letter + remarks : "blank";
    };
    const { places } = game;
    const letters = places.map(({ cell }) => spoken(cell)).join(", ");
    const clue = isNewClue ? `${this.#current.textContent}. ${letters}. ` : "";
    const text = `${clue}Letter ${game.place + 1} of ${places.length}, ${spoken(game.cell)}.`;
    if (!this.#place.textContent?.endsWith(text)) this.#place.textContent = text;
  }
}

/** @param {import("./game.js").Light} light */
export function nameOf({ label, direction }) {
  return /across|down/i.test(label) ? label : `${label} ${direction}`;
}
