/**
 * <circled-scrambles> gives each scramble a field and a row of squares to tap. It keeps the form's
 * own field up to date, which has them all as text: `RFOLO:1,4 TEAHW:2`.
 */

import { find, findAll, make } from "../dom.js";
import { isAnotherPuzzle } from "../particulars.js";

const USUAL_ROWS = 4;
const MOST_ROWS = 12;
const SCRAMBLE = /(\p{L}+)(?:\s*(?:[:(]\s*)?(\d+(?:[\s,]+\d+)*))?/gu;

/** @param {string} text */
function lettersOf(text) {
  return text.normalize("NFC").match(/\p{L}/gu) ?? [];
}

class CircledScrambles extends HTMLElement {
  #whole = find(this, "input", HTMLInputElement);
  #rows = make("div");
  #count = make("p", { className: "note", role: "status" });
  #another = make("button", { type: "button" }, "Another scramble");

  connectedCallback() {
    this.#whole.type = "hidden";
    this.replaceChildren(this.#whole, this.#rows, make("p", {}, this.#another), this.#count);
    this.#spread(this.#whole.value);
    while (this.#rows.children.length < USUAL_ROWS) this.#addRow();
    this.#another.addEventListener("click", () => this.#addRow().focus());
    this.#gather();
    const first = find(this.#rows, "input", HTMLInputElement);
    if (!first.value && matchMedia("(pointer: fine)").matches) first.focus();
  }

  /** @param {string} text */
  #spread(text) {
    for (const [, letters, places = ""] of text.matchAll(SCRAMBLE)) {
      const numbers = places.match(letters.length < 10 ? /\d/g : /\d+/g) ?? [];
      this.#addRow(letters, numbers.map(Number));
    }
  }

  /** @param {number[]} circled */
  #addRow(letters = "", circled = []) {
    const name = `Scramble ${this.#rows.children.length + 1}`;
    const field = make("input", { value: letters, autocomplete: "off", spellcheck: false });
    field.setAttribute("autocorrect", "off");
    const squares = make("div", { className: "squares", role: "group" });
    squares.ariaLabel = `The circles of ${name.toLowerCase()}`;
    const draw = () => {
      const size = Math.min(lettersOf(field.value).length, 100);
      while (squares.children.length > size) squares.lastElementChild?.remove();
      while (squares.children.length < size) squares.append(this.#square(squares, circled));
      circled = [];
    };
    field.addEventListener("input", () => {
      // Circles belong to the scramble that they were put on.
      if (isAnotherPuzzle(letters, field.value)) squares.replaceChildren();
      letters = field.value;
      draw();
      this.#gather();
    });
    draw();
    const label = make("label", { className: "field" }, name, field);
    this.#rows.append(make("div", { className: "row scramble" }, label, squares));
    this.#another.hidden = this.#rows.children.length >= MOST_ROWS;
    return field;
  }

  /**
   * @param {HTMLElement} squares
   * @param {number[]} circled
   */
  #square(squares, circled) {
    const place = squares.children.length + 1;
    const square = make("button", { type: "button" }, `${place}`);
    square.ariaPressed = `${circled.includes(place)}`;
    square.addEventListener("click", () => {
      square.ariaPressed = `${square.ariaPressed !== "true"}`;
      this.#gather();
    });
    return square;
  }

  #gather() {
    const scrambles = findAll(this, ".scramble", HTMLElement).map((row) => {
      const letters = lettersOf(find(row, "input", HTMLInputElement).value).join("");
      const circled = findAll(row, "[aria-pressed=true]", HTMLElement);
      const places = circled.map((square) => square.textContent).join(",");
      return places ? `${letters}:${places}` : letters;
    });
    this.#whole.value = scrambles.filter(Boolean).join(" ");
    const circles = this.querySelectorAll("[aria-pressed=true]").length;
    this.#count.textContent = circles ? `${circles} circled.` : "";
  }
}

customElements.define("circled-scrambles", CircledScrambles);
