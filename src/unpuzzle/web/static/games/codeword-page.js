import { find, findAll } from "../dom.js";
import { Codeword } from "./codeword.js";
import { SavedPage } from "./saved-page.js";

/** @type {Record<string, [down: number, across: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @extends {SavedPage<Codeword>} */
class CodewordPage extends SavedPage {
  #grid = find(this, ".codeword", HTMLElement);
  #squares = findAll(this.#grid, "td", HTMLElement).map((cell) => cell.querySelector("button"));

  constructor() {
    super((puzzle) => new Codeword(puzzle));
  }

  connectedCallback() {
    super.connectedCallback();
    this.addEventListener("click", ({ target }) => {
      const button = target instanceof Element && target.closest("button");
      if (!button) return;
      const { number, letter } = button.dataset;
      if (number) this.move(() => this.game.select(this.#squares.indexOf(button)));
      if (letter !== undefined) this.move(() => this.game.put(letter));
    });
    this.addEventListener("keydown", (event) => {
      const move = this.#moveFor(event);
      if (!move) return;
      event.preventDefault();
      this.#focus();
      this.move(move);
    });
    if (matchMedia("(pointer: fine)").matches) this.#focus();
  }

  #focus() {
    this.#squares[this.game.state.cursor]?.focus({ preventScroll: true });
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => string | null) | undefined}
   */
  #moveFor({ key, ctrlKey, metaKey, altKey }) {
    if (ctrlKey || metaKey || altKey) return key === "z" ? () => this.game.undo() : undefined;
    if (/^[a-z]$/i.test(key)) return () => this.game.put(key.toUpperCase());
    if (key === "Backspace" || key === "Delete") return () => this.game.put("");
    return key in ARROWS ? () => this.game.step(...ARROWS[key]) : undefined;
  }

  /** @param {string} action */
  async act(action) {
    if (action === "undo" || action === "check") this.move(() => this.game[action]());
    else await super.act(action);
  }

  show() {
    const { letters, cursor, checks } = this.game.state;
    const wrong = checks > 1 ? this.game.mistakes : [];
    for (const [at, square] of this.#squares.entries()) {
      if (!square) continue;
      const number = Number(square.dataset.number);
      find(square, "b", HTMLElement).textContent = letters[number] ?? "";
      square.tabIndex = at === cursor ? 0 : -1;
      square.classList.toggle("alike", number === this.game.number);
      square.classList.toggle("wrong", wrong.includes(number));
    }
    for (const key of findAll(this, "[data-letter]:has(small)", HTMLElement)) {
      const owner = this.game.ownerOf(key.dataset.letter ?? "");
      find(key, "small", HTMLElement).textContent = `${owner || ""}`;
    }
    if (this.#grid.contains(document.activeElement)) this.#focus();
  }
}

customElements.define("codeword-game", CodewordPage);
