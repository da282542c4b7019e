"""Matching by regular expression. The `regex` package can time out, which `re` cannot."""

from array import array
from collections.abc import Iterator

import regex

from unpuzzle.core.budget import Budget, seconds_left
from unpuzzle.core.errors import InputError, OutOfTime
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.lexicon.folding import composed
from unpuzzle.puzzles.familiarity import best_first
from unpuzzle.puzzles.pattern.syntax import mistake_at, tidy_pattern

# The package writes a counted repeat out in full, with no time limit.
_MOST_REPEATS = 100_000
# Seconds for one entry: first while holding the GIL, which is quicker, and then without it.
_BRIEF_TRY, _LONG_TRY = 0.005, 1.0


def matching_numbers(pattern: str, dictionary: Dictionary, budget: Budget) -> Iterator[int]:
    return _matching(_compiled(pattern, dictionary), dictionary, budget)


def _compiled(pattern: str, dictionary: Dictionary) -> "regex.Pattern[str]":
    tidy_pattern(pattern)
    repeats = 1
    for count in regex.findall(r"\{([\d\s]+)", pattern):
        repeats *= max(int("".join(count.split()) or 1), 1)
    if repeats > _MOST_REPEATS:
        raise InputError(f"the pattern's counts in braces multiply to over {_MOST_REPEATS:,}")
    fold = dictionary.folding.fold
    folded = "".join(char if char.isascii() else fold(char) for char in composed(pattern))
    try:
        return regex.compile(folded, regex.IGNORECASE, cache_pattern=False)
    except regex.error as error:
        raise mistake_at(folded, vars(error)["pos"] or 0, vars(error)["msg"]) from None
    except (RecursionError, OverflowError, ValueError, KeyError):
        raise InputError("the regular expression is too deeply nested, or is malformed") from None


def _matching(
    compiled: "regex.Pattern[str]", dictionary: Dictionary, budget: Budget
) -> Iterator[int]:
    def fits(text: str) -> bool:
        try:
            return compiled.fullmatch(text, None, None, False, False, _BRIEF_TRY) is not None
        except TimeoutError:
            seconds = max(min(seconds_left(budget), _LONG_TRY), _BRIEF_TRY)
        try:
            return compiled.fullmatch(text, concurrent=True, timeout=seconds) is not None
        except TimeoutError:
            raise OutOfTime from None

    index = dictionary.index
    numbers = array("I", b"".join(index.numbers(phrases=kind) for kind in (False, True)))
    try:
        for number in best_first(dictionary, memoryview(numbers), budget):
            budget.check()
            text = index.folded(number)
            if fits(text) or (not text.isalpha() and fits(text.replace(" ", "").replace("-", ""))):
                yield number
    except MemoryError:
        raise InputError("the regular expression calls itself without end") from None
