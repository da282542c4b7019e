/** <logic-sources> holds the forms that come by a puzzle, and hands what they get to its page. */

import { call, showError } from "../api.js";
import { find, findAll } from "../dom.js";

/**
 * @typedef {object} Found
 * @property {string} source  The form's name.
 * @property {FormData} fields
 * @property {string} button  The value of the one that was pressed.
 * @property {string} text
 * @property {string[]} notes
 * @property {AbortSignal} signal
 */

export class Sources extends HTMLElement {
  /** @type {(found: Found) => Promise<void>} What it throws is shown in the form. */
  use = async () => {};
  #forms = findAll(this, "form", HTMLFormElement);
  #openers = findAll(this, "[data-opens]", HTMLElement);
  #work = new AbortController();

  connectedCallback() {
    for (const form of this.#forms) {
      form.addEventListener("submit", (event) => {
        event.preventDefault();
        this.#submit(form, event.submitter?.getAttribute("value") ?? "");
      });
      form.querySelector("[type=file]")?.addEventListener("change", async () => {
        await this.#submit(form, "");
        // Otherwise, choosing the same file again would do nothing.
        form.reset();
      });
      find(form, "[data-stop]", HTMLElement).addEventListener("click", () => this.#work.abort());
    }
    for (const opener of this.#openers) {
      opener.addEventListener("click", () => {
        this.open(opener.ariaExpanded === "true" ? "" : opener.dataset.opens);
      });
    }
  }

  /** @param {string} [source]  The one form to show, if any. */
  open(source) {
    for (const form of this.#forms) form.hidden = form.dataset.source !== source;
    for (const each of this.#openers) each.ariaExpanded = `${each.dataset.opens === source}`;
  }

  /**
   * @param {HTMLFormElement} form
   * @param {string} button
   */
  async #submit(form, button) {
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    const working = find(form, ".working", HTMLElement);
    const complaint = find(form, ".error", HTMLElement);
    const source = form.dataset.source ?? "";
    const fields = new FormData(form);
    for (const each of findAll(this, ".working, .error", HTMLElement))
      each.hidden = each !== working;
    try {
      await this.use({ source, fields, button, signal, ...(await textOf(source, fields, signal)) });
    } catch (error) {
      showError(complaint, error instanceof Error ? error.message : "");
      complaint.hidden = signal.aborted;
    }
    if (signal === this.#work.signal) working.hidden = true;
  }
}

/**
 * @param {string} source
 * @param {FormData} fields
 * @param {AbortSignal} signal
 * @returns {Promise<{text: string, notes: string[]}>}
 */
async function textOf(source, fields, signal) {
  if (source === "file") return call("POST", "logic/file", fields.get("file"), signal);
  if (source !== "generated") return { text: `${fields.get("text") ?? ""}`, notes: [] };
  const query = new URLSearchParams([...fields].map(([name, value]) => [name, `${value}`]));
  const { results, notes } = await call("GET", `logic/generate?${query}`, undefined, signal);
  if (!results.length) throw new Error("No such puzzle was found in the time. Try a smaller one.");
  return { text: results[0].text, notes };
}

/**
 * @param {Pick<Found, "text" | "signal"> & {fields?: FormData}} found
 * @returns {Promise<{sheet: import("./draft.js").Sheet, notes: string[]}>}
 */
export async function sheetOf({ text, fields, signal }) {
  const loaded = await call("POST", "logic/read", { text }, signal);
  if (fields?.has("one_correct")) loaded.sheet.kind = "one-correct";
  return loaded;
}

/**
 * @param {string} text
 * @param {AbortSignal} [signal]
 */
export async function goAndPlay(text, signal) {
  location.assign((await call("POST", "logic/link", { text }, signal)).link);
}

customElements.define("logic-sources", Sources);
