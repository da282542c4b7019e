"""A coded text written out under a key, as it was set out, and with any missing spaces."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from unpuzzle.puzzles.cryptogram.ciphertext import GAP_BITS, UNSURE, Ciphertext
from unpuzzle.puzzles.cryptogram.excerpt import Excerpt

_WANTS_SPACE_AFTER = re.compile(r"[,.;:!?)]")


class Placed(NamedTuple):
    """A word, by its first and last letters' positions among all the text's letters."""

    first: int
    last: int
    apostrophe: int  # the letter that it comes before, or 0
    listed: bool


def placed(excerpt: Excerpt, words: list[tuple[int, int, int, bool]]) -> list[Placed]:
    at = excerpt.letters
    return [
        Placed(at[start], at[end - 1], apostrophe and at[start + apostrophe], listed)
        for start, end, apostrophe, listed in words
    ]


def substituted(text: str, meaning: dict[str, str]) -> str:
    """Each folded letter in `meaning` becomes its own, in the same case."""
    table = {}
    for char in set(text):
        if plain := meaning.get(char.casefold()):
            capital = plain.upper() if len(plain.upper()) == 1 else plain
            table[ord(char)] = capital if char.isupper() else plain
    return text.translate(table)


def written_out(cipher: Ciphertext, meaning: dict[str, str], words: list[Placed]) -> str:
    text = substituted(cipher.text, meaning)
    if all(mark & GAP_BITS != UNSURE for mark in set(cipher.marks)):
        return text
    return "".join(_respaced(cipher, text, words))


def _respaced(cipher: Ciphertext, text: str, words: list[Placed]) -> Iterator[str]:
    """A line that ended within a word now ends after it."""
    places = cipher.places
    breaks = {word.first for word in words} | {word.last + 1 for word in words}
    apostrophes = {word.apostrophe for word in words}
    owed_line = False
    yield text[: places[0] + 1]
    for at in range(1, len(places)):
        if places[at] == places[at - 1]:
            continue
        gap = text[places[at - 1] + 1 : places[at]]
        if cipher.marks[at] & GAP_BITS == UNSURE and not gap.strip():
            owed_line |= "\n" in gap
            gap = " " if at in breaks else "'" if at in apostrophes else ""
        elif cipher.layout == "unspaced" and _WANTS_SPACE_AFTER.fullmatch(gap[-1:]):
            gap += " "
        if owed_line and " " in gap:
            gap, owed_line = "\n".join(gap.rsplit(" ", 1)), False
        yield gap + text[places[at]]
    yield text[places[-1] + 1 :]
