/** Some fields are about one puzzle alone, as a clue's lengths are. Another puzzle empties them. */

const LONGEST_RUN = 4;

/**
 * Whether a text has been replaced, and not mended. A mended slip leaves most of its short runs
 * of letters and digits as they were.
 * @param {string} before
 * @param {string} after
 */
export function isAnotherPuzzle(before, after) {
  const [old, now] = [before, after].map((text) =>
    text.toUpperCase().replace(/[^\p{L}\p{N}]/gu, ""),
  );
  // Letters may have been filled in anywhere, as they are in a pattern.
  const kept = now.split("").reduce((count, char) => count + Number(char === old[count]), 0);
  if (!old || (kept === old.length && now.length <= 4 * kept)) return false;
  const size = Math.min(Math.ceil(old.length / 4), LONGEST_RUN);
  const [oldRuns, runs] = [old, now].map(
    (text) => new Set(Array.from(text.slice(size - 1), (_, at) => text.slice(at, at + size))),
  );
  const shared = [...runs].filter((run) => oldRuns.has(run)).length;
  return 2 * shared < Math.min(oldRuns.size, runs.size || 1);
}

/**
 * What was typed since the last search is kept, since it may be meant for the new puzzle.
 * @param {HTMLFormElement} form
 * @param {string} puzzle  The name of the field that holds the puzzle.
 * @param {string[]} particulars  The names of those that go with it.
 * @param {() => void} onAnother
 */
export function forgetWithTheirPuzzle(form, puzzle, particulars, onAnother) {
  const field = (/** @type {string} */ name) =>
    /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  const asItStands = () => ({ text: field(puzzle).value, stale: new Set(particulars) });
  let solved = asItStands();
  form.addEventListener("submit", () => {
    solved = asItStands();
  });
  form.addEventListener("input", ({ target }) => {
    solved.stale.delete(/** @type {HTMLInputElement} */ (target).name);
    if (!isAnotherPuzzle(solved.text, field(puzzle).value)) return;
    for (const name of solved.stale) field(name).value = "";
    solved.text = "";
    onAnother();
  });
}
