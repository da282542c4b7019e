import { findAll } from "../dom.js";
import { allowDragging } from "../dragging.js";
import { GamePage } from "./game-page.js";
import { Jumble } from "./jumble.js";

/** @extends {GamePage<Jumble>} */
class JumblePage extends GamePage {
  constructor() {
    super((puzzle) => new Jumble(puzzle));
  }

  connectedCallback() {
    super.connectedCallback();
    this.field.addEventListener("input", () => {
      const word = this.typed();
      this.move(() => this.game.guess(word));
    });
    this.addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLElement) || !target.matches(".tile:not(.empty)")) return;
      const { tile, slot } = target.dataset;
      this.#byTiles(() => (slot ? this.game.takeBack(Number(slot)) : this.game.put(Number(tile))));
    });
    allowDragging(this, ".tile:not(.empty, .given)", ({ dataset }, under) => {
      const onto = under.find((element) => element.matches("[data-slot]"));
      const slot = onto?.getAttribute("data-slot");
      if (slot) this.#byTiles(() => this.game.put(Number(dataset.tile), Number(slot)));
      else if (dataset.slot) this.#byTiles(() => this.game.takeBack(Number(dataset.slot)));
    });
  }

  loaded() {
    this.field.value = this.game.word;
  }

  /** @param {() => string} move  After which the field must say what the tiles do. */
  #byTiles(move) {
    this.move(() => {
      const said = move();
      this.field.value = this.game.word;
      return said;
    });
  }

  submit() {
    const word = this.typed();
    this.move(() => this.game.enter(word));
  }

  /** @param {string} action */
  async act(action) {
    if (action === "shuffle") this.move(() => this.game.shuffle());
    else if (action === "hint") this.#byTiles(() => this.game.hint());
    else await super.act(action);
  }

  show() {
    const { order, slots, given } = this.game.state;
    for (const [at, button] of findAll(this, ".pool .tile", HTMLElement).entries()) {
      this.#draw(button, order[at], slots.includes(order[at]));
      button.ariaLabel = slots.includes(order[at]) ? "Used" : null;
    }
    for (const [at, button] of findAll(this, ".slots .tile", HTMLElement).entries()) {
      this.#draw(button, slots[at] ?? 0, slots[at] === null);
      button.classList.toggle("given", at < given);
      button.ariaLabel = `Place ${at + 1}: ${button.textContent || "empty"}`;
    }
  }

  /**
   * @param {HTMLElement} button
   * @param {number} tile
   * @param {boolean} isEmpty
   */
  #draw(button, tile, isEmpty) {
    button.dataset.tile = `${tile}`;
    button.textContent = isEmpty ? "" : this.game.letters[tile].toUpperCase();
    button.classList.toggle("empty", isEmpty);
  }
}

customElements.define("jumble-game", JumblePage);
