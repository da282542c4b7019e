/** Saves and restores a backup. The games' progress is in this browser, so it goes with the request. */

import { call, FOR_A_PAGE, link, showError, UNREACHABLE } from "./api.js";
import { confirmed } from "./confirm.js";
import { sendAllUnsent } from "./crossword/unsent.js";
import { download, find, make } from "./dom.js";
import { Saved, savedKeys } from "./saving.js";

const GAME = "game ";
const DRAFT = "logic draft";

/**
 * @param {string} selector
 * @param {(fields: FormData) => Promise<(string | Node)[]>} act  Says what it did.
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
  const isAllSent = await sendAllUnsent();
  const records = [GAME, DRAFT].flatMap(savedKeys).map((key) => [key, new Saved(key).read()]);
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
  const lacks = await call("GET", "backup/lacks");
  if (!isAllSent) lacks.push("Some crossword letters have yet to reach the server.");
  if (lacks.length) lacks.unshift("It may be incomplete, so keep your earlier backups too.");
  const warnings = lacks.map((/** @type {string} */ text) =>
    make("p", { className: "error" }, text),
  );
  return [`Your browser is saving ${name}.`, ...warnings];
});

onSubmit("[data-restore]", async (fields) => {
  const replace = fields.has("replace");
  const reply = await call("POST", `backup/restore?replace=${replace}`, fields.get("file"));
  const { [DRAFT]: draft, ...games } = reply.browser;
  const lines = [...reply.done, ...restoreGames(games, replace), ...restoreDraft(draft, replace)];
  return lines.length ? lines : ["Everything in that backup is here already, or is older."];
});

/**
 * @param {any} own
 * @param {any} backedUp
 */
function isNewer(own, backedUp) {
  return Boolean(own) && (own.time ?? 0) >= (backedUp.time ?? 0);
}

/**
 * @param {Record<string, any>} games
 * @param {boolean} replace
 */
function restoreGames(games, replace) {
  const counts = {
    restored: 0,
    "left, as this browser’s is newer": 0,
    "not restored, for lack of room": 0,
  };
  for (const [key, record] of Object.entries(games)) {
    const saved = new Saved(key);
    const own = saved.read();
    if (!key.startsWith(GAME) || JSON.stringify(own) === JSON.stringify(record)) continue;
    if (!replace && isNewer(own, record)) counts["left, as this browser’s is newer"]++;
    else counts[saved.write(record) ? "restored" : "not restored, for lack of room"]++;
  }
  return Object.entries(counts)
    .filter(([, count]) => count)
    .map(([what, count]) => `Progress in ${count} ${count > 1 ? "games" : "game"} was ${what}.`);
}

/**
 * The logic editor holds one draft, so another puzzle takes its place only when that is asked for.
 * @param {any} draft
 * @param {boolean} replace
 */
function restoreDraft(draft, replace) {
  const saved = new Saved(DRAFT);
  const own = saved.read();
  const take = () =>
    `The logic draft was ${saved.write(draft) ? "restored" : "not restored, for lack of room"}.`;
  const agree = (/** @type {string[]} */ ...parts) =>
    parts.every((part) => JSON.stringify(own[part]) === JSON.stringify(draft[part]));
  if (!draft || (own && agree("title", "story", "kind", "categories", "clues"))) return [];
  if (!own || replace) return [take()];
  const isSamePuzzle = agree("title", "story", "categories") && own.categories?.[0]?.items[0];
  if (isSamePuzzle && !isNewer(own, draft)) return [take()];
  const swap = make("button", { type: "button" }, "Replace it with the backup’s");
  const line = make("p", {}, "The logic draft in this browser differs, and was kept. ", swap);
  swap.addEventListener("click", async () => {
    if (await confirmed("Lose the logic draft that is in this browser?", "Replace")) {
      line.replaceChildren(take());
    }
  });
  return [line];
}
