/** The page of logic puzzles to play, which knows the ones that were started in this browser. */

import { call, sentence } from "../api.js";
import { confirmed } from "../confirm.js";
import { find, findAll, make } from "../dom.js";
import { linksWithProgress, progressAt } from "../games/progress.js";
import { goAndPlay, Sources, sheetOf } from "./sources.js";

find(document, "logic-sources", Sources).use = async (found) => {
  const remarks = found.notes.map(sentence).join(" ");
  if (remarks && !(await confirmed(remarks, "Play it"))) return;
  let { text } = found;
  if (found.fields.has("one_correct")) {
    const { sheet } = await sheetOf(found);
    ({ text } = await call("POST", "logic/write", { sheet }, found.signal));
  }
  await goAndPlay(text, found.signal);
};

/** @param {import("../games/progress.js").Link} link */
function standing(link) {
  const state = progressAt(link).read()?.state;
  return state?.outcome || (state?.history?.length ? "started" : "");
}

/** @param {import("../games/progress.js").Link} link */
function shelved(link) {
  const title = `${progressAt(link).read()?.state.title}`;
  const remove = make("button", { type: "button", ariaLabel: `Remove ${title}` }, "Remove");
  remove.addEventListener("click", async () => {
    if (await confirmed(`Remove ${title}, and your progress in it?`, "Remove"))
      progressAt(link).remove();
    show();
  });
  return make("li", {}, make("a", { href: `${link.pathname}${link.search}` }, title), remove);
}

function show() {
  for (const item of findAll(document, ".samples li", HTMLElement)) {
    const link = find(item, "a", HTMLAnchorElement);
    find(item, ".progress", HTMLElement).textContent = standing(link);
  }
  const started = linksWithProgress("/logic").filter((link) => standing(link) === "started");
  find(document, ".started", HTMLElement).hidden = !started.length;
  find(document, ".started ul", HTMLElement).replaceChildren(...started.map(shelved));
}

// Going back may bring this page out of the browser's memory, without loading it.
addEventListener("pageshow", show);
