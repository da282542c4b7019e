import { find, make } from "../dom.js";
import { drawPath, showChosenPaths } from "../finders/board.js";
import { GamePage } from "./game-page.js";
import { WordFinder } from "./wordfinder.js";

// A drag must come this near a tile's middle, or no diagonal could be traced.
const REACH = 0.42;

/**
 * @param {string} title
 * @param {import("./wordfinder.js").Word[]} words
 */
function listOf(title, words) {
  const items = words.map(({ text, score, path }) => {
    const worth = make("span", { className: "quiet" }, `${score}`);
    const button = make("button", { type: "button" }, `${text} `, worth);
    button.dataset.path = JSON.stringify(path);
    button.dataset.card = text;
    return make("li", {}, button);
  });
  return [make("h2", {}, title), make("ol", { className: "words" }, ...items)];
}

/** @extends {GamePage<WordFinder>} */
class WordFinderPage extends GamePage {
  #board = find(this, ".letter-board", SVGElement);
  #pressed = false;
  #dragged = false;
  /** @type {import("./wordfinder.js").Place} */
  #start = [0, 0];

  constructor() {
    super((puzzle) => new WordFinder(puzzle));
  }

  connectedCallback() {
    super.connectedCallback();
    showChosenPaths(this);
    this.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("[data-path]")) {
        this.#board.scrollIntoView({ block: "nearest" });
      }
    });
    this.#board.addEventListener("pointerdown", (event) => {
      [this.#pressed, this.#dragged] = [true, false];
      this.#board.setPointerCapture(event.pointerId);
      this.#touch(event, true);
    });
    // Typing takes over from any taps.
    this.field.addEventListener("input", () => {
      Object.assign(this.game, { path: [], tracing: false });
      drawPath(this, []);
    });
    // The field keeps the focus, so that Enter still sends a word that was tapped out.
    this.#board.addEventListener("mousedown", (event) => event.preventDefault());
    this.#board.addEventListener(
      "pointermove",
      (event) => this.#pressed && this.#touch(event, false),
    );
    this.#board.addEventListener("lostpointercapture", () => {
      this.#pressed = false;
      if (this.#dragged) this.submit();
    });
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} isTap
   */
  #touch({ clientX, clientY }, isTap) {
    const { left, top, width, height } = this.#board.getBoundingClientRect();
    if (clientX < left || clientX >= left + width || clientY < top || clientY >= top + height)
      return;
    const side = width / this.puzzle.width;
    const [x, y] = [(clientX - left) / side, (clientY - top) / side];
    if (!isTap && Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) > REACH) return;
    /** @type {import("./wordfinder.js").Place} */
    const place = [Math.floor(y), Math.floor(x)];
    if (isTap) this.#start = place;
    else if (!this.#dragged) {
      if (`${place}` === `${this.#start}`) return;
      this.game.startAt(this.#start);
      this.#dragged = true;
    }
    this.game.touch(place, isTap);
    this.field.value = this.game.spell(this.game.path);
    drawPath(this, this.game.path);
  }

  /** @param {string} action */
  async act(action) {
    if (this.game.tracing) this.field.value = "";
    await super.act(action);
  }

  show() {
    const { found, missed, score, state, path } = this.game;
    const lists = listOf(`Found: ${found.length}. Score: ${score}`, found);
    for (const isCommon of state.finished ? [true, false] : []) {
      const words = missed.filter(({ common }) => common === isCommon);
      lists.push(
        ...listOf(`${isCommon ? "Common" : "Rarer"} words missed: ${words.length}`, words),
      );
    }
    find(this, "[data-lists]", HTMLElement).replaceChildren(...lists);
    drawPath(this, path);
  }
}

customElements.define("wordfinder-game", WordFinderPage);
