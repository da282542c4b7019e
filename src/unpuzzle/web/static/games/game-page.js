/** The page of a game in which whole words are guessed. */

import { find, make } from "../dom.js";
import { SavedPage } from "./saved-page.js";

/**
 * @typedef {import("./saved-page.js").Rules & {guess: (word: string) => string | Promise<string>}} Rules
 */

/**
 * @template {Rules} Game
 * @extends {SavedPage<Game>}
 */
export class GamePage extends SavedPage {
  field = find(this, "[name=guess]", HTMLInputElement);

  connectedCallback() {
    super.connectedCallback();
    find(this, ".guess", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
    // A button leaves the focus in the field, so that typing can go on after a hint.
    this.addEventListener("mousedown", (event) => {
      const isButton = event.target instanceof Element && event.target.closest("button");
      if (isButton && document.activeElement === this.field) event.preventDefault();
    });
    this.addEventListener("click", ({ target }) => {
      const letter = target instanceof HTMLElement && target.dataset.types;
      if (letter) this.field.value += letter;
    });
    if (matchMedia("(pointer: fine)").matches) this.field.focus({ preventScroll: true });
  }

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

  restart() {
    this.field.value = "";
    return super.restart();
  }
}

/**
 * @param {string} letter
 * @param {string} kind
 */
export function tile(letter, kind = "") {
  return make("span", { className: `tile ${kind}` }, letter.toUpperCase());
}

/**
 * A tile that types its letter into the guess.
 * @param {string} letter
 * @param {string} kind
 */
export function letterButton(letter, kind = "") {
  const button = make(
    "button",
    { type: "button", className: `tile ${kind}` },
    letter.toUpperCase(),
  );
  button.dataset.types = letter;
  return button;
}
