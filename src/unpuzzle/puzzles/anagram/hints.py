"""Hints at an anagram: about a whole clue, or about fodder that the solver has already chosen."""

from typing import Literal, NamedTuple

from unpuzzle.core.errors import InputError
from unpuzzle.lexicon.folding import words_of
from unpuzzle.puzzles.anagram.solver import Anagram

Belief = Literal["likely", "possible", "unlikely"]

_HINTS = (1, 2, 3)
_VERDICTS = {
    "likely": "This looks like an anagram.",
    "possible": "This may be an anagram, but I am not sure.",
    "unlikely": "This does not look like an anagram.",
}


class Hint(NamedTuple):
    """`fodder` and `first_letter` are None until the hint that reveals them."""

    text: str
    anagram: bool
    fodder: str | None = None
    first_letter: str | None = None


def require_hint(level: int | None) -> None:
    if level is not None and level not in _HINTS:
        raise InputError(f"the hint must be 1, 2 or 3, not {level!r}")


def clue_hint(level: int, belief: Belief, fodder: str, first_letter: str) -> Hint:
    text, likely = _VERDICTS[belief], belief == "likely"
    if level >= 2:
        text += f' {"The fodder is" if likely else "If it is one, the fodder may be"} "{fodder}".'
    if level >= 3:
        text += f" {'It starts' if likely else 'It would start'} with {first_letter.upper()}."
    return Hint(
        text,
        belief != "unlikely",
        fodder if level >= 2 else None,
        first_letter.upper() if level >= 3 else None,
    )


def fodder_hint(level: int, fodder: str, best: Anagram | None) -> Hint:
    """The fodder is no secret here, so the first two hints are the same."""
    if best is None:
        return Hint(f'I can find no anagram of "{fodder}" that fits.', False, fodder)
    words = words_of(best.text)
    kind = f"a listed {'phrase' if words[1:] else 'word'}" if best.listed else "an unlisted phrase"
    text = f'The likeliest anagram of "{fodder}" is {kind}'
    text += f", of lengths {','.join(str(len(word)) for word in words)}." if words[1:] else "."
    if level < 3:
        return Hint(text, True, fodder)
    return Hint(f"{text} It starts with {words[0][0].upper()}.", True, fodder, words[0][0].upper())
