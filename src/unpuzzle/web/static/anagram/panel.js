/** <anagram-panel>. It is given a clue and nothing else: it knows of no grid. */

import { find, findAll, make } from "../dom.js";
import { complaint, SearchForm } from "../search-form.js";
import { shuffled } from "../shuffle.js";
import { isAnotherClue, lettersNeeded, lettersOf, splitClue, takeOut } from "./fodder.js";
import { ring } from "./ring.js";

const MAX_LETTERS = 100;
/** The fields that are about one clue alone. */
const CHOICES = ["letters", "drop", "lengths", "pattern", "include", "exclude"];

export class AnagramPanel extends HTMLElement {
  #search = find(this, "search-form", SearchForm);
  #pills = find(this, ".pills", HTMLElement);
  #tally = find(this, ".tally", HTMLOutputElement);
  #clue = "";
  /** The enumeration that the clue last ended with. */
  #enumeration = "";
  /** @type {string[]} */
  #ring = [];

  connectedCallback() {
    this.#field("lengths").dataset.sendEmpty = "";
    if ("hasLengths" in this.dataset) {
      this.#enumeration = splitClue(this.#field("clue").value).lengths;
    }
    this.#readClue(JSON.parse(this.dataset.chosen ?? "[]"));
    this.addEventListener("input", (event) => {
      if (event.target === this.#field("clue")) this.#onClueEdit(event);
      this.#count();
    });
    find(this, "[data-shuffle]", HTMLElement).addEventListener("click", () => this.#shuffle());
  }

  /**
   * Start afresh on a clue.
   * @param {string} clue
   * @param {string} lengths
   */
  load(clue, lengths) {
    find(this, "form", HTMLFormElement).reset();
    this.#search.show();
    this.#field("clue").value = clue;
    this.#readClue([]);
    this.#field("lengths").value = lengths;
    this.#count();
  }

  cancel() {
    this.#search.cancel();
  }

  /** @param {string} name */
  #field(name) {
    return find(this, `[name="${name}"]`, HTMLInputElement);
  }

  #chosenWords() {
    return findAll(this.#pills, ":checked", HTMLInputElement).map((pill) => pill.value);
  }

  /** @param {Event} event */
  #onClueEdit(event) {
    const inserted = (event instanceof InputEvent && event.data) || "";
    if (!isAnotherClue(this.#clue, this.#field("clue").value, inserted)) {
      return this.#readClue(this.#chosenWords());
    }
    for (const name of CHOICES) this.#field(name).value = "";
    this.#enumeration = "";
    this.#search.show();
    this.#readClue([]);
  }

  /** @param {string[]} chosen  The words to leave chosen. */
  #readClue(chosen) {
    this.#clue = this.#field("clue").value;
    const { words, lengths } = splitClue(this.#clue);
    if (lengths !== this.#enumeration) this.#field("lengths").value = lengths;
    this.#enumeration = lengths;
    this.#pills.replaceChildren(
      ...words.map((value) => {
        const checked = chosen.includes(value);
        if (checked) chosen.splice(chosen.indexOf(value), 1);
        const box = make("input", { type: "checkbox", name: "word", value, checked });
        return make("label", {}, box, make("span", {}, value));
      }),
    );
    this.#count();
  }

  /** The fodder's letters, read as the server will read them. */
  #fodder() {
    const needed = lettersNeeded(this.#field("lengths").value);
    const dropped = lettersOf(this.#field("drop").value);
    let text = [...this.#chosenWords(), this.#field("letters").value].join(" ").trim();
    const clue = this.#field("clue").value;
    const whole = splitClue(clue).words.join(" ");
    // With nothing chosen, a text that is too short to be a clue is all fodder.
    if (!text && (!needed || lettersOf(whole).length - dropped.length <= needed)) {
      text = whole + clue.replace(/[^?]/g, "");
    }
    const plain = takeOut(lettersOf(text), dropped);
    if (plain.left.length === needed) return { ...plain, needed };
    return { ...takeOut(lettersOf(text.replaceAll("?", "_")), dropped), needed };
  }

  #count() {
    const { left, missing, needed } = this.#fodder();
    const count = needed ? `${left.length} of ${needed}` : `${left.length}`;
    const letters = `${count} letter${(needed || left.length) === 1 ? "" : "s"}`;
    const right = needed > 0 && left.length === needed && !missing.length;
    const text = missing.length ? `No ${missing.join(", ")} to drop` : letters;
    this.#tally.textContent = right ? `${text} ✓` : text;
    this.#tally.classList.toggle("right", right);
  }

  #shuffle() {
    const { left } = this.#fodder();
    const known = lettersOf(this.#field("pattern").value.replace(/[?.]/g, "_"));
    const loose = takeOut(
      left,
      known.filter((letter) => letter !== "_"),
    );
    if (!left.length || left.length > MAX_LETTERS) {
      this.#search.show(complaint(`Choose some fodder first, of up to ${MAX_LETTERS} letters.`));
    } else if (loose.missing.length > loose.left.filter((letter) => letter === "_").length) {
      this.#search.show(complaint(`The fodder has no ${loose.missing.join(" or ")} to place.`));
    } else {
      const letters = takeOut(loose.left, Array(loose.missing.length).fill("_")).left;
      const same = [...letters].sort().join() === [...this.#ring].sort().join();
      this.#ring = shuffled(same ? this.#ring : letters);
      this.#search.show(ring(this.#ring, known));
    }
  }
}

customElements.define("anagram-panel", AnagramPanel);
