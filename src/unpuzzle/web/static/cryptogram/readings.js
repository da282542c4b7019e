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

/** @param {string} text  Its runs of four letters, which a mended slip leaves mostly as they were. */
function runsIn(text) {
  const letters = text.toUpperCase().replace(/\P{L}/gu, "");
  return [...letters].map((_, at) => letters.slice(at, at + 4));
}

/** Hints belong to the text that was solved with them, so another text clears them. */
function forgetHintsWithTheirText() {
  const form = find(document, "search-form form", HTMLFormElement);
  const text = find(form, "textarea", HTMLTextAreaElement);
  const hints = findAll(
    form,
    "[name=known], [name=ignore], [name=skip], [name=crib]",
    HTMLInputElement,
  );
  const asItStands = () => ({ runs: runsIn(text.value), values: hints.map(({ value }) => value) });
  let solved = asItStands();
  form.addEventListener("submit", () => {
    solved = asItStands();
  });
  text.addEventListener("input", () => {
    const runs = new Set(runsIn(text.value));
    const shared = solved.runs.filter((run) => runs.has(run)).length;
    if (2 * shared >= Math.min(solved.runs.length, runs.size || 1)) return;
    for (const [at, hint] of hints.entries()) if (hint.value === solved.values[at]) hint.value = "";
    solved = { runs: [], values: [] };
  });
}

forgetHintsWithTheirText();
customElements.define("cipher-readings", CipherReadings);
