/** What every game's page shares: moves made in order, and progress that survives a reload. */

import { UNREACHABLE, whenBack } from "../api.js";
import { confirmed } from "../confirm.js";
import { find } from "../dom.js";
import { progressAt } from "./progress.js";

const PATIENCE_MILLISECONDS = 300;

/**
 * A game knows no DOM. Each move returns what to tell the player, and `state` is all that is saved.
 * @typedef {object} Rules
 * @property {object} state
 * @property {() => string | Promise<string>} hint
 * @property {() => string | Promise<string>} reveal
 * @property {() => Promise<string | null>} [resume]  Finishes what the server left unanswered.
 */

/** @template {Rules} Game */
export class SavedPage extends HTMLElement {
  puzzle = JSON.parse(find(this, "script", HTMLScriptElement).text);
  says = find(this, ".says", HTMLElement);
  #said = "";
  #moves = Promise.resolve();
  #create;
  #saved = progressAt(location);
  /** @type {Game} */
  game;

  /** @param {(puzzle: any) => Game} create */
  constructor(create) {
    super();
    this.#create = create;
    this.game = create(this.puzzle);
  }

  connectedCallback() {
    this.#load();
    if (this.#saved.read()?.said === UNREACHABLE) this.#resume();
    this.#saved.follow(() => {
      this.#moves = this.#moves.then(() => this.#catchUp());
    });
    this.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLElement && target.dataset.do) this.act(target.dataset.do);
    });
  }

  #load() {
    const saved = this.#saved.read();
    this.game = this.#create(this.puzzle);
    Object.assign(this.game.state, saved?.state);
    this.#say(saved?.said === UNREACHABLE ? "" : (saved?.said ?? ""));
    this.loaded();
    this.show();
  }

  #catchUp() {
    if (this.#saved.isStale) this.#load();
  }

  #resume() {
    this.move(async () => {
      const said = (await this.game.resume?.()) ?? null;
      return said ?? (this.#said === UNREACHABLE ? "" : null);
    });
  }

  /** Called when the game has been replaced by the one that was saved. */
  loaded() {}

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
    this.#moves = this.#moves.then(async () => {
      this.#catchUp();
      tray?.setAttribute("aria-busy", "true");
      const making = (async () => move())().catch((error) => error.message);
      // The page may be left before the server answers, and is then resumed.
      const slow = setTimeout(() => {
        this.show();
        if (!this.#saved.isStale) this.#save(UNREACHABLE);
      }, PATIENCE_MILLISECONDS);
      const said = await making;
      clearTimeout(slow);
      tray?.removeAttribute("aria-busy");
      if (this.#saved.isStale) {
        this.#load();
        return this.#say("This puzzle was changed in another tab meanwhile. Try that again.");
      }
      if (said !== null) this.#say(said);
      this.show();
      this.#save(this.#said);
      if (said === UNREACHABLE) whenBack().then(() => this.#resume());
    });
  }

  /** @param {string} said */
  #save(said) {
    this.#saved.keep({ state: this.game.state, said });
  }

  /** @param {string} said */
  #say(said) {
    this.#said = said;
    this.says.textContent = said;
  }
}
