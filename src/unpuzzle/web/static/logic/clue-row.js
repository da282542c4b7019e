/** One clue in the editor: its text or its menus, and how it was read. */

import { sentence } from "../api.js";
import { make } from "../dom.js";
import { needsScale } from "./draft.js";

/**
 * @typedef {import("./draft.js").Clue} Clue
 * @typedef {import("./draft.js").Menus} Menus
 * @typedef {{reading: string, problem: string, menus: Menus | null, assumptions: string[]}} Reading
 *
 * @typedef {object} Editor
 * @property {import("./draft.js").Draft} draft
 * @property {string[]} relations
 * @property {number[]} scales  The categories that are in an order.
 * @property {() => void} showNotation
 * @property {() => void} edited
 * @property {() => void} fixKind
 * @property {(clue: Clue) => void} removeClue
 * @property {(clue: Clue, after: Clue) => void} addClue
 */

export class ClueRow {
  #number = make("b");
  #fields = make("div", { className: "field" });
  #switch = make("button", { type: "button", className: "unprinted" });
  #remove = make("button", { type: "button", className: "remove" }, "×");
  #shown = make("p", { className: "reading", id: `reading-${Math.random()}` });
  element = make("li", {}, this.#number, this.#fields, this.#switch, this.#remove, this.#shown);
  /** @type {Reading | undefined} */
  #reading;
  /** @type {(() => void)[]} Each brings a menu up to date with the draft. */
  #refreshers = [];
  #editor;
  /** The English that the menus are to stand for, shown until they say something. */
  #refused = "";

  /**
   * @param {Clue} clue
   * @param {Editor} editor
   */
  constructor(clue, editor) {
    this.clue = clue;
    this.#editor = editor;
    this.#remove.addEventListener("click", () => editor.removeClue(clue));
    this.#switch.addEventListener("click", () => {
      this.#refused = !clue.menus && this.#reading?.problem ? clue.text : "";
      if (clue.menus) editor.draft.toText(clue);
      else clue.menus = this.#reading?.menus ?? { who: null, relation: "is", whom: null };
      editor.fixKind();
      this.#build();
      editor.edited();
    });
    this.#build();
  }

  #build() {
    const { menus } = this.clue;
    this.#refreshers = [];
    this.#fields.classList.toggle("menus", Boolean(menus));
    this.#fields.replaceChildren(...(menus ? this.#menus(menus) : [this.#text()]));
    for (const field of this.#fields.children)
      field.setAttribute("aria-describedby", this.#shown.id);
    this.#switch.textContent = menus ? "Text" : "Menus";
  }

  #text() {
    const field = make("textarea", { value: this.clue.text, rows: 1, name: "text" });
    field.addEventListener("input", () => {
      Object.assign(this.clue, { text: field.value, notation: null });
      this.#reading = undefined;
      this.#editor.edited();
    });
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      this.#editor.addClue({ text: "" }, this.clue);
    });
    return field;
  }

  /** @param {Menus} menus */
  #menus(menus) {
    const editor = this.#editor;
    const { draft } = editor;
    const change = (/** @type {Partial<Menus>} */ changes) => {
      Object.assign(menus, changes);
      Object.assign(this.clue, { text: "", notation: null });
      editor.edited();
    };
    /** @type {(item: import("./draft.js").Item) => HTMLOptionElement} */
    const optionOf = ([category, at]) =>
      new Option(draft.categoryAt(category).items[at] || "(blank)", `${category} ${at}`);
    const itemMenu = (/** @type {"who" | "whom"} */ name) =>
      this.#menu(
        name,
        () => (menus[name] ? optionOf(menus[name]) : new Option(`W${name.slice(1)}…`, "")),
        () =>
          draft.offered.map((category) => {
            const { name: label, items } = draft.categoryAt(category);
            return make("optgroup", { label }, ...items.map((_, at) => optionOf([category, at])));
          }),
        (value) => change({ [name]: value ? value.split(" ").map(Number) : null }),
      );
    const relation = this.#menu(
      "relation",
      () => new Option(menus.relation),
      () => editor.relations.map((each) => new Option(each)),
      (value) => change({ relation: value, scale: menus.scale ?? editor.scales[0] }),
    );
    const byOption = (/** @type {number} */ at) =>
      new Option(`by ${draft.categoryAt(at).name}`, `${at}`);
    const scale = this.#menu(
      "scale",
      () => byOption(menus.scale ?? 0),
      () => draft.state.categories.map((_, at) => byOption(at)),
      (value) => change({ scale: Number(value) }),
    );
    const amount = make("input", {
      name: "amount",
      placeholder: "any amount",
      autocomplete: "off",
    });
    amount.value = menus.amount ?? "";
    amount.addEventListener("input", () => change({ amount: amount.value }));
    this.#refreshers.push(() => {
      amount.hidden = scale.hidden = !needsScale(menus.relation);
    });
    return [itemMenu("who"), relation, itemMenu("whom"), amount, scale];
  }

  /**
   * A menu holds all its options only while it is in use: a large puzzle would have 100,000.
   * @param {string} name
   * @param {() => HTMLOptionElement} chosen
   * @param {() => HTMLElement[]} offered
   * @param {(value: string) => void} onChange
   */
  #menu(name, chosen, offered, onChange) {
    const menu = make("select", { name });
    const fill = () => {
      if (menu.length > 1) return;
      const own = chosen();
      menu.replaceChildren(...offered());
      if (![...menu.options].some(({ value }) => value === own.value)) menu.prepend(own);
      menu.value = own.value;
    };
    menu.addEventListener("pointerdown", fill);
    menu.addEventListener("focus", fill);
    menu.addEventListener("change", () => onChange(menu.value));
    this.#refreshers.push(() => {
      const own = chosen();
      const isCurrent = menu.length === 1 && menu.options[0].isEqualNode(own);
      if (menu === document.activeElement) fill();
      else if (!isCurrent) menu.replaceChildren(own);
    });
    return menu;
  }

  /** @param {number} number  Or 0, while the clue says nothing. */
  refresh(number) {
    const name = number ? `clue ${number}` : "new clue";
    const numeral = number ? `${number}` : "";
    // Writing it afresh would have every clue laid out again, at each key.
    if (this.#number.textContent !== numeral) this.#number.textContent = numeral;
    for (const field of this.#fields.children) {
      field.ariaLabel = `${field.getAttribute("name")} of ${name}`;
    }
    this.#remove.ariaLabel = `Remove ${name}`;
    this.#switch.ariaLabel = `${this.#switch.textContent} for ${name}`;
    // Menus cannot say everything that English can.
    this.#switch.disabled = !this.clue.menus && number > 0 && !this.#canHaveMenus;
    this.element.classList.remove("blamed");
    for (const refresh of this.#refreshers) refresh();
  }

  /** @param {Reading | undefined} reading */
  show(reading) {
    this.#reading = reading;
    const problem = reading?.problem ?? "";
    const guesses = reading?.assumptions.join("; ");
    this.#shown.replaceChildren(problem ? sentence(problem) : (reading?.reading ?? this.#refused));
    if (guesses) this.#shown.append(make("br"), sentence(guesses));
    if (problem && !this.clue.menus) {
      const link = make("a", { href: "#notation" }, "see the notation");
      link.addEventListener("click", (event) => {
        event.preventDefault();
        this.#editor.showNotation();
      });
      this.#shown.append(" Press Menus to pick what it says, or ", link, ".");
    }
    this.#shown.classList.toggle("problem", problem !== "");
    this.#shown.classList.toggle("doubtful", Boolean(guesses));
    for (const field of this.#fields.children) field.ariaInvalid = `${problem !== ""}`;
    if (this.#canHaveMenus) this.#switch.disabled = false;
  }

  get #canHaveMenus() {
    return Boolean(this.#reading?.menus || this.#reading?.problem);
  }

  focus() {
    if (this.#fields.firstChild instanceof HTMLElement) this.#fields.firstChild.focus();
  }
}
