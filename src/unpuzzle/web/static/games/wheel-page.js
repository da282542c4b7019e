import { find, make } from "../dom.js";
import { withCard } from "../word-card.js";
import { GamePage, letterButton } from "./game-page.js";
import { Wheel } from "./wheel.js";

/**
 * @param {string} title
 * @param {import("./wheel.js").Word[]} words
 */
function listOf(title, words) {
  const sizes = [...new Set(words.map(({ text }) => text.length))].sort((a, b) => b - a);
  const groups = sizes.map((size) => {
    const own = words.filter(({ text }) => text.length === size);
    const shown = own.map(({ text, usesAll }) =>
      make(usesAll ? "mark" : "span", {}, withCard(text)),
    );
    const label = make("span", { className: "quiet" }, `${size} letters (${own.length}):`);
    return make("p", { className: "group" }, label, ...shown.flatMap((word) => [" ", word]));
  });
  return [make("h2", {}, title), ...groups];
}

/** @extends {GamePage<Wheel>} */
class WheelPage extends GamePage {
  #drawn = "";

  constructor() {
    super((puzzle) => new Wheel(puzzle));
  }

  /** @param {string} action */
  async act(action) {
    if (action === "shuffle") this.move(() => this.game.shuffle());
    else if (action === "erase") this.field.value = this.field.value.slice(0, -1);
    else await super.act(action);
  }

  show() {
    const { found, missed, progress, state } = this.game;
    const lists = listOf(`Found: ${progress}`, found);
    for (const isCommon of state.finished ? [true, false] : []) {
      const words = missed.filter(({ common }) => common === isCommon);
      lists.push(...listOf(`${isCommon ? "Common" : "Rarer"} words missed`, words));
    }
    find(this, "[data-lists]", HTMLElement).replaceChildren(...lists);
    if (this.#drawn === state.ring.join("")) return;
    this.#drawn = state.ring.join("");
    const ring = state.ring.map((letter, at) => {
      const button = letterButton(letter);
      const angle = (2 * Math.PI * at) / state.ring.length;
      button.style.left = `${50 + 37 * Math.sin(angle)}%`;
      button.style.top = `${50 - 37 * Math.cos(angle)}%`;
      return button;
    });
    const wheel = find(this, ".wheel", HTMLElement);
    wheel.classList.toggle("crowded", ring.length > 9);
    wheel.replaceChildren(letterButton(this.puzzle.centre, "given"), ...ring);
  }
}

customElements.define("wheel-game", WheelPage);
