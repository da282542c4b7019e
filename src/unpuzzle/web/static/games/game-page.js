/** What the games' pages share: the guess, the buttons, and progress that survives a reload. */

import { confirmed } from "../confirm.js";
import { find, make } from "../dom.js";
import { withStorage } from "../storage.js";

/**
 * A game knows no DOM. Each move returns what to tell the player, and `state` is all that is saved.
 * @typedef {object} Rules
 * @property {object} state
 * @property {(word: string) => string | Promise<string>} guess
 * @property {() => string | Promise<string>} hint
 * @property {() => string} reveal
 */

/** @template {Rules} Game */
export class GamePage extends HTMLElement {
  puzzle = JSON.parse(find(this, "script", HTMLScriptElement).text);
  field = find(this, "[name=guess]", HTMLInputElement);
  #says = find(this, ".says", HTMLElement);
  #key = `game ${location.pathname} ${new URLSearchParams(location.search).get("puzzle")}`;
  #moves = Promise.resolve();
  #create;
  /** @type {Game} */
  game;

  /** @param {(puzzle: any) => Game} create */
  constructor(create) {
    super();
    this.#create = create;
    this.game = create(this.puzzle);
  }

  connectedCallback() {
    const saved = withStorage((storage) => JSON.parse(storage.getItem(this.#key) ?? "null"));
    Object.assign(this.game.state, saved?.state);
    this.#says.textContent = saved?.said ?? "";
    this.show();
    find(this, ".guess", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
    this.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLElement && target.dataset.do) this.act(target.dataset.do);
    });
    if (matchMedia("(pointer: fine)").matches) this.field.focus({ preventScroll: true });
  }

  /** Draws the game as it stands. */
  show() {}

  typed() {
    return this.field.value
      .normalize("NFD")
      .replace(/[^\p{L}]/gu, "")
      .toLowerCase();
  }

  submit() {
    const word = this.typed();
    this.field.value = "";
    if (word) this.move(() => this.game.guess(word));
  }

  /** @param {string} action */
  async act(action) {
    if (action === "hint") this.move(() => this.game.hint());
    if (action === "reveal" && (await confirmed("End the game, and see the answers?", "Show me"))) {
      this.move(() => this.game.reveal());
    }
    if (action === "restart" && (await confirmed("Clear your progress?", "Clear"))) {
      this.move(() => {
        this.game = this.#create(this.puzzle);
        this.field.value = "";
        return "";
      });
    }
  }

  /** @param {() => string | Promise<string>} move  Made after those before it, and then saved. */
  move(move) {
    this.#moves = this.#moves
      .then(move)
      .catch((error) => error.message)
      .then((said) => {
        this.#says.textContent = said;
        this.show();
        const progress = JSON.stringify({ state: this.game.state, said });
        withStorage((storage) => storage.setItem(this.#key, progress));
      });
  }
}

/**
 * @param {string} letter
 * @param {string} kind
 */
export function tile(letter, kind = "") {
  return make("span", { className: `tile ${kind}` }, letter.toUpperCase());
}
