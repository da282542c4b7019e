/** Calls to the site's JSON routes. */

export const UNREACHABLE = "The server did not answer. Is unpuzzle still running?";

/** The server answered, and said no. */
export class Refused extends Error {
  /**
   * @param {string} cause
   * @param {number} status
   */
  constructor(cause, status) {
    super(`${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`);
    this.status = status;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export async function call(method, path, body) {
  const json = body === undefined ? null : JSON.stringify(body);
  const unreachable = () => {
    throw new Error(UNREACHABLE);
  };
  const response = await fetch(`/api/${path}`, {
    method,
    body: json,
    headers: json ? { "Content-Type": "application/json" } : {},
    // This lets a save outlive its page, but browsers allow it only for small requests.
    keepalive: json !== null && json.length < 20_000,
  }).catch(unreachable);
  const text = await response.text().catch(unreachable);
  if (response.ok) return text ? JSON.parse(text) : null;
  const isJson = response.headers.get("Content-Type") === "application/json";
  throw new Refused(isJson ? JSON.parse(text).error : response.statusText, response.status);
}
