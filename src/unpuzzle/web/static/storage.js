/**
 * The browser's storage may be full or turned off, and every page must work without it.
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | undefined}
 */
export function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
