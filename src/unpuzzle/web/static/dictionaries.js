/** Shows that an import is under way, and what an export could not hold. */

import { link, showError, UNREACHABLE } from "./api.js";
import { download, find } from "./dom.js";

const progress = find(document, "progress", HTMLProgressElement);
find(document, "[data-import]", HTMLFormElement).addEventListener("submit", (event) => {
  // A second press would drop the reply to the first.
  if (!progress.hidden) event.preventDefault();
  progress.hidden = false;
});
for (const event of ["pageshow", "change"]) {
  addEventListener(event, () => {
    progress.hidden = true;
  });
}

const form = find(document, "[data-export]", HTMLFormElement);
const says = find(document, "[data-exported]", HTMLElement);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  says.textContent = "Exporting…";
  const [name, ending] = [...new FormData(form).values()].map(String);
  showError(says, await exported(name, ending).catch(() => UNREACHABLE));
});

/**
 * @param {string} name
 * @param {string} ending
 * @returns {Promise<string>} What to tell the user.
 */
async function exported(name, ending) {
  const reply = await fetch(
    link(`/api/dictionaries/${encodeURIComponent(name)}/export?ending=${ending}`),
  );
  if (!reply.ok) return `Not exported: ${(await reply.json()).error}.`;
  download(await reply.blob(), name + ending);
  const notes = decodeURIComponent(reply.headers.get("X-Notes") ?? "").split("\n");
  const losses = notes.filter(Boolean).map((note) => ` But ${note}.`);
  return `Exported ${name}${ending}.${losses.join("")}`;
}
