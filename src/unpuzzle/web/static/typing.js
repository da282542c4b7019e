/**
 * Turns what happens in an unseen text field into keystrokes.
 *
 * Phone keyboards send no usable key events, and may rewrite the word so far as they go. So this
 * compares the field with what it last held. Padding gives Backspace something to delete.
 */

const PADDING = " ".repeat(32);
const TYPABLE = /[\p{L}\p{N}]/gu;

/**
 * @param {HTMLInputElement} field
 * @param {(character: string) => void} onCharacter
 * @param {() => void} onBackspace
 * @returns {() => void} Forgets any half-composed word, for when the cursor is moved.
 */
export function listenToTyping(field, onCharacter, onBackspace) {
  let last = PADDING;
  const reset = () => {
    last = PADDING;
    if (field.value !== PADDING) field.value = PADDING;
    field.setSelectionRange(PADDING.length, PADDING.length);
  };
  const read = () => {
    const now = field.value;
    let shared = 0;
    while (shared < now.length && now[shared] === last[shared]) shared++;
    const removed = last.slice(shared);
    const added = now.slice(shared).normalize("NFC");
    last = now;
    // An accent key puts in a mark that the letter then replaces, which is no deletion.
    const deletions = removed.match(TYPABLE)?.length ?? (removed && !added ? 1 : 0);
    for (let count = 0; count < deletions; count++) onBackspace();
    for (const character of added.match(TYPABLE) ?? []) onCharacter(character);
  };
  field.addEventListener("input", (event) => {
    read();
    if (!(event instanceof InputEvent && event.isComposing)) reset();
  });
  field.addEventListener("compositionend", () => {
    read();
    reset();
  });
  field.addEventListener("focus", reset);
  field.addEventListener("click", reset);
  reset();
  return reset;
}
