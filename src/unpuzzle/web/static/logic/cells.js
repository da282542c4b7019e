/** The editor's table of headings and items. */

import { make } from "../dom.js";

/**
 * @param {import("./draft.js").Draft} draft
 * @param {() => void} edited
 * @param {(what: string, remove: () => void) => void} removing
 */
export function cellsOf(draft, edited, removing) {
  const { categories } = draft.state;
  /** @type {(ariaLabel: string, value: string, put: (value: string) => void) => HTMLElement} */
  const field = (ariaLabel, value, put) => {
    const input = make("input", { ariaLabel, value, autocomplete: "off", autocapitalize: "off" });
    input.addEventListener("input", () => {
      put(input.value);
      edited();
    });
    return input;
  };
  /** @type {(what: string, isLast: boolean, remove: () => void) => HTMLElement} */
  const remover = (what, disabled, remove) => {
    const ariaLabel = `Remove ${what}`;
    const button = make(
      "button",
      { className: "remove", ariaLabel, title: ariaLabel, disabled },
      "×",
    );
    button.addEventListener("click", () => removing(what, remove));
    return make("td", {}, button);
  };
  const headings = categories.map((category, at) => {
    const input = field(`Heading ${at + 1}`, category.name, (name) => {
      category.name = name;
    });
    return make("th", { scope: "col" }, Object.assign(input, { placeholder: "Heading" }));
  });
  const rows = categories[0].items.map((_, row) => {
    const fields = categories.map(({ items }, at) =>
      field(`Row ${row + 1} of category ${at + 1}`, items[row], (name) => {
        items[row] = name;
      }),
    );
    const last = remover(`row ${row + 1}`, draft.rows <= 2, () => draft.removeRow(row));
    return make("tr", {}, ...fields.map((input) => make("td", {}, input)), last);
  });
  const removers = categories.map((_, at) =>
    remover(`category ${at + 1}`, categories.length === 1, () => draft.removeCategory(at)),
  );
  const table = make(
    "table",
    {},
    make("thead", {}, make("tr", {}, ...headings, make("td"))),
    make("tbody", {}, ...rows),
    make("tfoot", {}, make("tr", {}, ...removers)),
  );
  // Enter goes down a column, since that is how a category is listed.
  table.addEventListener("keydown", ({ key, target, isComposing }) => {
    if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement)) return;
    const inputs = [...table.querySelectorAll("input")];
    const at = inputs.indexOf(target);
    (inputs[at + categories.length] ?? inputs[(at + 1) % categories.length]).select();
  });
  return table;
}
