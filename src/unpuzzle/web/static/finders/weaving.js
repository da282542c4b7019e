/** <weaving-steps> uncovers the interweaving of letters, one arrangement at a time. */

import { find, findAll } from "../dom.js";

class WeavingSteps extends HTMLElement {
  #at = 0;

  connectedCallback() {
    for (const button of findAll(this, "[data-by]", HTMLElement)) {
      button.addEventListener("click", () => this.#move(Number(button.dataset.by)));
    }
    this.#move(0);
  }

  /** @param {number} by */
  #move(by) {
    const steps = findAll(this, "[data-says]", HTMLElement);
    this.#at = Math.max(0, Math.min(this.#at + by, steps.length - 1));
    for (const [at, step] of steps.entries()) step.classList.toggle("ahead", at > this.#at);
    const says = `Step ${this.#at + 1} of ${steps.length}. ${steps[this.#at].dataset.says}`;
    find(this, ".says", HTMLElement).textContent = says;
  }
}

customElements.define("weaving-steps", WeavingSteps);
