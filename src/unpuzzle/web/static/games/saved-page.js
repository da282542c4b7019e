/** What every game's page shares: moves made in order, and progress that survives a reload. */

import { confirmed } from "../confirm.js";
import { find } from "../dom.js";
import { progressAt, saveProgress } from "./progress.js";

/**
 * A game knows no DOM. Each move returns what to tell the player, and `state` is all that is saved.
 * @typedef {object} Rules
 * @property {object} state
 * @property {() => string | Promise<string>} hint
 * @property {() => string | Promise<string>} reveal
 */

/** @template {Rules} Game */
export class SavedPage extends HTMLElement {
  puzzle = JSON.parse(find(this, "script", HTMLScriptElement).text);
  says = find(this, ".says", HTMLElement);
  #said = "";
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
    const saved = progressAt(location);
    Object.assign(this.game.state, saved?.state);
    this.#say(saved?.said ?? "");
    this.show();
    this.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLElement && target.dataset.do) this.act(target.dataset.do);
    });
  }

  /** Draws the game as it stands. */
  show() {}

  /** @param {string} action */
  async act(action) {
    if (action === "hint") this.move(() => this.game.hint());
    if (action === "reveal" && (await confirmed("End the game, and see the answers?", "Show me"))) {
      this.move(() => this.game.reveal());
    }
    if (action === "restart" && (await confirmed("Clear your progress?", "Clear"))) {
      this.move(() => this.restart());
    }
  }

  restart() {
    this.game = this.#create(this.puzzle);
    return "";
  }

  /**
   * @param {() => string | null | Promise<string | null>} move  Made after those before it, and
   *   then saved. If it returns null, what was last said stays.
   */
  move(move) {
    // A move may have to wait for the solver, which a game's tray shows.
    const tray = this.querySelector(".tray");
    this.#moves = this.#moves
      .then(() => {
        tray?.setAttribute("aria-busy", "true");
        return move();
      })
      .catch((error) => error.message)
      .then((said) => {
        tray?.removeAttribute("aria-busy");
        if (said !== null) this.#say(said);
        this.show();
        saveProgress(location, { state: this.game.state, said: this.#said });
      });
  }

  /** @param {string} said */
  #say(said) {
    this.#said = said;
    this.says.textContent = said;
  }
}
