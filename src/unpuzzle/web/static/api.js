/** Calls to the site's JSON routes. */

export const IS_STATIC = Boolean(document.querySelector("meta[name=edition]"));

export const UNREACHABLE = IS_STATIC
  ? "unpuzzle did not answer. Try again, or reload the page."
  : "The server did not answer. Is unpuzzle still running?";

const ASK_MILLISECONDS = 2000;

/** Where the site lives: nothing, or a sub-path such as `/puzzles`. */
export const ROOT = new URL("..", import.meta.url).pathname.slice(0, -1);

/** With this, a refusal is worded for a person, and not for a program. */
export const FOR_A_PAGE = { "X-For-A-Page": "1" };

/** @param {string} path  One of the site's own, such as `/rack`. */
export function link(path) {
  return `${ROOT}${path}`;
}

/** @param {string} message  As the server words it, for a terminal. */
export function sentence(message) {
  return `${message.charAt(0).toUpperCase()}${message.slice(1)}${/[.?]$/.test(message) ? "" : "."}`;
}

/** @type {Promise<void> | null} */
let waiting = null;
let answered = () => {};

/** After the server did not answer, this waits until it does. */
export function whenBack() {
  waiting ??= new Promise((resolve) => {
    const asking = setInterval(() => call("GET", "status").catch(() => {}), ASK_MILLISECONDS);
    answered = () => {
      clearInterval(asking);
      waiting = null;
      resolve();
    };
  });
  return waiting;
}

/**
 * "The server did not answer" is taken down once it has.
 * @param {Element} place
 * @param {string} message
 */
export function showError(place, message) {
  place.textContent = message;
  if (message !== UNREACHABLE) return;
  whenBack().then(() => {
    if (place.textContent === message)
      place.textContent = `${IS_STATIC ? "unpuzzle" : "The server"} is back. Try again.`;
  });
}

/**
 * Why a request for part of a page was refused.
 * @param {Response} response
 * @param {string} text  Its body.
 */
export function causeOf(response, text) {
  const isJson = response.headers.get("Content-Type") === "application/json";
  return isJson ? sentence(JSON.parse(text).error) : `The server refused: ${response.statusText}.`;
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
  const response = await fetch(link(`/api/${path}`), {
    method,
    signal,
    body: file ?? json,
    headers: { ...FOR_A_PAGE, ...(json && { "Content-Type": "application/json" }) },
    // This lets a save outlive its page, but browsers allow it only for small requests.
    keepalive: (!signal || method === "PATCH") && json !== null && json.length < 20_000,
  }).catch(unreachable);
  const text = await response.text().catch(unreachable);
  answered();
  if (response.ok) return text ? JSON.parse(text) : null;
  const isJson = response.headers.get("Content-Type") === "application/json";
  throw new Refused(isJson ? JSON.parse(text).error : response.statusText, response.status);
}
