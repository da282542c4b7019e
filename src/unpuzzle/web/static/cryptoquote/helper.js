/** Asks the server for hints. */

import { call } from "../api.js";

const MOST_WORDS = 30;

/** @param {import("./game.js").Key} key */
function written(key) {
  return Object.entries(key)
    .map((pair) => pair.join("="))
    .join(",");
}

/**
 * @param {import("./game.js").Puzzle} puzzle
 * @returns {import("./game.js").Helper}
 */
export function helperFor({ coded, clue, seal }) {
  const linked = { puzzle: coded, clue: written(clue), seal };
  return {
    check: (guesses) => call("POST", "cryptoquote/check", { ...linked, guesses }),
    reveal: (letters) => call("POST", "cryptoquote/reveal", { ...linked, letters }),
    async decode(cipher, known) {
      const query = {
        cipher,
        known: written(known),
        leave_out: "offensive",
        limit: `${MOST_WORDS}`,
      };
      /** @type {{results: {text: string}[]}} */
      const { results } = await call("GET", `decode?${new URLSearchParams(query)}`);
      return [...new Set(results.map(({ text }) => text.toUpperCase()))];
    },
  };
}
