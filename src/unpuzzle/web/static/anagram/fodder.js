/** Reading a clue as it is typed: its words, its letters and its enumeration. */

const WORD = /[\p{L}\p{M}\p{N}_]+(?:['’ʼ`.][\p{L}\p{M}\p{N}_]+)*/gu;
const LONGEST_END = 400;
const NUMBER = "one|two|three|four|five|six|seven|eight|nine|ten";
const ENUMERATION = new RegExp(
  `^[([]\\s*(\\d(?:[^\\p{L}()[\\]]|and|letters|words?|wds|${NUMBER})*)[)\\]]?[^\\p{L}\\p{N}]*$`,
  "iu",
);
/** @type {Record<string, string>} */
const PLAIN_FORMS = { Æ: "AE", Œ: "OE", Ø: "O", Ł: "L", Đ: "D", Ħ: "H", ʼ: "" };

/** @param {string} clue */
export function splitClue(clue) {
  const opening = Math.max(clue.lastIndexOf("("), clue.lastIndexOf("["));
  const found = opening < 0 ? null : ENUMERATION.exec(clue.slice(opening, opening + LONGEST_END));
  const words = (found ? clue.slice(0, opening) : clue).match(WORD) ?? [];
  return { words, lengths: found?.[1]?.trim() ?? "" };
}

/**
 * Whether an edit has put another clue in place of one, rather than mended it.
 * @param {string} before
 * @param {string} after
 * @param {string} inserted  What was typed or pasted.
 */
export function isAnotherClue(before, after, inserted) {
  if (!before.trim() || before === after) return false;
  const kept = after.length - inserted.length;
  return kept < before.length / 2 || splitClue(inserted).words.length > 2;
}

/**
 * Capitals without accents, and an underscore for each unknown letter.
 * @param {string} text
 */
export function lettersOf(text) {
  const plain = text
    .toUpperCase()
    .normalize("NFKD")
    .replace(/([\p{Script=Latin}\p{Script=Greek}])\p{M}+/gu, "$1")
    .normalize("NFC");
  return (plain.match(/[\p{L}_]/gu) ?? []).flatMap((char) => [...(PLAIN_FORMS[char] ?? char)]);
}

/**
 * How many letters an enumeration calls for; 0 if it is empty.
 * @param {string} lengths
 */
export function lettersNeeded(lengths) {
  const numbers = (lengths.match(/\d+/g) ?? []).map(Number);
  return (/words?|wds/i.test(lengths) ? numbers.slice(0, 1) : numbers).reduce((a, b) => a + b, 0);
}

/**
 * What is left of some letters when others are taken out, and those that were not there to take.
 * @param {string[]} letters
 * @param {string[]} taken
 */
export function takeOut(letters, taken) {
  const left = [...letters];
  const missing = taken.filter((letter) => {
    const at = left.indexOf(letter);
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
  return { left, missing };
}
