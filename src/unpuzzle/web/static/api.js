/** Calls to the site's JSON routes. */

export const UNREACHABLE = "The server did not answer. Is unpuzzle still running?";

/** @param {string} message  As the server words it, for a terminal. */
export function sentence(message) {
  return `${message.charAt(0).toUpperCase()}${message.slice(1)}${/[.?]$/.test(message) ? "" : "."}`;
}

/** The server answered, and said no. */
export class Refused extends Error {
  /**
   * @param {string} cause
   * @param {number} status
   */
  constructor(cause, status) {
    super(sentence(cause));
    this.status = status;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]  Sent as JSON, unless it is a file.
 * @param {AbortSignal | null} [signal]  Closes the connection, which stops a search.
 * @returns {Promise<any>}
 */
export async function call(method, path, body, signal = null) {
  const file = body instanceof Blob ? body : null;
  const json = body === undefined || file ? null : JSON.stringify(body);
  const unreachable = () => {
    throw new Error(signal?.aborted ? "Stopped." : UNREACHABLE);
  };
  const response = await fetch(`/api/${path}`, {
    method,
    signal,
    body: file ?? json,
    headers: json ? { "Content-Type": "application/json" } : {},
    // This lets a save outlive its page, but browsers allow it only for small requests.
    keepalive: !signal && json !== null && json.length < 20_000,
  }).catch(unreachable);
  const text = await response.text().catch(unreachable);
  if (response.ok) return text ? JSON.parse(text) : null;
  const isJson = response.headers.get("Content-Type") === "application/json";
  throw new Refused(isJson ? JSON.parse(text).error : response.statusText, response.status);
}
