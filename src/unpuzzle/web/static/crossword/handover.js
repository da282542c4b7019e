/** A bookmarklet reads the puzzle on a Guardian page, and hands it over in this page's address. */

import { call, link } from "../api.js";
import { find, findAll } from "../dom.js";

const MARK = "#puzzle=";
const says = find(document, "[data-handover]", HTMLElement);

/**
 * This runs on the Guardian's page, so it can use nothing from here.
 * @param {string} address
 */
function handOver(address) {
  const holder = document.querySelector("gu-island[name=CrosswordComponent],[data-crossword-data]");
  const text = holder?.getAttribute("props") ?? holder?.getAttribute("data-crossword-data");
  if (!text) return alert("There is no Guardian crossword on this page.");
  const props = JSON.parse(text);
  location.href = address + encodeURIComponent(JSON.stringify(props.data ?? props));
}

const destination = JSON.stringify(`${location.origin}${link("/crosswords")}${MARK}`);
const bookmarklet = `javascript:${encodeURIComponent(`void (${handOver})(${destination})`)}`;

for (const anchor of findAll(document, "[data-bookmarklet]", HTMLAnchorElement)) {
  anchor.href = bookmarklet;
  anchor.addEventListener("click", (event) => {
    event.preventDefault();
    says.textContent = "Drag that link to your bookmarks, and use it on a puzzle’s page.";
  });
}
document.querySelector("[data-copy-bookmarklet]")?.addEventListener("click", async () => {
  await navigator.clipboard.writeText(bookmarklet);
  says.textContent = "Copied. Edit any bookmark, and paste this as its address.";
});

if (location.hash.startsWith(MARK)) {
  says.textContent = "Opening the puzzle…";
  try {
    const file = new Blob([decodeURIComponent(location.hash.slice(MARK.length))]);
    const { id } = await call("POST", "crosswords/file", file);
    location.replace(link(`/crosswords/${id}`));
  } catch (error) {
    says.className = "error";
    says.textContent = error instanceof Error ? error.message : "";
  }
}
