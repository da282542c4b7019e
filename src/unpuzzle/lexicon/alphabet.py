"""A dictionary's letters, and the small numbers by which kernels know them."""

from collections.abc import Iterable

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
        self._single = {letter: bytes([code]) for letter, code in self._codes.items()}
        self._codes[UNKNOWN] = UNKNOWN_CODE

    def missing(self, letters: str) -> str:
        """Those of some folded letters that this alphabet lacks."""
        return "".join(sorted(set(letters).difference(self._codes)))

    def mask(self, letters: Iterable[str]) -> int:
        """A bit for each of these folded letters that the alphabet has."""
        return sum(1 << self._codes[letter] for letter in set(letters) if letter in self.letters)

    def known(self, letters: str) -> str:
        """Some folded letters, less those that this alphabet lacks."""
        return "".join(filter(self._codes.__contains__, letters))

    def encode(self, letters: str) -> bytes:
        """The codes of folded letters, all of which are in the alphabet or `?`."""
        return bytes(map(self._codes.__getitem__, letters))

    def encode_each(self, pieces: Iterable[str]) -> list[bytes]:
        """The same for many short pieces, with nothing for one that cannot be spelled."""
        single = self._single.get
        return [
            single(each) or (b"" if self.missing(each) else self.encode(each)) for each in pieces
        ]
