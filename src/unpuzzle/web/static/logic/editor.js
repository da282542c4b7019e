/** <logic-editor> keeps a draft, has it read as it changes, and sends it to be solved or saved. */

import { call, sentence, UNREACHABLE, whenBack } from "../api.js";
import { confirmed } from "../confirm.js";
import { download, find, findAll, make } from "../dom.js";
import { Saved } from "../saving.js";
import { complaint, SearchForm } from "../search-form.js";
import { cellsOf } from "./cells.js";
import { ClueRow } from "./clue-row.js";
import { blankSheet, Draft } from "./draft.js";
import { goAndPlay, Sources, sheetOf } from "./sources.js";

const PAUSE_MS = 250;

/**
 * @typedef {import("./draft.js").Clue} Clue
 * @typedef {import("./draft.js").Sheet} Sheet
 */

class Editor extends HTMLElement {
  /** @type {{places: string[], mostRows: number, mostCategories: number}} */
  #limits = JSON.parse(find(this, "script", HTMLScriptElement).text);
  #sources = find(this, "logic-sources", Sources);
  #search = find(this, "search-form", SearchForm);
  #desk = find(this, ".desk", HTMLElement);
  #removed = find(this, ".removed", HTMLElement);
  #kind = find(this, ".sheet [name=kind]", HTMLSelectElement);
  #title = find(this, "[name=title]", HTMLInputElement);
  #story = find(this, "[name=story]", HTMLTextAreaElement);
  draft = new Draft(blankSheet("grid", 3, 2), this.#limits.places);
  relations = ["is", "is not"];
  /** @type {number[]} */
  scales = [];
  #readKind = "grid";
  /** @type {ClueRow[]} */
  #rows = [];
  /** The draft before the last removal. */
  #before = "";
  #reading = new AbortController();
  #saved = new Saved("logic draft");

  connectedCallback() {
    this.#sources.use = (found) => this.#open(found);
    this.#restore();
    this.#sources.open(this.#desk.hidden ? "pasted" : "");
    this.#openLink();
    addEventListener("hashchange", () => this.#openLink());
    // Otherwise a second tab would write its stale draft over this one.
    this.#saved.follow(() => this.#restore());
    for (const field of [this.#title, this.#story, this.#kind]) {
      field.addEventListener("input", () => {
        Object.assign(this.draft.state, { [field.name]: field.value });
        this.draft.state.kind ||= null;
        this.edited();
      });
    }
    this.#desk.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLElement) this.#act(target.dataset).catch((e) => this.#complain(e));
    });
    const outcome = find(this, ".outcome", HTMLElement);
    new MutationObserver(() => {
      this.#showBlame();
      const isBelow = getComputedStyle(this.#search).position !== "sticky";
      if (isBelow && outcome.firstElementChild) outcome.scrollIntoView({ block: "nearest" });
    }).observe(outcome, { childList: true });
  }

  /** @param {Error} error */
  #complain({ message }) {
    this.#search.show(complaint(message));
  }

  #restore() {
    const { time: _, ...saved } = this.#saved.read() ?? {};
    if (saved.categories) this.#start(saved);
  }

  /** A link from the player brings a puzzle's text after its `#`. */
  async #openLink() {
    if (!location.hash.includes("%")) return;
    const text = new URLSearchParams(`text=${location.hash.slice(1)}`).get("text") ?? "";
    history.replaceState(null, "", location.pathname);
    try {
      const { sheet, notes } = await sheetOf({ text, signal: new AbortController().signal });
      await this.#replace(sheet, notes);
    } catch (error) {
      this.#sources.after(complaint(error instanceof Error ? error.message : ""));
    }
  }

  /** @param {import("./sources.js").Found} found */
  async #open(found) {
    const [kind, rows, count] = ["kind", "rows", "categories"].map((n) => found.fields.get(n));
    const { sheet, notes } =
      found.source === "blank"
        ? { sheet: blankSheet(`${kind}`, Number(rows), Number(count)), notes: [] }
        : await sheetOf(found);
    const isOpen = await this.#replace(sheet, [...found.notes, ...notes]);
    if (isOpen && found.button === "solve") find(this, "[data-solve]", HTMLElement).click();
  }

  /**
   * @param {Sheet} sheet
   * @param {string[]} notes
   */
  async #replace(sheet, notes) {
    const question = "The puzzle in the editor has changes that are not saved. Replace it?";
    if (this.draft.state.isEdited && !(await confirmed(question, "Replace"))) return false;
    const read = await call("POST", "logic/understand", sheet);
    // Clues in the notation, as a .pzl file's are, open as menus where they can.
    const clues = sheet.clues.map((clue, at) =>
      clue.text.startsWith("[") ? { ...clue, menus: read.clues[at]?.menus } : clue,
    );
    const kind = clues.some((clue) => "menus" in clue) && !read.problem ? read.kind : sheet.kind;
    this.#start({ ...sheet, kind, clues }, read);
    this.#keep();
    find(this, ".remarks", HTMLElement).replaceChildren(...notes.map(noteOf));
    this.#sources.open();
    find(this, ".sheet", HTMLElement).focus({ preventScroll: true });
    return true;
  }

  /**
   * @param {Sheet} sheet
   * @param {any} [read]  How the server understands it, if that is known.
   */
  #start(sheet, read) {
    this.draft = new Draft(sheet, this.#limits.places);
    const { title, story, kind } = this.draft.state;
    [this.#title.value, this.#story.value, this.#kind.value] = [title, story, kind ?? ""];
    this.#desk.hidden = false;
    this.#rows = [];
    this.#draw();
    this.#refresh();
    if (read && this.draft.stated.length === sheet.clues.length) this.#showReading(read);
    else this.#read();
  }

  /** After a change to how many rows, categories or clues there are. */
  #draw() {
    const { draft } = this;
    const cells = cellsOf(draft, () => this.edited(), this.#removing.bind(this));
    find(this, ".cells", HTMLElement).replaceChildren(cells);
    const known = new Map(this.#rows.map((row) => [row.clue, row]));
    this.#rows = draft.state.clues.map((clue) => known.get(clue) ?? new ClueRow(clue, this));
    find(this, ".edited-clues", HTMLElement).replaceChildren(...this.#rows.map((r) => r.element));
    const { mostRows, mostCategories } = this.#limits;
    find(this, "[data-do=add-row]", HTMLButtonElement).disabled = draft.rows >= mostRows;
    find(this, "[data-do=add-category]", HTMLButtonElement).disabled =
      draft.state.categories.length >= mostCategories;
  }

  #refresh() {
    const { stated, sheet } = this.draft;
    for (const row of this.#rows) row.refresh(stated.indexOf(row.clue) + 1);
    find(this, "[name=sheet]", HTMLInputElement).value = JSON.stringify(sheet);
    find(this, ".remarks", HTMLElement).replaceChildren();
    this.#removed.hidden = true;
    this.#search.show();
    this.#reading.abort();
    this.#reading = new AbortController();
  }

  #keep() {
    this.#saved.keep(this.draft.state);
  }

  edited() {
    this.draft.state.isEdited = true;
    this.#keep();
    this.#refresh();
    const { signal } = this.#reading;
    setTimeout(() => signal.aborted || this.#read(), PAUSE_MS);
  }

  async #read() {
    const { signal } = this.#reading;
    try {
      const read = await call("POST", "logic/understand", this.draft.sheet, signal);
      if (!signal.aborted) this.#showReading(read);
    } catch (error) {
      if (signal.aborted || !(error instanceof Error)) return;
      find(this, ".faults", HTMLElement).replaceChildren(complaint(error.message));
      if (error.message !== UNREACHABLE) return;
      await whenBack();
      if (!signal.aborted) this.#read();
    }
  }

  /** @param {any} read */
  #showReading({ kind, relations, clues, problem, notes, scales }) {
    const { stated, hasBlanks, state } = this.draft;
    [this.relations, this.scales, this.#readKind] = [relations, scales, kind];
    for (const row of this.#rows) row.show(clues[stated.indexOf(row.clue)]);
    const [told, ...others] = this.#kind.options;
    const name = !state.kind && !problem && others.find(({ value }) => value === kind)?.text;
    told.text = name ? `${name}, by the clues` : "Tell by the clues";
    const faults = hasBlanks
      ? [noteOf("the clues will be read once every heading and cell is filled")]
      : [...(problem ? [complaint(sentence(problem))] : []), ...notes.map(noteOf)];
    find(this, ".faults", HTMLElement).replaceChildren(...faults);
  }

  /** Marks the clues that the solver says clash, or are not needed. */
  #showBlame() {
    const blamed = this.querySelector("[data-blamed]")?.getAttribute("data-blamed")?.split(" ");
    const { stated } = this.draft;
    for (const { clue, element } of this.#rows) {
      element.classList.toggle("blamed", blamed?.includes(`${stated.indexOf(clue) + 1}`) ?? false);
    }
  }

  showNotation() {
    const help = find(this, "#notation", HTMLDetailsElement);
    help.open = true;
    find(help, "summary", HTMLElement).focus();
    help.scrollIntoView({ block: "nearest" });
  }

  /** What the menus offer depends on the kind, so it cannot be left to the clues. */
  fixKind() {
    this.#kind.value = this.draft.state.kind ??= this.#readKind;
  }

  /**
   * @param {Clue} clue
   * @param {Clue} [after]
   */
  addClue(clue, after) {
    const { clues } = this.draft.state;
    const at = after ? clues.indexOf(after) + 1 : clues.length;
    clues.splice(at, 0, clue);
    this.#draw();
    this.edited();
    this.#rows[at].focus();
  }

  /** @param {Clue} clue */
  removeClue(clue) {
    const { clues } = this.draft.state;
    this.#removing("the clue", () => clues.splice(clues.indexOf(clue), 1));
  }

  /**
   * @param {string} what
   * @param {() => void} remove
   */
  #removing(what, remove) {
    this.#before = JSON.stringify(this.draft.state);
    remove();
    // Any clue's menus may have turned into text.
    this.#rows = [];
    this.#draw();
    this.edited();
    this.#removed.hidden = false;
    find(this.#removed, "span", HTMLElement).textContent = `Removed ${what}.`;
    find(this.#removed, "button", HTMLElement).focus({ preventScroll: true });
  }

  /** @param {DOMStringMap} data  Of what was pressed. */
  async #act({ do: action, save, text = "", notation }) {
    if (save) await this.#save(save);
    if (action === "play") await goAndPlay((await this.#written("text")).text);
    if (action === "stop") this.#search.show(noteOf("stopped"));
    if (action === "add-text" || action === "add-suggestion") this.addClue({ text, notation });
    if (action === "add-menus") {
      this.fixKind();
      this.addClue({ text, menus: { who: null, relation: "is", whom: null } });
    }
    if (action === "add-row" || action === "add-category") {
      if (action === "add-row") this.draft.addRow();
      else this.draft.addCategory();
      this.#draw();
      this.edited();
      const added = action === "add-row" ? "tbody tr:last-child td:first-child" : "th";
      findAll(this, `.cells ${added} input`, HTMLElement).at(-1)?.focus();
    }
    if (action === "undo") {
      this.#start(JSON.parse(this.#before));
      this.#keep();
    }
  }

  /**
   * @param {string} format
   * @returns {Promise<{text: string, notes: string[]}>}
   */
  #written(format) {
    return call("POST", "logic/write", { sheet: this.draft.sheet, format });
  }

  /** @param {string} format */
  async #save(format) {
    const { state } = this.draft;
    const { text, notes } = await this.#written(format);
    if (notes.length && !(await confirmed(notes.map(sentence).join(" "), "Save without it")))
      return;
    const words = state.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["puzzle"];
    const ending = format === "text" ? "txt" : format;
    download(new Blob([text]), `${words.join("-").slice(0, 60)}.${ending}`);
    // What the file could not hold is still unsaved.
    state.isEdited &&= notes.length > 0;
    this.#keep();
  }
}

/** @param {string} note */
function noteOf(note) {
  return make("p", { className: "note" }, sentence(note));
}

customElements.define("logic-editor", Editor);
