/**
 * <search-form> fetches its form's results into `.outcome`, without leaving the page.
 * With `shareable`, the address bar keeps a link to them.
 * A form whose method is `post` is posted only when it is too long for a link.
 * A button with a `formaction` takes the form to that other page, as usual.
 * A button with `data-goes-on` asks for the hint that the results name in `data-next-hint`.
 * Another puzzle, in the field `data-puzzle`, clears the results and the fields `data-particulars`.
 */

import { causeOf, showError, UNREACHABLE } from "./api.js";
import { find, make } from "./dom.js";
import { forgetWithTheirPuzzle } from "./particulars.js";

const LONGEST_QUERY = 4000;

export class SearchForm extends HTMLElement {
  #form = find(this, "form", HTMLFormElement);
  #outcome = find(this, ".outcome", HTMLElement);
  #spoken = make("p", { className: "unseen", role: "status" });
  #stop = make("button", { type: "button", className: "stop" }, "Stop");
  #search = new AbortController();

  connectedCallback() {
    this.append(this.#spoken);
    this.#stop.addEventListener("click", () => this.show(make("p", {}, "Stopped.")));
    this.#form.addEventListener("submit", (event) => {
      if (event.submitter?.hasAttribute("formaction")) return;
      event.preventDefault();
      this.#submit(event.submitter);
    });
    const { puzzle, particulars } = this.dataset;
    if (puzzle && particulars) {
      forgetWithTheirPuzzle(this.#form, puzzle, particulars.split(" "), () => this.show());
    }
    addEventListener("pagehide", () => this.cancel());
    // A link can bring results with it. They are measured once the rest of the form is drawn.
    if (this.#outcome.firstElementChild) requestAnimationFrame(() => this.#bringIntoView());
  }

  /** The server stops a search when its connection closes. */
  cancel() {
    this.#search.abort();
    this.#outcome.ariaBusy = "false";
    this.#stop.remove();
  }

  /** @param {Node[]} content  Shown in place of any results. */
  show(...content) {
    this.cancel();
    const hadFocus = this.#outcome.contains(document.activeElement);
    this.#outcome.replaceChildren(...content);
    this.#spoken.textContent = this.#outcome.querySelector("[data-summary]")?.textContent ?? "";
    const hint = this.#form.querySelector("[data-goes-on]");
    const next = this.#outcome.querySelector("[data-next-hint]")?.getAttribute("value");
    hint?.setAttribute("value", next ?? "1");
    if (hadFocus) this.#outcome.focus({ preventScroll: true });
    if (content.length) this.#bringIntoView();
  }

  /** The page scrolls only if nothing would seem to have happened, or a short reply is cut off. */
  #bringIntoView() {
    const { top, bottom, height } = this.#outcome.getBoundingClientRect();
    if (top > innerHeight - 80) this.#outcome.scrollIntoView();
    else if (bottom > innerHeight && height < innerHeight / 2)
      this.#outcome.scrollIntoView({ block: "end" });
  }

  /** @param {HTMLElement | null} submitter */
  async #submit(submitter) {
    this.cancel();
    this.#search = new AbortController();
    const { signal } = this.#search;
    const path = this.#form.getAttribute("action") ?? "";
    const query = this.#query(submitter);
    const isLong = this.#form.method === "post" && `${query}`.length > LONGEST_QUERY;
    const address = isLong ? path : `${path}?${query}`;
    this.#outcome.ariaBusy = "true";
    this.#outcome.prepend(this.#stop);
    this.#spoken.textContent = "";
    const reply = make("template");
    try {
      const response = await fetch(address, {
        signal,
        headers: { "X-Results-Only": "1" },
        ...(isLong && { method: "POST", body: query }),
      });
      const text = await response.text();
      // The server's templates have escaped all that the user typed.
      if (response.ok) reply.innerHTML = text;
      else reply.content.append(complaint(causeOf(response, text)));
    } catch {
      reply.content.append(complaint(UNREACHABLE));
    }
    if (signal.aborted) return;
    this.show(reply.content);
    if (this.hasAttribute("shareable")) history.replaceState(null, "", address);
  }

  /** @param {HTMLElement | null} submitter */
  #query(submitter) {
    const query = new URLSearchParams();
    for (const [name, value] of new FormData(this.#form, submitter)) {
      const field = this.#form.elements.namedItem(name);
      const matters = field instanceof HTMLElement && "sendEmpty" in field.dataset;
      if (value || matters) query.append(name, `${value}`);
    }
    return query;
  }
}

/** @param {string} text */
export function complaint(text) {
  const paragraph = make("p", { className: "error" });
  showError(paragraph, text);
  paragraph.dataset.summary = "";
  return paragraph;
}

customElements.define("search-form", SearchForm);
