"""Enumerations: the word lengths that follow a clue, such as `(8,7)` or `(6-3)`."""

import re
from collections.abc import Sequence

from unpuzzle.core.errors import InputError, plural, quoted
from unpuzzle.core.quick_typing import NamedTuple

_HYPHENS = "-\u2010\u2011\u2012\u2013\u2014\u2212"
_APOSTROPHES = "'`\u2018\u2019\u02bc"
NUMBER_WORDS = (
    *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen"),
)
_LONGEST_TEXT = 400


class Enumeration(NamedTuple):
    """`lengths` is empty when only the total and the number of words are known."""

    letters: int
    words: int
    lengths: tuple[int, ...] = ()
    breaks: str = ""  # a space or a hyphen between each two words
    apostrophes: tuple[int, ...] = ()  # how many letters come before each
    parts: tuple["Enumeration", ...] = ()  # `(3;3)` and `(6 and 5)` may be two answers

    def __str__(self) -> str:
        if not self.words:
            return f"({plural(self.letters, 'letter')})"
        if not self.lengths:
            return f"({self.letters}, {plural(self.words, 'word')})"
        joints = ["", *self.breaks.replace(" ", ",")]
        return f"({''.join(f'{a}{b}' for a, b in zip(joints, self.lengths, strict=True))})"


def parse_enumeration(given: str | int | Sequence[int]) -> Enumeration:
    """Reads `8,7`, `(6-3)`, `(10, 2 words)` and the like, alone or at the end of a clue."""
    if not isinstance(given, str):
        given = str(given) if isinstance(given, int) else ",".join(map(str, given))
    enumeration = _read(given) or split_clue(given)[1]
    if enumeration is None:
        raise InputError(
            f"{quoted(given)} is not an enumeration: give word lengths, such as 9 or 8,7 or 6-3"
        )
    return enumeration


def chosen_enumeration(
    lengths: str | int | Sequence[int] | None, printed: Enumeration | None, notes: list[str]
) -> Enumeration | None:
    """Any `lengths` overrule the enumeration that a text ends with, but never in silence."""
    if lengths is None or not str(lengths).strip():
        return printed
    given = parse_enumeration(lengths)
    if printed and not any(_agree(given, each) for each in (printed, *printed.parts)):
        notes.append(f"took {given} from `lengths`, though the text ends with {printed}")
    return given


def _agree(one: Enumeration, other: Enumeration) -> bool:
    if one.lengths and other.lengths:
        return one.lengths == other.lengths
    return one.letters == other.letters and other.words in (0, one.words)


def split_clue(clue: str) -> tuple[str, Enumeration | None]:
    """A clue's words, and the enumeration in its last brackets, if it has one."""
    before, opening, inside = clue.replace("[", "(").replace("]", ")").rpartition("(")
    inside, _, after = inside.partition(")")
    if opening and not any(map(str.isalnum, after)) and (enumeration := _read(inside)):
        return clue[: len(before)].strip(), enumeration
    return clue.strip(), None


def _read(text: str) -> Enumeration | None:
    text = text.lower().strip().strip("()[]{}").strip(" ,.")
    if len(text) > _LONGEST_TEXT:
        return None
    # The usual forms are read without the cost of compiling an expression.
    if text.replace(",", "").isdecimal():
        return _from_tokens([token for number in text.split(",") for token in (number, ",")])
    tokens = re.findall(r"\d+|[^\W\d]+|\S", text)
    if tokens[-1:] in (["word"], ["words"], ["wds"]):
        return _from_word_count([token for token in tokens[:-1] if token.isalnum()])
    if tokens[-1:] in (["letters"], ["hyphenated"], ["hyph"]):
        if tokens[-1] != "letters" and len(numbers := list(filter(str.isdecimal, tokens))) == 1:
            return _from_word_count([*numbers, "2"])
        tokens.pop()
    whole = _from_tokens(tokens)
    parts = [_from_tokens(part.split()) for part in re.split(r";|and|&", " ".join(tokens))]
    if whole and len(parts) > 1:
        return whole._replace(parts=tuple(filter(None, parts)))
    return whole


def _from_word_count(tokens: list[str]) -> Enumeration | None:
    numbers = [
        str(NUMBER_WORDS.index(token) + 1) if token in NUMBER_WORDS else token
        for token in tokens
        if token != "letters"
    ]
    if len(numbers) != 2 or not all(map(str.isdecimal, numbers)):
        return None
    letters, words = map(int, numbers)
    if words == 1:
        return _from_tokens(numbers[:1])
    return Enumeration(letters, words) if 0 < words <= letters else None


def _from_tokens(tokens: list[str]) -> Enumeration | None:
    lengths: list[int] = []
    breaks = ""
    apostrophes = []
    joint = ""
    for token in filter(None, tokens):
        if token.isdecimal() and int(token) > 0:
            if joint == "'":
                apostrophes.append(sum(lengths))
                lengths[-1] += int(token)
            else:
                breaks += joint or " "
                lengths.append(int(token))
            joint = ""
        elif token in _APOSTROPHES:
            joint = joint or ("'" if lengths else "")
        elif token in _HYPHENS and lengths:
            joint = "-"
        elif token in (",", ".", ";", ":", "/", "&", "+", "and") and lengths:
            joint = " "
        else:
            return None
    if not lengths:
        return None
    return Enumeration(sum(lengths), len(lengths), tuple(lengths), breaks[1:], tuple(apostrophes))
