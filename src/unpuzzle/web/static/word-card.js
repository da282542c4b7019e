/** Anything with a `data-card` opens that word's card beside itself. */

import { link, UNREACHABLE } from "./api.js";
import { make } from "./dom.js";

const MARGIN = 8;

const card = make("div", { className: "word-card", popover: "auto", role: "dialog", tabIndex: -1 });
let fetching = new AbortController();

/** @param {string} word */
export function withCard(word) {
  const shown = make("a", { href: link(`/related?${new URLSearchParams({ word })}`) }, word);
  shown.dataset.card = word;
  return shown;
}

/**
 * @param {HTMLElement} opener  A word within the card only changes what the card shows.
 * @param {string} word
 */
export async function showCard(opener, word) {
  fetching.abort();
  fetching = new AbortController();
  const { signal } = fetching;
  const reply = await fetch(link(`/related/card?${new URLSearchParams({ word })}`), { signal })
    .then(async (response) => (response.ok ? await response.text() : ""))
    .catch(() => null);
  if (signal.aborted || !opener.isConnected) return;
  const isNew = !card.contains(opener);
  // The server's template has escaped the word.
  if (reply) card.innerHTML = reply;
  else card.replaceChildren(reply === null ? UNREACHABLE : "This cannot be looked up.");
  const close = make("button", { type: "button", ariaLabel: "Close" }, "×");
  close.addEventListener("click", () => card.hidePopover());
  card.append(close);
  card.ariaLabel = word;
  if (isNew) place(opener);
  card.focus({ preventScroll: true });
  card.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLElement} opener */
function place(opener) {
  document.body.append(card);
  // Closing the card gives the focus back to whatever had it.
  opener.focus({ preventScroll: true });
  card.showPopover();
  const { left, bottom } = opener.getBoundingClientRect();
  const furthest = document.documentElement.clientWidth - card.offsetWidth - MARGIN;
  card.style.left = `${scrollX + Math.max(MARGIN, Math.min(left, furthest))}px`;
  card.style.top = `${scrollY + bottom + MARGIN / 2}px`;
}

addEventListener("click", (event) => {
  const opener = event.target instanceof Element && event.target.closest("[data-card]");
  if (!(opener instanceof HTMLElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  showCard(opener, opener.dataset.card ?? "");
});
