"""A dictionary's letters, and the small numbers by which kernels know them."""

from unpuzzle.core.errors import InputError

MAX_ALPHABET = 64
UNKNOWN = "?"
UNKNOWN_CODE = 255


class Alphabet:
    """Up to 64 folded letters. A letter's code is its position."""

    def __init__(self, letters: str) -> None:
        if len(letters) > MAX_ALPHABET:
            raise InputError(
                f"a dictionary can have {MAX_ALPHABET} different letters, and this has "
                f"{len(letters)}: {letters[:150]}"
            )
        self.letters = letters
        self._codes = {letter: code for code, letter in enumerate(letters)}
        self._codes[UNKNOWN] = UNKNOWN_CODE

    def missing(self, letters: str) -> str:
        """Those of some folded letters that this alphabet lacks."""
        return "".join(sorted(set(letters).difference(self._codes)))

    def encode(self, letters: str) -> bytes:
        """The codes of folded letters, all of which are in the alphabet or `?`."""
        return bytes(map(self._codes.__getitem__, letters))
