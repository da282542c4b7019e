"""What a solver already knows of a substitution cipher's key."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.lexicon.folding import Folding
from unpuzzle.puzzles.given import require_short

Known = str | Iterable[str] | Mapping[str, str] | Mapping[int, str]
_Symbol = TypeVar("_Symbol", str, int)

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
            _add_hint(key, symbol, letter)
    return key


def read_numbers_known(hints: Iterable[str], folding: Folding) -> dict[int, str]:
    """Each number's letter, from hints such as `12=L`, `L=12` or `12 is L`."""
    text = " ".join(re.sub(r"^\s*[^\W\d]{2}[^\d=:]*:", "", hint) for hint in hints)
    require_short("known letters", text)
    text = re.sub(
        r"(?:(?<!\s)\s++)?[=:]\s*+", "=", _IN_WORDS.sub("=", _AROUND_HINTS.sub(" ", text))
    )
    key: dict[int, str] = {}
    for hint in text.replace(",", " ").replace("|", " ").split():
        found = re.fullmatch(r"(\d\d?)=?(\D+)|(\D+)=(\d\d?)\.?", hint)
        letter = folding.letters_of(found[2] or found[3]) if found else ""
        if not found or len(letter) != 1 or not (number := int(found[1] or found[4])):
            raise InputError(f"{quoted(hint)} must be a number and its letter, such as 12=L")
        _add_hint(key, number, letter)
    return key


def _add_hint(key: dict[_Symbol, str], symbol: _Symbol, letter: str) -> None:
    for other, meaning in key.items():
        if (other == symbol) != (meaning == letter):
            pair = " and ".join(map(str.upper, (f"{other}={meaning}", f"{symbol}={letter}")))
            raise InputError(f"the hints {pair} contradict each other")
    key[symbol] = letter
