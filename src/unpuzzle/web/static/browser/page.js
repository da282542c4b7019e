/**
 * On the static site, a service worker is the server. This starts it, holds requests back until it
 * is in charge, tells it of those that are given up, and shows what it is doing.
 *
 * A page that was made beforehand has `data-made` on its body. It stands in for the true one.
 */

import { link, ROOT } from "../api.js";
import { find, findAll, make } from "../dom.js";

/** A browser stops a worker that has heard nothing for half a minute. */
const HEARTBEAT_MILLISECONDS = 12_000;
const UNSUPPORTED =
  "This browser cannot run unpuzzle here. It needs an https address, and perhaps a window that is not private.";

const version = find(document, "meta[name=edition]", HTMLMetaElement).content;
const mark = make("p", { className: "edition-mark", role: "status" });
const workers = navigator.serviceWorker;
const { made } = document.body.dataset;
const isStandIn = document.body.matches(".starting") || (made !== undefined && !!location.search);
let isTouched = location.hash !== "";
let isLeaving = false;
/** @type {ServiceWorker | null} */
let update = null;

/** Links from the host are relative, and would go astray when the address changes. */
function anchorLinks() {
  for (const name of ["href", "action", "formaction"]) {
    for (const element of findAll(document, `[${name}^="."]:not([rel=stylesheet])`, HTMLElement)) {
      const { pathname, search, hash } = new URL(element.getAttribute(name) ?? "", location.href);
      element.setAttribute(name, pathname + search + hash);
    }
  }
  const path = location.pathname.slice(ROOT.length).replace(/(\/index)?\.html$|\/$/, "") || "/";
  history.replaceState(history.state, "", link(path) + location.search + location.hash);
}

/** @param {object} message */
function tell(message) {
  workers.controller?.postMessage(message);
}

async function takeControl() {
  const registering = workers.register(link("/sw.js"), { scope: link("/") });
  if (workers.controller) {
    registering.then(watchForUpdates, () => {});
    return;
  }
  const change = new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  const registration = await registering;
  watchForUpdates(registration);
  // After a forced reload, the worker is running but has not been given this page.
  registration.active?.postMessage({ claim: true });
  const { installing } = registration;
  await new Promise((resolve, reject) => {
    change.then(resolve);
    installing?.addEventListener("statechange", () => installing.state === "redundant" && reject());
  });
}

/** @param {ServiceWorkerRegistration} registration */
function watchForUpdates(registration) {
  const look = () => {
    update = registration.active && registration.waiting;
    if (update && !mark.textContent) say("");
  };
  const follow = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", follow);
  follow();
  look();
}

/** @param {string} text */
function say(text) {
  if (text || !update) return mark.replaceChildren(...[text].filter(Boolean));
  const restart = make("button", { type: "button" }, "Restart");
  restart.addEventListener("click", () => update?.postMessage({ takeOver: true }));
  mark.replaceChildren("A new version is ready. ", restart);
}

function touch() {
  isTouched = true;
}

function reload() {
  if (!isLeaving) location.reload();
  isLeaving = true;
}

/** @param {{version: string, text: string, isReady: boolean, hasData: boolean}} state */
function onState(state) {
  say(state.text);
  if (state.version !== version) reload();
  // A page that was made beforehand knows nothing of the user's crosswords and lists.
  const isStale = made !== undefined && state.hasData && !isTouched;
  if (state.isReady && (isStandIn || isStale)) reload();
  if (state.isReady) touch();
}

/** @param {Promise<void>} inCharge */
function holdRequests(inCharge) {
  const send = fetch;
  globalThis.fetch = async (address, options = {}) => {
    await inCharge;
    const id = crypto.randomUUID();
    options.signal?.addEventListener("abort", () => tell({ abandon: id }));
    const headers = new Headers(options.headers);
    headers.set("X-Request", id);
    // A request that outlives its page would go to the host, in some browsers.
    return send(address, { ...options, headers, keepalive: false });
  };
  addEventListener("submit", async (event) => {
    const { target, submitter } = event;
    if (workers.controller || event.defaultPrevented || !(target instanceof HTMLFormElement))
      return;
    if (target.method === "dialog") return;
    event.preventDefault();
    await inCharge;
    target.requestSubmit(submitter);
  });
}

async function fetchEverything() {
  const says = find(document, "[data-fetched]", HTMLElement);
  says.textContent = "Fetching…";
  navigator.storage?.persist?.();
  const reply = await fetch(link("/everything"), { method: "POST" });
  says.textContent = reply.ok ? "Every tool now works offline." : (await reply.json()).error;
}

document.body.append(mark);
anchorLinks();
if (isStandIn) find(document, "main", HTMLElement).inert = true;
if (workers) {
  for (const kind of ["click", "keydown", "input"]) {
    addEventListener(kind, touch, { capture: true });
  }
  workers.addEventListener("message", ({ data }) => {
    // Asking may bring up a question, so it waits until there is something to keep.
    if (data.stored) navigator.storage?.persist?.();
    else onState(data);
  });
  workers.startMessages();
  workers.addEventListener("controllerchange", () => tell({ start: true }));
  if (!workers.controller) say("Getting ready…");
  const inCharge = takeControl();
  holdRequests(inCharge);
  inCharge.catch(() => say(UNSUPPORTED));
  const beat = () => document.hidden || tell({ start: true });
  setInterval(beat, HEARTBEAT_MILLISECONDS);
  document.addEventListener("visibilitychange", beat);
  // Starting keeps the worker busy, so the page's own files come first.
  if (document.readyState === "complete") tell({ start: true });
  else addEventListener("load", () => tell({ start: true }));
  document.querySelector("[data-fetch-everything]")?.addEventListener("click", fetchEverything);
} else say(UNSUPPORTED);
