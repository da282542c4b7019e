/** The puzzle in the editor, which may be faulty or unfinished. It knows no DOM. */

export const PLACES = -1;

/**
 * @typedef {object} Sheet  As the server takes it.
 * @property {string} title
 * @property {string} story
 * @property {string | null} kind
 * @property {{name: string, items: string[]}[]} categories
 * @property {{text: string, notation?: string | null}[]} clues
 *
 * @typedef {[category: number, position: number]} Item
 *
 * @typedef {object} Menus  A clue that holds its items by position, and so follows their renaming.
 * @property {Item | null} who
 * @property {string} relation
 * @property {Item | null} whom
 * @property {string} [amount]
 * @property {number} [scale]  The category that a comparison is by.
 *
 * @typedef {{text: string, notation?: string | null, menus?: Menus | null}} Clue
 * @typedef {Omit<Sheet, "clues"> & {clues: Clue[], isEdited: boolean}} State
 */

/**
 * @param {string} kind
 * @param {number} rows
 * @param {number} count
 * @returns {Sheet}
 */
export function blankSheet(kind, rows, count) {
  const categories = Array.from({ length: count }, () => blankCategory(rows));
  return { title: "", story: "", kind, categories, clues: [{ text: "" }] };
}

/** @param {number} rows */
function blankCategory(rows) {
  return { name: "", items: Array(rows).fill("") };
}

/** @param {string} relation */
export function needsScale(relation) {
  return relation.endsWith(" than");
}

export class Draft {
  /**
   * @param {Sheet | State} sheet
   * @param {string[]} places  Their names.
   */
  constructor(sheet, places) {
    this.places = places;
    /** @type {State} */
    this.state = { isEdited: false, ...sheet };
    if (!sheet.categories.length) this.state.categories = [blankCategory(3), blankCategory(3)];
    // Uneven categories get blank cells, which show where the items are missing.
    const { rows } = this;
    for (const { items } of this.state.categories) while (items.length < rows) items.push("");
  }

  get rows() {
    return Math.max(...this.state.categories.map(({ items }) => items.length));
  }

  get hasBlanks() {
    return this.state.categories.some(({ name, items }) => [name, ...items].some((n) => !n.trim()));
  }

  /** The clues that say something. Only these are numbered, and sent to the server. */
  get stated() {
    return this.state.clues.filter(({ text, menus }) =>
      menus ? menus.who && menus.whom : text.trim(),
    );
  }

  /** @returns {Sheet} */
  get sheet() {
    const { title, story, kind, categories } = this.state;
    const shared = this.#shared;
    const tidy = (/** @type {string} */ text) => text.trim().replace(/\s+/g, " ");
    return {
      title: tidy(title),
      story: story.trim(),
      kind,
      categories: categories.map(({ name, items }) => ({
        name: tidy(name),
        items: items.map(tidy),
      })),
      clues: this.stated.map((clue) => ({
        text: tidy(this.#textOf(clue, shared)),
        notation: clue.menus ? null : clue.notation,
      })),
    };
  }

  /** @param {number} category */
  categoryAt(category) {
    if (category !== PLACES) return this.state.categories[category];
    const name = this.state.kind === "houses" ? "House" : "Place";
    return { name, items: this.places.slice(0, this.rows) };
  }

  /** The categories that menus offer. */
  get offered() {
    const hasPlaces = this.state.kind !== "grid";
    return [...this.state.categories.keys(), ...(hasPlaces ? [PLACES] : [])];
  }

  /** The names that occur in two categories, folded. */
  get #shared() {
    const names = this.offered.flatMap((category) => this.categoryAt(category).items.map(folded));
    return new Set(names.filter((name, at) => names.indexOf(name) < at));
  }

  /**
   * @param {Clue} clue
   * @param {Set<string>} shared
   */
  #textOf({ text, menus }, shared) {
    if (!menus) return text;
    const { who, relation, whom, amount, scale = 0 } = menus;
    if (!who || !whom) return "";
    const [one, other] = [who, whom].map(([category, position]) => {
      const { name, items } = this.categoryAt(category);
      const start = shared.has(folded(items[position])) ? `${escaped(name)}: ` : "";
      return `[${start}${escaped(items[position])}]`;
    });
    if (!needsScale(relation)) return `${one} ${relation} ${other}`;
    const by = `by [${escaped(this.categoryAt(scale).name)}]`;
    return [one, amount?.trim(), relation, other, by].filter(Boolean).join(" ");
  }

  /** @param {Clue} clue  Its own words come back, unless its menus have been changed. */
  toText(clue) {
    if (!clue.text || clue.text.startsWith("[")) {
      Object.assign(clue, { text: this.#textOf(clue, this.#shared), notation: null });
    }
    clue.menus = null;
  }

  addRow() {
    for (const { items } of this.state.categories) items.push("");
  }

  addCategory() {
    this.state.categories.push(blankCategory(this.rows));
  }

  /** @param {number} row */
  removeRow(row) {
    const last = this.rows - 1;
    this.#renumber(([category, at]) => {
      if (category === PLACES) return at === last ? null : [category, at];
      return at === row ? null : [category, at - Number(at > row)];
    });
    for (const { items } of this.state.categories) items.splice(row, 1);
  }

  /** @param {number} gone */
  removeCategory(gone) {
    for (const clue of this.state.clues) {
      if (clue.menus && needsScale(clue.menus.relation) && (clue.menus.scale ?? 0) === gone) {
        this.toText(clue);
      }
    }
    this.#renumber(([each, at]) => (each === gone ? null : [each - Number(each > gone), at]));
    for (const { menus } of this.state.clues) {
      if (menus?.scale && menus.scale >= gone) menus.scale -= 1;
    }
    this.state.categories.splice(gone, 1);
  }

  /**
   * A clue that loses an item becomes text, to be reported, and never names another instead.
   * @param {(item: Item) => Item | null} moved
   */
  #renumber(moved) {
    for (const clue of this.state.clues) {
      const { menus } = clue;
      if (!menus) continue;
      const { who, whom } = menus;
      if ((who && !moved(who)) || (whom && !moved(whom))) this.toText(clue);
      else Object.assign(menus, { who: who && moved(who), whom: whom && moved(whom) });
    }
  }
}

/** @param {string} name */
function escaped(name) {
  return name.trim().replace(/[\\\]:]/g, "\\$&");
}

/** @param {string} name */
function folded(name) {
  return name.trim().toLowerCase().replaceAll("’", "'");
}
