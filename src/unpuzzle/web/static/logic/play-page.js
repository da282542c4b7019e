/** What the logic games' pages share: the clues, the hints, and the way to the server. */

import { call } from "../api.js";
import { find, findAll } from "../dom.js";
import { SavedPage } from "../games/saved-page.js";

let asking = new AbortController();

/**
 * @param {import("./game.js").Puzzle} puzzle
 * @returns {import("./game.js").Helper}
 */
export function helperFor({ text }) {
  /** @type {(route: string, fields: object) => Promise<any>} */
  const ask = (route, fields) => {
    asking = new AbortController();
    return call("POST", `logic/${route}`, { text, ...fields }, asking.signal);
  };
  return {
    hint: (marks, full) => ask("hint", { marks, full }),
    check: async (rows) => (await ask("check", { rows })).solved,
    async solution() {
      const { status, results } = await ask("solve", { limit: 1, time_limit: 30 });
      if (status === "unique") return results[0].rows;
      if (!status) throw new Error("The solution was not found in the time.");
      throw new Error(`As it was read, this has ${results.length ? "several solutions" : "none"}.`);
    },
  };
}

/**
 * @template {import("./game.js").LogicGame} Game
 * @extends {SavedPage<Game>}
 */
export class PlayPage extends SavedPage {
  scroller = find(this, ".scroller", HTMLElement);
  #tray = find(this, ".tray", HTMLElement);
  #clues = findAll(this, ".clues li", HTMLElement);

  connectedCallback() {
    super.connectedCallback();
    for (const [at, clue] of this.#clues.entries()) {
      clue.addEventListener("change", () => this.move(() => this.game.strike(at + 1)));
    }
    addEventListener("keydown", (event) => {
      const { key, ctrlKey, metaKey, shiftKey } = event;
      if (key.toLowerCase() !== "z" || !(ctrlKey || metaKey) || shiftKey) return;
      event.preventDefault();
      this.act("undo");
    });
  }

  /** @param {string} action */
  async act(action) {
    if (action === "print") print();
    else if (action === "stop") asking.abort();
    else if (action === "undo") this.move(() => this.game.undo());
    else await super.act(action);
  }

  show() {
    const { state, nextHint } = this.game;
    this.classList.toggle("solved", state.outcome === "solved");
    this.querySelector("[data-do=hint]")?.replaceChildren(nextHint);
    for (const [at, clue] of this.#clues.entries()) {
      find(clue, "input", HTMLInputElement).checked = state.struck.includes(at + 1);
      const isNews = !clue.matches(".hinted") && state.hint?.clues[0] === at + 1;
      clue.classList.toggle("hinted", state.hint?.clues.includes(at + 1) ?? false);
      // Beside the grid, the clues scroll by themselves.
      if (isNews) clue.closest(".clue-list")?.scrollTo({ top: clue.offsetTop - 120 });
    }
  }

  /** @param {HTMLElement} element  Scrolled clear of the tray, which floats over the page. */
  bringIntoView(element) {
    element.style.scrollMarginBottom = `${this.#tray.offsetHeight}px`;
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

/** @type {Record<string, [down: number, across: number]>} */
export const ARROWS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
