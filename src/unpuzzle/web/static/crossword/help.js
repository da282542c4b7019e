/** The box that shows hints and explanations for the current clue, or for all of them. */

import { causeOf, FOR_A_PAGE, link, UNREACHABLE } from "../api.js";
import { find, make } from "../dom.js";
import { complaint } from "../search-form.js";
import { nameOf } from "./view.js";

/** @typedef {import("./game.js").Game} Game */

export class Help {
  #box;
  #game;
  #asking = new AbortController();
  /** @type {number | null} The light that the box is about; null if it is about them all. */
  #light = null;
  /** @type {Map<number, {had: number, of: number}>} How many of its hints each light has had. */
  #hints = new Map();
  #showsHint = false;

  /**
   * @param {HTMLElement} box
   * @param {Game} game
   */
  constructor(box, game) {
    this.#box = box;
    this.#game = game;
    box.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLElement && target.dataset.hint) this.hint();
    });
  }

  /** The next hint, or the last one again if it is no longer in view. */
  hint() {
    const light = this.#game.group[0];
    const { had, of } = this.#hints.get(light) ?? { had: 1, of: 1 };
    const isInView = !this.#box.hidden && this.#showsHint;
    this.#ask(light, Math.min(isInView ? had + 1 : had, of));
  }

  explain() {
    this.#ask(this.#game.group[0], null);
  }

  explainAll() {
    this.#ask(null, null);
  }

  /** Help with one clue is put away when another becomes current. */
  follow() {
    if (this.#light !== null && this.#light !== this.#game.group[0]) this.close();
  }

  close() {
    this.#asking.abort();
    this.#box.hidden = true;
  }

  /**
   * @param {number | null} light
   * @param {number | null} hint
   */
  async #ask(light, hint) {
    const game = this.#game;
    const { id, lights, has_solution } = game.puzzle;
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const cells = hint && has_solution ? [] : game.cellsIn(light === null ? "grid" : "word");
    const body = JSON.stringify({ light, hint, letters: cells.map((cell) => game.at(cell)) });
    const headers = { ...FOR_A_PAGE, "Content-Type": "application/json" };
    const reply = make("template");
    let last;
    this.#light = light;
    try {
      const address = link(`/crosswords/${id}/help`);
      const response = await fetch(address, { method: "POST", body, headers, signal });
      // The server's templates have escaped the clues.
      if (response.ok) reply.innerHTML = await response.text();
      else reply.content.append(complaint(causeOf(response, await response.text())));
      last = reply.content.querySelector("data")?.value;
      if (last && hint && light !== null) this.#hints.set(light, { had: hint, of: Number(last) });
      this.#showsHint = response.ok && hint !== null;
    } catch {
      reply.content.append(complaint(UNREACHABLE));
    }
    if (signal.aborted) return;
    const subject = light === null ? "Every clue" : nameOf(lights[light]);
    const count = last ? `${hint} of ${last}` : hint;
    this.#show(hint ? `Hint ${count} for ${subject}` : `${subject} explained`, reply.content);
  }

  /**
   * @param {string} title
   * @param {DocumentFragment} content
   */
  #show(title, content) {
    const heading = find(this.#box, "h2", HTMLElement);
    const outcome = find(this.#box, "[aria-live]", HTMLElement);
    const hadFocus = outcome.contains(document.activeElement);
    this.#box.hidden = false;
    heading.textContent = title;
    outcome.replaceChildren(content);
    if (hadFocus) (outcome.querySelector("button") ?? heading).focus({ preventScroll: true });
    this.#box.scrollTop = 0;
    const isTall = this.#box.offsetHeight > innerHeight;
    this.#box.scrollIntoView({ block: isTall ? "start" : "nearest" });
  }
}
