"""What a solver already knows of a substitution cipher's key."""

import re
from collections.abc import Iterable, Mapping

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.lexicon.folding import Folding
from unpuzzle.puzzles.given import require_short

Known = str | Iterable[str] | Mapping[str, str]

_AROUND_HINTS = re.compile(r"^[^=]*\b(?:clue|hint)s?:|;|(?<=[^=]\s)and\s(?=[^=\s])", re.IGNORECASE)
# In "A=B is=it", the word is a coded one.
_IN_WORDS = re.compile(r"(?<=[^=\s])\s+(?:equals|stands for|is)\s+(?=[^=\s])", re.IGNORECASE)


def symbols_in(coded: str, folding: Folding) -> str:
    return "".join(char if char.isdigit() else folding.letters_of(char) for char in coded)


def written_known(known: Known) -> str:
    if isinstance(known, Mapping):
        known = [f"{coded}={plain}" for coded, plain in known.items()]
    return known if isinstance(known, str) else " ".join(known)


def read_known(known: Known, folding: Folding) -> dict[str, str]:
    """Each coded symbol's plain letter, from hints such as `QWB=RAC` or `C equals B`."""
    text = written_known(known)
    require_short("known letters", text)
    text = _IN_WORDS.sub("=", _AROUND_HINTS.sub(" ", text))
    key: dict[str, str] = {}
    for hint in "=".join(map(str.strip, text.replace(",", " ").split("="))).split():
        left, _, right = hint.partition("=")
        coded, plain = symbols_in(left, folding), folding.letters_of(right)
        if not coded or len(coded) != len(plain) or "=" in right:
            raise InputError(
                f"{quoted(hint)} must be CODED=PLAIN, with as many letters on each side"
            )
        for symbol, letter in zip(coded, plain, strict=True):
            for other, meaning in key.items():
                if (other == symbol) != (meaning == letter):
                    pair = " and ".join(
                        map(str.upper, (f"{other}={meaning}", f"{symbol}={letter}"))
                    )
                    raise InputError(f"the hints {pair} contradict each other")
            key[symbol] = letter
    return key
