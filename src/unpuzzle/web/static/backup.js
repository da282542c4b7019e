/** Saves and restores a backup. The games' progress is in this browser, so it goes with the request. */

import { call, FOR_A_PAGE, link, showError, UNREACHABLE } from "./api.js";
import { download, find, make } from "./dom.js";
import { Saved, savedKeys } from "./saving.js";

const KEPT = ["game ", "logic draft"];

/**
 * @param {string} selector
 * @param {(fields: FormData) => Promise<string[]>} act  Says what it did.
 */
function onSubmit(selector, act) {
  const form = find(document, selector, HTMLFormElement);
  const button = find(form, "button", HTMLButtonElement);
  const says = find(form, "[role=status]", HTMLElement);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true";
    says.className = "note";
    says.textContent = "Working…";
    try {
      const lines = await act(new FormData(form));
      says.replaceChildren(...lines.map((line) => make("div", {}, line)));
      says.className = "done";
    } catch (error) {
      showError(says, error instanceof Error ? error.message : "");
      says.className = "error";
    }
    button.ariaDisabled = null;
  });
}

onSubmit("[data-backup]", async () => {
  const records = KEPT.flatMap(savedKeys).map((key) => [key, new Saved(key).read()]);
  const browser = Object.fromEntries(
    records.filter(([, record]) => record?.constructor === Object),
  );
  const reply = await fetch(link("/api/backup"), {
    method: "POST",
    body: JSON.stringify({ browser }),
    headers: { ...FOR_A_PAGE, "Content-Type": "application/json" },
  }).catch(() => Promise.reject(new Error(UNREACHABLE)));
  if (!reply.ok) throw new Error(`No backup was made: ${(await reply.json()).error}.`);
  const name = reply.headers.get("Content-Disposition")?.split('"')[1] ?? "unpuzzle-backup.zip";
  download(await reply.blob(), name);
  const unsent = savedKeys("unsaved ").length
    ? ["Some crossword letters have yet to reach the server. Open that puzzle, and save again."]
    : [];
  return [`Your browser is saving ${name}.`, ...unsent];
});

onSubmit("[data-restore]", async (fields) => {
  const replace = fields.has("replace");
  const reply = await call("POST", `backup/restore?replace=${replace}`, fields.get("file"));
  const counts = {
    restored: 0,
    "left, as this browser’s is newer": 0,
    "not restored, for lack of room": 0,
  };
  for (const [key, record] of Object.entries(reply.browser)) {
    if (!KEPT.some((start) => key.startsWith(start))) continue;
    const saved = new Saved(key);
    const own = saved.read();
    if (JSON.stringify(own) === JSON.stringify(record)) continue;
    if (own && !replace && (own.time ?? 0) >= (record.time ?? 0)) {
      counts["left, as this browser’s is newer"]++;
    } else counts[saved.write(record) ? "restored" : "not restored, for lack of room"]++;
  }
  const games = Object.entries(counts)
    .filter(([, count]) => count)
    .map(([what, count]) => `Progress in ${count} ${count > 1 ? "games" : "game"} was ${what}.`);
  const lines = [...reply.done, ...games];
  return lines.length ? lines : ["Everything in that backup is here already."];
});
