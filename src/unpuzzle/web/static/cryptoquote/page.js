/** Draws a Cryptoquote, and turns keys, taps and drags into its moves. */

import { find, findAll, make } from "../dom.js";
import { allowDragging } from "../dragging.js";
import { SavedPage } from "../games/saved-page.js";
import { Cryptoquote, lettersOf } from "./game.js";
import { helperFor } from "./helper.js";
import "./sharing.js";

/** @extends {SavedPage<Cryptoquote>} */
class CryptoquotePage extends SavedPage {
  #board = find(this, ".quotation", HTMLElement);
  #tray = find(this, ".tray", HTMLElement);
  #fitting = find(this, ".fitting", HTMLElement);
  #cells = findAll(this, ".cell", HTMLElement);
  #keys = findAll(this, "[data-letter]", HTMLElement);
  #shownCursor = -1;

  constructor() {
    super((puzzle) => new Cryptoquote(puzzle, helperFor(puzzle)));
  }

  connectedCallback() {
    super.connectedCallback();
    this.addEventListener("keydown", (event) => this.#onKey(event));
    this.addEventListener("click", (event) => this.#onClick(event));
    this.addEventListener("dblclick", ({ target }) => {
      if (cellOf(target)) this.move(() => this.game.put(""));
    });
    allowDragging(
      this,
      "[data-letter]",
      (key, under) => {
        const cell = cellUnder(key, under);
        if (!cell) return;
        this.move(() => {
          this.game.select(placeOf(cell));
          return this.game.put(key.dataset.letter ?? "");
        });
      },
      (key, under) => {
        const over = cellUnder(key, under);
        const letter = over && this.game.coded[placeOf(over)];
        for (const cell of this.#cells) {
          cell.classList.toggle("target", this.game.coded[placeOf(cell)] === letter);
        }
      },
    );
    if (matchMedia("(pointer: fine)").matches) this.#cursor.focus({ preventScroll: true });
  }

  get #cursor() {
    return find(this.#board, `[data-at="${this.game.state.cursor}"]`, HTMLElement);
  }

  /** @param {MouseEvent} event */
  #onClick({ target }) {
    const cell = cellOf(target);
    if (cell) this.move(() => this.game.select(placeOf(cell)));
    const { letter, word } = target instanceof HTMLElement ? target.dataset : {};
    if (letter) this.move(() => this.game.type(letter));
    if (!word) return;
    this.#cursor.focus();
    this.move(() => this.game.fill(word));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const move = this.#moveFor(event);
    if (!move) return;
    event.preventDefault();
    this.#cursor.focus({ preventScroll: true });
    this.move(move);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => string | null | Promise<string>) | undefined}
   */
  #moveFor({ key, ctrlKey, metaKey, altKey, shiftKey, target }) {
    if (ctrlKey || metaKey || altKey) {
      return key.toLowerCase() === "z" && !altKey && !shiftKey ? () => this.game.undo() : undefined;
    }
    const letter = key.length === 1 ? lettersOf(key) : "";
    if (letter.length === 1) return () => this.game.type(letter);
    // A sentence can be typed straight in, with its spaces and punctuation.
    if (key.length === 1 && target === this.#cursor) return () => null;
    /** @type {Record<string, () => string | null | Promise<string>>} */
    const moves = {
      Backspace: () => this.game.backspace(),
      Delete: () => this.game.put(""),
      ArrowLeft: () => this.game.step(-1),
      ArrowRight: () => this.game.step(1),
      ArrowUp: () => this.game.select(this.#inNextRow(-1)),
      ArrowDown: () => this.game.select(this.#inNextRow(1)),
      Home: () => this.game.step(-Infinity),
      End: () => this.game.step(Infinity),
    };
    return moves[key];
  }

  /** @param {number} direction  Down is 1. Rows depend on the screen, so the game cannot know. */
  #inNextRow(direction) {
    const from = this.#cursor.getBoundingClientRect();
    const beyond = findAll(this.#board, ".cell", HTMLElement)
      .map((cell) => {
        const { x, y } = cell.getBoundingClientRect();
        return { cell, along: Math.round((y - from.y) * direction), aside: Math.abs(x - from.x) };
      })
      .filter(({ along }) => along > from.height / 2)
      .sort((one, other) => one.along - other.along || one.aside - other.aside);
    return placeOf(beyond[0]?.cell ?? this.#cursor);
  }

  /** @param {string} action */
  async act(action) {
    if (action === "print") print();
    else if (action === "erase") this.move(() => this.game.backspace());
    else if (action === "undo") this.move(() => this.game.undo());
    else if (action === "words") this.move(() => this.game.findWords());
    else if (action === "tip") this.move(() => this.game.tip());
    else if (action === "check") this.move(() => this.game.check());
    else await super.act(action);
  }

  show() {
    const { key, clashing, fitting, state } = this.game;
    this.classList.toggle("solved", state.outcome === "solved");
    this.#showCells();
    const used = Object.values(key);
    for (const button of this.#keys) {
      const letter = button.dataset.letter ?? "";
      const clashes = clashing.some((coded) => key[coded] === letter);
      button.classList.toggle("used", used.includes(letter));
      button.classList.toggle("clash", clashes);
      button.ariaLabel = used.includes(letter) ? `${letter}, used` : null;
    }
    this.#fitting.hidden = !fitting.length;
    this.#fitting.replaceChildren(
      ...fitting.map((word) => {
        const button = make("button", { type: "button" }, word);
        button.dataset.word = word;
        return button;
      }),
    );
    this.#followCursor();
  }

  #showCells() {
    const { game } = this;
    const { key, clashing, selected, state } = game;
    const words = new Map(game.puzzle.words.map((word, nth) => [word[0], [nth + 1, word.length]]));
    const flagsOf = (/** @type {string} */ letter) =>
      namesOf({
        given: game.isGiven(letter),
        wrong: game.isWrong(letter),
        clash: clashing.includes(letter),
      });
    const flags = Object.fromEntries(game.letters.map((letter) => [letter, flagsOf(letter)]));
    const noted = new Set(state.noted);
    for (const cell of this.#cells) {
      const { count } = cell.dataset;
      const at = placeOf(cell);
      const letter = game.coded[at];
      const cursor = !count && at === state.cursor;
      const lights = namesOf({ same: letter === selected, cursor, noted: !count && noted.has(at) });
      const word = words.get(at);
      const className = ["cell", ...flags[letter], ...lights].join(" ");
      const ariaLabel = [
        key[letter] ? `${letter} is ${key[letter]}` : `${letter}, blank`,
        ...flags[letter],
        ...(count ? [`count ${count}`] : word ? [`starts word ${word[0]}, length ${word[1]}`] : []),
      ].join(", ");
      // Redrawing every cell of a long text would make typing lag.
      if (className === cell.className && ariaLabel === cell.ariaLabel) continue;
      Object.assign(cell, { className, ariaLabel, tabIndex: cursor || count ? 0 : -1 });
      find(cell, ".plain", HTMLElement).textContent = key[letter] ?? "";
    }
  }

  #followCursor() {
    const cell = this.#cursor;
    const hasMoved = this.#shownCursor >= 0 && this.#shownCursor !== placeOf(cell);
    this.#shownCursor = placeOf(cell);
    if (this.#board.contains(document.activeElement)) cell.focus({ preventScroll: true });
    if (!hasMoved) return;
    // The tray floats over the foot of the text.
    cell.style.scrollMargin = `0.5rem 0 ${this.#tray.offsetHeight + 8}px`;
    cell.scrollIntoView({ block: "nearest" });
  }
}

/** @param {Record<string, boolean>} flags  The names of those that are set. */
function namesOf(flags) {
  return Object.keys(flags).filter((name) => flags[name]);
}

/** @param {EventTarget | null | undefined} target */
function cellOf(target) {
  const cell = target instanceof Element ? target.closest(".cell") : null;
  return cell instanceof HTMLElement ? cell : null;
}

/**
 * Only the topmost counts, since the tray may be hiding a cell.
 * @param {HTMLElement} dragged
 * @param {Element[]} under
 */
function cellUnder(dragged, under) {
  return cellOf(under.find((element) => element !== dragged));
}

/** @param {HTMLElement} cell */
function placeOf(cell) {
  return Number(cell.dataset.at);
}

customElements.define("cryptoquote-game", CryptoquotePage);
