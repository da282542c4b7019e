"""A coded text, read into its symbols and what stands between them."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.lexicon.alphabet import MAX_ALPHABET
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.lexicon.folding import composed
from unpuzzle.puzzles.given import MAX_LONG_TEXT, require_short

Layout = Literal["words", "unspaced"]
LAYOUTS = ("words", "unspaced")

# A letter's mark says what comes before it, as in `_passage.pxd`.
JOINED = 0  # the letter before, in the same word
APOSTROPHE = 1
UNSURE = 2  # a word may or may not end there
SPACE = 3
COMMA = 4
STOP = 5  # a sentence's end
CUT = 6  # something unreadable, such as a number
GAP_BITS = 7
AS_NAME = 8
REPEATED = 16  # the word that starts here has come before

_LONGEST_WORD = 24
_LONGEST_AUTHOR = 6
_FEWEST_FIVES = 4
_FEWEST_GROUPS = 6
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u2060\ufeff"))
_APOSTROPHE = re.compile("['`\u00b4\u02bc\u2018\u2019\u2032]")
_LINE_END_HYPHEN = re.compile(r"[-\u2010\u2011\u00ad][^\S\n]*\n[^\S\n]*")
_DASH = re.compile(r"\s[-\u2212]|[-\u2212]\s|[.!?\"\u201d]-|--|[~\u2012-\u2015]")


class Ciphertext(NamedTuple):
    text: str
    symbols: str  # by number: folded letters, and the accented ones that were left uncoded
    uncoded: dict[int, str]  # the plain letters of those, by number
    numbers: bytes  # of each letter's symbol
    places: list[int]  # of each letter in the text
    marks: bytes  # for each letter, and then for the end
    layout: Layout
    notes: tuple[str, ...]

    def coded(self, start: int, end: int) -> str:
        return "".join(self.symbols[number] for number in self.numbers[start:end])


def runs(marks: bytes) -> Iterator[tuple[int, int]]:
    """The start and end of each stretch of letters within which no word is known to end."""
    start = 0
    for at in range(1, len(marks)):
        if marks[at] & GAP_BITS >= SPACE:
            yield start, at
            start = at


def read_ciphertext(
    text: str, dictionary: Dictionary, *, english: bool, layout: str | None = None
) -> Ciphertext:
    require_short("text", text, MAX_LONG_TEXT)
    if layout is not None and layout not in LAYOUTS:
        raise InputError(f"the layout must be {' or '.join(LAYOUTS)}, not {quoted(layout)}")
    text = _tidy(text)
    symbols, uncoded, by_character = _symbols_in(text, dictionary)
    places = [at for at, char in enumerate(text) for _ in by_character[char]]
    numbers = b"".join(map(by_character.__getitem__, text))
    starts = [0, *(n for n in range(1, len(places)) if places[n] > places[n - 1] + 1)]
    spans = list(zip(starts, [*starts[1:], len(places)], strict=True))
    gaps = [text[places[start - 1] + 1 if start else 0 : places[start]] for start in starts]
    notes = ["letters with accents were taken to be left uncoded"] if uncoded else []
    if layout is None:
        layout, reason = _layout([end - start for start, end in spans], gaps[1:])
        notes += [f"{reason}, so its spaces were worked out"] if reason else []
    spaced = layout == "words"

    marks = bytearray([JOINED if spaced else UNSURE]) * len(places) + bytes([STOP])
    for (start, end), gap in zip(spans, gaps, strict=True):
        if end - start > _LONGEST_WORD:
            marks[start:end] = bytes([UNSURE]) * (end - start)
        marks[start] = _gap_mark(gap, spaced, english) if start else STOP
    _mark_names(marks, spans, gaps, text, places)
    _mark_repeats(marks, numbers)
    chosen: Layout = "words" if spaced else "unspaced"
    return Ciphertext(text, symbols, uncoded, numbers, places, bytes(marks), chosen, tuple(notes))


def _tidy(text: str) -> str:
    text = composed(text).replace("\r\n", "\n").replace("\r", "\n").strip()
    if text.isascii():
        return text
    import unicodedata

    # Ligatures, wide letters and odd spaces, as text copied from a PDF has them.
    odd = (char for char in set(text) if char.isalpha() or char.isspace())
    plain = {ord(char): unicodedata.normalize("NFKC", char) for char in odd}
    return text.replace("\u00ad\n", "-\n").translate(plain | _INVISIBLE)


def _symbols_in(text: str, dictionary: Dictionary) -> tuple[str, dict[int, str], dict[str, bytes]]:
    """The symbols, the commonest first; the uncoded among them; and those in each character."""
    found: dict[tuple[str, str], int] = {}
    by_character: dict[str, bytes] = {}
    for char, _ in Counter(text).most_common():
        letters = dictionary.folding.letters_of(char)
        if letters == char.casefold() and len(letters) == 1:
            own = [(letters, "")]
        else:
            own = [(char.lower()[0], letter) for letter in dictionary.alphabet.known(letters)]
        numbers = [found.setdefault(symbol, len(found)) for symbol in own]
        if len(found) > MAX_ALPHABET:
            raise InputError(f"the text has more than {MAX_ALPHABET} different letters")
        by_character[char] = bytes(numbers)
    uncoded = {number: plain for (_, plain), number in found.items() if plain}
    coded, available = len(found) - len(uncoded), len(dictionary.alphabet.letters)
    if not coded:
        raise InputError(
            f"there are no coded letters in {quoted(text) if text else 'an empty text'}"
        )
    if coded > available:
        raise InputError(
            f"the text has {coded} different letters, and the dictionary only {available}; "
            "name a dictionary in the text's language"
        )
    return "".join(symbol for symbol, _ in found), uncoded, by_character


def _layout(sizes: list[int], gaps: list[str]) -> tuple[Layout, str]:
    """And the reason, if the text's spaces are not those between its words."""
    size = sizes[0]
    even = set(sizes[:-1]) == {size} and sizes[-1] <= size and all(map(str.isspace, gaps))
    if even and len(sizes) >= (_FEWEST_FIVES if size == 5 else _FEWEST_GROUPS):
        return "unspaced", f"the text is in groups of {size}"
    spaces = sum(gap.strip("\n") != "" and gap != gap.strip() for gap in gaps)
    in_long_runs = sum(size for size in sizes if size > _LONGEST_WORD - 4)
    no_spaces = not spaces and (len(sizes) == 1 or sum(sizes) > 9 * len(sizes))
    if no_spaces or 2 * in_long_runs > sum(sizes):
        return "unspaced", "the text is not divided into words"
    return "words", ""


@lru_cache(maxsize=256)
def _gap_mark(gap: str, spaced: bool, english: bool) -> int:
    if _APOSTROPHE.fullmatch(gap):
        # Other languages' lists have the parts of "l'eau" as words of their own.
        return APOSTROPHE if english else SPACE
    if _LINE_END_HYPHEN.fullmatch(gap):
        return UNSURE
    if any(map(str.isdigit, gap)):
        return CUT
    if re.search(r"[!?]|(?<!\.)\.(?!\.)|\n\s*\n", gap):
        return STOP
    if re.search(r"[,;:.()\"\u201c\u201d\u2026]", gap) or _DASH.search(gap):
        return COMMA
    return UNSURE if gap.isspace() and not spaced else SPACE


def _mark_names(
    marks: bytearray, spans: list[tuple[int, int]], gaps: list[str], text: str, places: list[int]
) -> None:
    """Starred words, capitalised ones within a sentence, initials, and an author after a dash."""
    author = _author_at(gaps, text)
    has_case = text != text.title() and not text.isupper()
    for number, ((start, end), gap) in enumerate(zip(spans, gaps, strict=True)):
        word = text[places[start] : places[end - 1] + 1]
        after_initial = number and gap.strip(" *") == "." and _is_lone(marks, spans[number - 1])
        if number == author:
            marks[start] = STOP
        elif marks[start] > SPACE and (number > author or after_initial):
            marks[start] = SPACE if number > author or gap == "." else COMMA
        capitalised = has_case and word.istitle() and len(word) > 1 and marks[start] == SPACE
        if number >= author:
            marks[start:end] = bytes(mark | AS_NAME for mark in marks[start:end])
        elif gap.endswith("*") or capitalised:
            marks[start] |= AS_NAME


def _is_lone(marks: bytearray, span: tuple[int, int]) -> bool:
    return span[1] - span[0] == 1 and marks[span[0]] & GAP_BITS >= SPACE


def _author_at(gaps: list[str], text: str) -> int:
    """The number of the author's first word, or else of words in all."""
    for number in range(len(gaps) - 1, max(0, len(gaps) - 1 - _LONGEST_AUTHOR), -1):
        gap = gaps[number]
        if _DASH.search(gap) and not _LINE_END_HYPHEN.fullmatch(gap):
            after_sentence = re.search('[.!?"\u201d\n]', gap)
            if after_sentence or (len(gaps) - number <= 3 and text[-1] not in ".!?"):
                return number
    return len(gaps)


def _mark_repeats(marks: bytearray, numbers: bytes) -> None:
    seen = set()
    for start, end in runs(bytes(marks)):
        if numbers[start:end] in seen and end - start > 2 and marks[start + 1] & GAP_BITS < UNSURE:
            marks[start] |= REPEATED
        seen.add(numbers[start:end])
