/** The buttons that copy a puzzle's link and its text. */

import { find, findAll } from "../dom.js";

const status = find(document, ".sharing [role=status]", HTMLElement);

for (const button of findAll(document, "[data-copy]", HTMLElement)) {
  button.addEventListener("click", async () => {
    const field = document.getElementById(button.dataset.copy ?? "");
    if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      status.textContent = "Copied.";
    } catch {
      // Browsers keep the clipboard from a site that is on another machine, and not encrypted.
      status.textContent = "It is selected, ready for you to copy.";
    }
  });
}
