/** Paths on a board. <traced-words> draws that of whichever word is chosen. */

import { find, findAll } from "../dom.js";

/** @typedef {[row: number, column: number]} Place */

/**
 * @param {ParentNode} root  Holds the board.
 * @param {Place[]} path
 */
export function drawPath(root, path) {
  const points = path.map(([row, column]) => [10 * column + 5, 10 * row + 5]);
  find(root, "polyline", SVGElement).setAttribute("points", points.join(" "));
  const start = find(root, "circle", SVGElement);
  const [x, y] = points[0] ?? [0, 0];
  for (const [name, value] of Object.entries({ cx: x, cy: y, r: path.length ? 3.8 : 0 })) {
    start.setAttribute(name, `${value}`);
  }
}

/** @param {HTMLElement} root  Holds a board, and buttons that have a `data-path`. */
export function showChosenPaths(root) {
  for (const kind of ["click", "focusin"]) {
    root.addEventListener(kind, ({ target }) => {
      const word = target instanceof Element && target.closest("[data-path]");
      if (word instanceof HTMLElement) choose(root, word);
    });
  }
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} word
 */
function choose(root, word) {
  for (const other of findAll(root, "[data-path][aria-pressed]", HTMLElement)) {
    other.ariaPressed = null;
  }
  word.ariaPressed = "true";
  drawPath(root, JSON.parse(word.dataset.path ?? "[]"));
}

customElements.define(
  "traced-words",
  class extends HTMLElement {
    connectedCallback() {
      showChosenPaths(this);
      choose(this, find(this, "[data-path]", HTMLElement));
    }
  },
);
