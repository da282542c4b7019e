/** Where the site lives, and the way to tell its pages what the worker is doing. */

export const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Nothing, or a sub-path such as `/puzzles`. */
export const ROOT = new URL(worker.registration.scope).pathname.slice(0, -1);

/** Two copies of the site on one host keep their things apart. */
export const OWN = `unpuzzle ${ROOT}/`;

/** Something that the user can be told of as it is. */
export class Trouble extends Error {
  name = "Trouble";
}

const state = { version: BUILD.version, text: "", isReady: false, hasData: false };

/** @param {object} message */
export async function tellPages(message) {
  for (const page of await worker.clients.matchAll()) page.postMessage(message);
}

/** @param {Partial<typeof state>} changes */
export function announce(changes = {}) {
  return tellPages(Object.assign(state, changes));
}

export function isReady() {
  return state.isReady;
}
