/** Starts Python, and passes requests to `unpuzzle.web.browser.host`. */

import { loadPyodide } from "pyodide-loader";
import createPyodideModule from "pyodide-module";
import { Disk, HOME } from "./disk.js";
import { filesIn, part, release } from "./parts.js";
import { announce, ROOT, Trouble } from "./site.js";

const RELAY_MILLISECONDS = 15_000;
const RUNTIME = `${location.origin}${ROOT}/runtime/`;
const NO_BODY = [204, 205, 304];

const fromElsewhere = fetch.bind(self);
/** @type {Promise<{host: any, disk: Disk}> | null} */
let running = null;
/** @type {ReturnType<typeof read> | null} */
let reading = null;
let answering = 0;
let tidying = Promise.resolve();

export function python() {
  running ??= start().catch((error) => {
    running = null;
    const cause = error instanceof Trouble ? error.message : `${error}`;
    announce({ text: `unpuzzle could not start: ${cause}.` });
    throw error;
  });
  return running;
}

/** Reading Python's files need not wait until a page has loaded, as running them must. */
export function readAhead() {
  if (running || reading) return;
  reading = read();
  reading.catch(() => {
    reading = null;
  });
}

function read() {
  const library = part("stdlib").then((found) => found.arrayBuffer());
  return Promise.all([part("wasm"), library, part("python").then(filesIn)]);
}

async function start() {
  announce({ text: "Starting…", isReady: false });
  const [wasm, stdlib, files] = await (reading ?? read());
  reading = null;
  announce({ text: "Starting…" });
  // Pyodide can only be told where to fetch these from.
  globalThis.fetch = async (address) =>
    `${address}`.endsWith(".wasm") ? wasm : new Response(stdlib);
  const pyodide = await loadPyodide({
    indexURL: RUNTIME,
    createPyodideModule,
    lockFileContents: BUILD.lock,
    env: { UNPUZZLE_HOME: HOME, PYTHONDONTWRITEBYTECODE: "1", PYDANTIC_DISABLE_PLUGINS: "1" },
    stderr: console.warn,
  });
  release(stdlib);
  const disk = new Disk(pyodide.FS);
  for (const [path, bytes] of files) disk.write(path, bytes);
  await disk.open();
  const outside = {
    isAbsent: (/** @type {string} */ path) => disk.isAbsent(path),
    bring: (/** @type {string} */ path) => disk.bring(path),
    store: () => disk.store(),
    undo: () => disk.undo(),
    relay,
    breathe,
  };
  pyodide.pyimport("gc").disable();
  const { Host } = pyodide.pyimport("unpuzzle.web.browser.host");
  const host = Host(outside, ROOT, BUILD.version, BUILD.relay);
  announce({ text: "", isReady: true, hasData: disk.hasData });
  return { host, disk };
}

/** Lets waiting messages and requests in. A timer would add milliseconds. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve(null);
    };
    port2.postMessage(null);
  });
}

/** @param {string} address  A status of 0 means that there was no answer. */
async function relay(address) {
  try {
    const response = await fromElsewhere(BUILD.relay + encodeURIComponent(address), {
      credentials: "omit",
      signal: AbortSignal.timeout(RELAY_MILLISECONDS),
    });
    return { status: response.status, body: await response.arrayBuffer() };
  } catch {
    return { status: 0, body: new ArrayBuffer(0) };
  }
}

/**
 * @param {Request} request
 * @param {Promise<unknown>} abandoned
 * @param {(response: Response) => void} respond  Called as soon as the reply starts.
 */
export async function answer(request, abandoned, respond) {
  const body = await request.arrayBuffer();
  const { host, disk } = await python();
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  const exchange = {
    ...{ method: request.method, url: request.url, body, abandoned },
    // The browser has seen to it that the request is this site's own.
    headers: [...request.headers].filter(([name]) => !/^(origin|sec-)/.test(name)),
    start: (/** @type {number} */ status, /** @type {string} */ lines) => {
      const headers = new Headers();
      for (const [, name, value] of lines.matchAll(/^(.+?): (.*)$/gm)) headers.append(name, value);
      const onward = headers.get("Location");
      if (onward) respond(Response.redirect(new URL(onward, request.url), status));
      else respond(new Response(NO_BODY.includes(status) ? null : readable, { status, headers }));
    },
    send: (/** @type {any} */ bytes) => void writer.write(bytes.toJs()).catch(() => {}),
  };
  answering++;
  try {
    await host.answer(exchange);
  } catch (error) {
    // After a fault in Pyodide itself, only a fresh start helps.
    if (error instanceof Error && "pyodide_fatal_error" in error) running = null;
    throw error;
  } finally {
    writer.close().catch(() => {});
    if (!--answering) announce({ text: "" });
  }
  tidying = tidying.then(() => disk.tidy()).catch(console.warn);
  await tidying;
}
