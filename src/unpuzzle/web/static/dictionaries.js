/** Shows that an import is under way, and what an export could not hold. */

import { link, UNREACHABLE } from "./api.js";
import { find, make } from "./dom.js";

const progress = find(document, "progress", HTMLProgressElement);
find(document, "[data-import]", HTMLFormElement).addEventListener("submit", () => {
  progress.hidden = false;
});
addEventListener("pageshow", () => {
  progress.hidden = true;
});
// Reloading should show the page again, not send its form again.
history.replaceState(null, "", link(`/dictionaries${location.hash}`));

const form = find(document, "[data-export]", HTMLFormElement);
const says = find(document, "[data-exported]", HTMLElement);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  says.textContent = "Exporting…";
  const [name, ending] = [...new FormData(form).values()].map(String);
  says.textContent = await download(name, ending).catch(() => UNREACHABLE);
});

/**
 * @param {string} name
 * @param {string} ending
 * @returns {Promise<string>} What to tell the user.
 */
async function download(name, ending) {
  const reply = await fetch(
    link(`/api/dictionaries/${encodeURIComponent(name)}/export?ending=${ending}`),
  );
  if (!reply.ok) return `Not exported: ${(await reply.json()).error}.`;
  const href = URL.createObjectURL(await reply.blob());
  make("a", { href, download: name + ending }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  const notes = decodeURIComponent(reply.headers.get("X-Notes") ?? "").split("\n");
  const losses = notes.filter(Boolean).map((note) => ` But ${note}.`);
  return `Exported ${name}${ending}.${losses.join("")}`;
}
