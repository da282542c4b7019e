/** What can be served without Python: styles, scripts, and pages that were made beforehand. */

import { filesIn, part } from "./parts.js";
import { ROOT } from "./site.js";

/** @type {Record<string, string>} */
const KINDS = {
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  css: "text/css",
  json: "application/json",
  svg: "image/svg+xml",
  png: "image/png",
};

/** @type {ReturnType<typeof filesIn> | null} */
let files = null;

/**
 * @param {string} path  Within the site.
 * @param {Record<string, string>} blanks  To fill in a page.
 */
export async function fromShell(path, blanks = {}, status = 200) {
  files ??= part("shell").then(filesIn);
  files.catch(() => {
    files = null;
  });
  const bytes = (await files).get(path);
  if (!bytes) return null;
  const ending = path.replace(/.*\./, "");
  const headers = { "Content-Type": KINDS[ending] ?? "text/plain" };
  if (ending !== "html") return new Response(bytes, { headers });
  /** @type {Record<string, string>} */
  const texts = { ROOT, ...blanks };
  const asText = (/** @type {string} */ text) =>
    text.replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const page = new TextDecoder()
    .decode(bytes)
    .replace(/\/?@(ROOT|CAUSE)@/g, (_, name) => asText(texts[name] ?? ""));
  return new Response(page, { headers, status });
}
