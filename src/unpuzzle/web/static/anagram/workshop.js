/** <anagram-workshop> lets its tiles spell the next word, and dims those that the word has used. */

import { find, findAll } from "../dom.js";
import { shuffled } from "../shuffle.js";

class AnagramWorkshop extends HTMLElement {
  connectedCallback() {
    const outcome = find(this, ".outcome", HTMLElement);
    let isTyping = false;
    this.addEventListener("input", ({ target }) => {
      if (target === this.#field) this.#dim();
      // The words that were chosen belong to the old letters.
      else if (target instanceof HTMLInputElement && target.name === "letters") {
        outcome.replaceChildren();
      }
    });
    this.addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLElement) || !this.#field) return;
      if (target.matches(".tile:not(.used, [data-letter='?'])")) {
        this.#field.value += target.dataset.letter;
        target.classList.add("used");
      } else if (target.matches("[data-shuffle]")) {
        find(this, ".tiles", HTMLElement).append(...shuffled(this.#tiles));
      }
    });
    this.addEventListener("submit", () => {
      isTyping = document.activeElement === this.#field;
    });
    new MutationObserver(() => {
      this.#dim();
      if (isTyping) this.#field?.focus({ preventScroll: true });
    }).observe(outcome, { childList: true });
  }

  get #field() {
    return findAll(this, "[name=word]", HTMLInputElement).at(0);
  }

  get #tiles() {
    return findAll(this, ".tile", HTMLElement);
  }

  #dim() {
    const typed = [...(this.#field?.value ?? "").normalize("NFD").toLowerCase()];
    for (const tile of this.#tiles) {
      const at = typed.indexOf(tile.dataset.letter ?? "");
      tile.classList.toggle("used", at >= 0);
      if (at >= 0) typed.splice(at, 1);
    }
  }
}

customElements.define("anagram-workshop", AnagramWorkshop);
