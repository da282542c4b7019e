"""What a solver already knows of a substitution cipher's key."""

from collections.abc import Iterable, Mapping

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.lexicon.folding import Folding
from unpuzzle.puzzles.given import require_short

Known = str | Iterable[str] | Mapping[str, str]


def symbols_in(coded: str, folding: Folding) -> str:
    return "".join(char if char.isdigit() else folding.letters_of(char) for char in coded)


def read_known(known: Known, folding: Folding) -> dict[str, str]:
    """Each coded symbol's plain letter, from hints such as `QWB=RAC`, between commas or spaces."""
    if isinstance(known, Mapping):
        known = [f"{coded}={plain}" for coded, plain in known.items()]
    text = known if isinstance(known, str) else " ".join(known)
    require_short("known letters", text)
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
