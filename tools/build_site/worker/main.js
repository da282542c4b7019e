/**
 * The static site's service worker. It stands where the server would, so every page and script is
 * the same as on the local site, and all tabs share one Python and one copy of the user's data.
 */

import { forgetOtherVersions, isKept, part, wereInUse } from "./parts.js";
import { answer, python, readAhead } from "./python.js";
import { fromShell } from "./shell.js";
import { announce, isReady, ROOT, Trouble, worker } from "./site.js";

const FAULT = "something went wrong inside unpuzzle";
const FOREIGN = "requests from another site's pages are refused";

/** @type {Map<string, (value: null) => void>} How to give up each request that is under way. */
const underWay = new Map();

worker.addEventListener("install", (event) => {
  const fetching = wereInUse().then((names) => Promise.all(["shell", ...names].map(part)));
  event.waitUntil(fetching);
});

// An update waits until the old version's pages have closed, or have asked for it.
worker.addEventListener("activate", (event) => {
  event.waitUntil(forgetOtherVersions().then(() => worker.clients.claim()));
});

worker.addEventListener("message", (event) => {
  const { start, abandon, claim, takeOver } = event.data;
  if (abandon) underWay.get(abandon)?.(null);
  if (claim) event.waitUntil(worker.clients.claim());
  if (takeOver) event.waitUntil(worker.skipWaiting());
  if (start) event.waitUntil(Promise.allSettled([python(), announce()]));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== location.origin || !pathname.startsWith(`${ROOT}/`)) return;
  const path = pathname.slice(ROOT.length);
  event.respondWith(respond(event, path).catch((error) => refusal(event.request, error)));
});

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function respond(event, path) {
  const { method, mode, referrer, url } = event.request;
  const isPage = mode === "navigate";
  // Another site's form can be aimed here.
  if (isPage && method !== "GET" && !referrer.startsWith(`${location.origin}/`)) {
    throw new Trouble(FOREIGN);
  }
  if (path === "/everything") return fetchEverything();
  const plain = path.replace(/(\/index)?\.html$|\/$/, "") || "/";
  if (isPage && plain !== path) {
    return Response.redirect(Object.assign(new URL(url), { pathname: ROOT + plain }));
  }
  const file = method === "GET" ? await fromShell(path) : null;
  if (file) return file;
  if (isPage && method === "GET" && !isReady() && !path.startsWith("/api/")) {
    readAhead();
    const made = new URL(url).search ? null : await fromShell(`/pages${path}.html`);
    return made ?? (await fromShell("/starting.html")) ?? Response.error();
  }
  return fromPython(event);
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
function fromPython(event) {
  const id = event.request.headers.get("X-Request") ?? crypto.randomUUID();
  const abandoned = new Promise((resolve) => underWay.set(id, resolve));
  return new Promise((resolve, reject) => {
    const answering = answer(event.request, abandoned, resolve).catch(reject);
    event.waitUntil(
      answering.finally(() => {
        underWay.get(id)?.(null);
        underWay.delete(id);
      }),
    );
  });
}

async function fetchEverything() {
  const names = Object.keys(BUILD.parts);
  await Promise.all(names.map(part)).finally(() => announce({ text: "" }));
  if ((await Promise.all(names.map(isKept))).every(Boolean)) return new Response();
  throw new Trouble("this browser has no room to keep it all");
}

/**
 * @param {Request} request
 * @param {Error} error  Perhaps a Trouble that has passed through Python.
 */
async function refusal(request, error) {
  const known =
    error instanceof Trouble ? error.message : /Trouble: (.*)\s*$/.exec(error.message)?.[1];
  if (!known) console.error(error);
  const [cause, status] = known ? [known, 503] : [FAULT, 500];
  const CAUSE = cause[0].toUpperCase() + cause.slice(1);
  const page = request.mode === "navigate" && (await fromShell("/refusal.html", { CAUSE }, status));
  return page || Response.json({ error: cause }, { status });
}
