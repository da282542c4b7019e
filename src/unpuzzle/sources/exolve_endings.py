"""Where an Exolve clue ends. What follows its enumeration explains the answer."""

import re
from collections.abc import Sequence

from unpuzzle.puzzles.enumeration import split_clue
from unpuzzle.sources.spoilers import answer_start, without_answer

_BRACKETS = re.compile(r"[(\uff08]([^()\uff08\uff09]{1,100})[)\uff09]\*?")
_SQUARE_LENGTHS = re.compile(r"\[(\d[\d ,-]{0,40})\]\*?")
_NUMERIC = re.compile(r" ?\d(?:[\d\W]|and)*")
# "(two words)", "(7, 2w)", "(abbr)" and "(?)" stand for enumerations too.
_WORDED = re.compile(
    r"^ ?\d|\?$|(?<![^\W\d]|['’])(?:wo?r?d?s?|le?t?t?e?r?s?|(?:abb|acron|hyph)[a-z]*)\W*$",
    re.IGNORECASE,
)
_BRACKETED_ANSWER = re.compile(r"\[[A-Z][A-Z '-]{1,100}\]")
_CAPITALS = re.compile(r"\W{0,5}[A-Z]{2,}\b")
_OPENING_BRACKET = re.compile(r"\s*\[")


def has_enumeration(text: str) -> bool:
    return "[]" in text or bool(_enumerations(text))


def without_annotation(text: str, letters: Sequence[str] = ()) -> str:
    """`letters` has what each cell of the answer holds. A star hides the enumeration too."""
    text, marker, _ = text.partition("[]")
    answer, found = "".join(letters), _enumerations(text)
    if not found:
        bracketed = None if marker else _BRACKETED_ANSWER.search(text, 1)
        return without_answer(text[: bracketed.start()] if bracketed else text, {answer})
    after_first = found[0].end()
    if (start := answer_start(text[after_first:], {answer})) is not None:
        found = [each for each in found if each.end() <= after_first + start]
    elif marker and not text.rstrip().endswith("*"):
        return text
    end = _last_of_the_clue(found, {len(letters), len(answer)})
    return text[: end.start() if end[0].endswith("*") else end.end()]


def without_stray_annotation(line: str) -> str:
    """A line of the preamble. Clues whose heading is missing end up there."""
    is_a_clue = re.match(r"\d{1,3}\b", line) and _enumerations(line)
    return without_annotation(line) if is_a_clue else line


def _enumerations(text: str) -> list[re.Match[str]]:
    found = [each for each in _BRACKETS.finditer(text) if _WORDED.search(each[1])]
    return found or list(_SQUARE_LENGTHS.finditer(text))


def _last_of_the_clue(found: list[re.Match[str]], sizes: set[int]) -> re.Match[str]:
    """The format takes the last, but an annotation may have some of its own."""
    numeric = [each for each in found if _NUMERIC.fullmatch(each[1])]
    fitting = [each for each in found if _letters(each) in sizes]
    for each in numeric:
        if _OPENING_BRACKET.match(each.string, each.end()):
            return each
    for each in fitting or numeric:
        if _CAPITALS.match(each.string, each.end()):
            return each
    if fitting:
        return next((each for each in fitting if _NUMERIC.fullmatch(each[1])), fitting[0])
    if numeric:
        return numeric[-1]
    return next((each for each in found if each[1][0].isdigit()), found[-1])


def _letters(bracket: re.Match[str]) -> int | None:
    enumeration = split_clue(f"({bracket[1]})")[1]
    return enumeration.letters if enumeration else None
