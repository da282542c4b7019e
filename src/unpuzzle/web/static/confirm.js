/** Asking first. A form with `data-confirm` is sent only once that question is answered yes. */

import { make } from "./dom.js";

/**
 * @param {string} question
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function confirmed(question, yes) {
  const buttons = make(
    "form",
    { method: "dialog", className: "row" },
    make("button", { value: "yes", className: "primary" }, yes),
    make("button", { autofocus: true }, "Cancel"),
  );
  const dialog = make("dialog", { ariaLabel: question }, make("p", {}, question), buttons);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !form.dataset.confirm) return;
  event.preventDefault();
  if (await confirmed(form.dataset.confirm, event.submitter?.textContent ?? "Yes")) form.submit();
});
