/** Marks the listed puzzles that have been started or finished in this browser. */

import "../confirm.js";
import { find, findAll } from "../dom.js";
import { progressAt } from "../games/progress.js";

function mark() {
  for (const item of findAll(document, ".puzzles li", HTMLElement)) {
    const state = progressAt(find(item, "a", HTMLAnchorElement)).read()?.state;
    const isStarted = Object.keys(state?.guesses ?? {}).length > 0;
    find(item, ".progress", HTMLElement).textContent =
      state?.outcome || (isStarted ? "started" : "");
  }
}

// Going back may bring this page out of the browser's memory, without loading it.
addEventListener("pageshow", mark);
addEventListener("storage", mark);
