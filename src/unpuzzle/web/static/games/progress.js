/** A game's progress is kept in the browser, under its link within the site. */

import { link as linkTo, ROOT } from "../api.js";
import { Saved, savedKeys } from "../saving.js";

/** @typedef {{pathname: string, search: string}} Link */

/** @param {Link} link */
function keyOf({ pathname, search }) {
  return `game ${pathname.slice(ROOT.length)} ${new URLSearchParams(search).get("puzzle")}`;
}

/** @param {Link} link  Its record has the game's `state`, what was last `said`, and the `time`. */
export function progressAt(link) {
  return new Saved(keyOf(link));
}

/**
 * The links to one game's puzzles that have progress.
 * @param {string} path  Within the site.
 * @returns {Link[]}
 */
export function linksWithProgress(path) {
  const pathname = linkTo(path);
  const start = keyOf({ pathname, search: "puzzle=" });
  return savedKeys(start).map((key) => ({
    pathname,
    search: `?puzzle=${encodeURIComponent(key.slice(start.length))}`,
  }));
}
