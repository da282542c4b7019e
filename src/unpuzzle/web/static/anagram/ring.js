/** Letters in a ring, as solvers write them in the margin. */

import { draw, make } from "../dom.js";

/**
 * @param {string[]} letters
 * @param {string[]} known  The answer so far, with an underscore for each gap.
 */
export function ring(letters, known) {
  const radius = Math.max(58, letters.length * 5);
  const reach = radius + 20;
  const drawing = draw(
    "svg",
    { viewBox: `${-reach} ${-reach} ${2 * reach} ${2 * reach}`, "aria-hidden": "true" },
    ...letters.map((letter, at) => {
      const angle = (2 * Math.PI * at) / letters.length;
      return draw("text", { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) }, letter);
    }),
  );
  const spoken = make("p", { className: "unseen" }, letters.join(", "));
  spoken.dataset.summary = "";
  return make("div", { className: "ring" }, drawing, make("p", {}, known.join(" ")), spoken);
}
