/** <cipher-readings> turns a click on a word into a hint in its form, and solves again. */

import { find, findAll } from "../dom.js";
import { showCard } from "../word-card.js";

/** What a click does. It outlasts the element, which is replaced with each search. */
let action = "pin";

/**
 * @param {HTMLFormElement} form
 * @param {string} name  Of a field that holds words.
 * @param {string} word
 * @param {boolean} wanted
 */
function list(form, name, word, wanted) {
  const field = find(form, `input[name=${name}]`, HTMLInputElement);
  const others = field.value.split(/[\s,]+/).filter((each) => each && each.toUpperCase() !== word);
  field.value = [...others, ...(wanted ? [word] : [])].join(" ");
  if (wanted) field.closest("details")?.setAttribute("open", "");
}

class CipherReadings extends HTMLElement {
  connectedCallback() {
    for (const choice of findAll(this, "input[type=radio]", HTMLInputElement)) {
      choice.checked = choice.value === action;
      choice.addEventListener("change", () => {
        action = choice.value;
      });
    }
    this.addEventListener("click", ({ target }) => {
      const word = target instanceof Element && target.closest(".word");
      if (!(word instanceof HTMLButtonElement && word.form)) return;
      if (action === "look") showCard(word, word.textContent);
      else this.#steer(word, word.form);
    });
  }

  /**
   * @param {HTMLButtonElement} word
   * @param {HTMLFormElement} form
   */
  #steer(word, form) {
    const coded = word.dataset.coded ?? "";
    const plain = word.textContent.toUpperCase();
    list(form, "known", `${coded}=${plain}`, action === "pin" && word.ariaPressed !== "true");
    list(form, "ignore", plain, action === "ignore");
    list(form, "skip", coded, action === "skip");
    form.requestSubmit();
  }
}

customElements.define("cipher-readings", CipherReadings);
