/** A game's progress is kept in the browser, under its link within the site. */

import { link as linkTo, ROOT } from "../api.js";
import { withStorage } from "../storage.js";

/** @typedef {{pathname: string, search: string}} Link */

/** @param {Link} link */
function keyOf({ pathname, search }) {
  return `game ${pathname.slice(ROOT.length)} ${new URLSearchParams(search).get("puzzle")}`;
}

/**
 * @param {Link} link
 * @returns {{state: any, said: string} | null | undefined}
 */
export function progressAt(link) {
  return withStorage((storage) => JSON.parse(storage.getItem(keyOf(link)) ?? "null"));
}

/**
 * The links to one game's puzzles that have progress.
 * @param {string} path  Within the site.
 * @returns {Link[]}
 */
export function linksWithProgress(path) {
  const pathname = linkTo(path);
  const start = keyOf({ pathname, search: "puzzle=" });
  return (withStorage((storage) => Object.keys(storage)) ?? [])
    .filter((key) => key.startsWith(start))
    .map((key) => ({ pathname, search: `?puzzle=${encodeURIComponent(key.slice(start.length))}` }));
}

/** @param {Link} link */
export function forgetProgress(link) {
  withStorage((storage) => storage.removeItem(keyOf(link)));
}

/**
 * @param {Link} link
 * @param {{state: object, said: string}} progress
 */
export function saveProgress(link, progress) {
  withStorage((storage) => storage.setItem(keyOf(link), JSON.stringify(progress)));
}
