/** Chooses the largest type in which the clues fit on one page, below the grid. See print.css. */

// What A4 and Letter have in common, within the margins and less the title and the copyright.
const WIDTH_MM = 186;
const HEIGHT_MM = 236;
const GRID_MM = 115;
const MM_PER_POINT = 25.4 / 72;
const COLUMN_EMS = 18.2;
const LINE_EMS = 1.15;
// Wider than most letters are, to allow for ragged line ends.
const LETTER_EMS = 0.5;

/**
 * @param {string[]} clues
 * @param {string} instructions
 * @returns {number} In points.
 */
export function printSize(clues, instructions) {
  for (let points = 10.5; ; points -= 0.25) {
    const em = points * MM_PER_POINT;
    const columns = Math.floor((WIDTH_MM / em + 1.2) / COLUMN_EMS);
    const lines = (/** @type {string} */ text, /** @type {number} */ ems) =>
      Math.max(1, Math.ceil((text.length * LETTER_EMS) / ems));
    const clueEms = clues.map((clue) => lines(clue, WIDTH_MM / em / columns - 3) * LINE_EMS + 0.2);
    const above = instructions.split("\n").map((line) => lines(line, WIDTH_MM / em) * 1.45);
    // A column may end short by a clue, since none is split.
    const ems = sum(above) + (sum(clueEms) + 4) / columns + 2 * LINE_EMS;
    if (GRID_MM + ems * em <= HEIGHT_MM || points <= 4) return points;
  }
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, each) => total + each, 0);
}
