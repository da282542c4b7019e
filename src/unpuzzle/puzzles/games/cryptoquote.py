"""Cryptoquotes: setting one, reading a pasted one, and sealing its key into a link."""

import base64
import hashlib
import re
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from unpuzzle.core.errors import InputError
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.lexicon.entry import OFFENSIVE
from unpuzzle.lexicon.folding import PLAIN
from unpuzzle.puzzles.cipher_hints import read_known
from unpuzzle.puzzles.cryptogram.encrypt import encrypt, unaccented
from unpuzzle.puzzles.cryptogram.pasted import read_pasted_text
from unpuzzle.puzzles.given import require_short

# A quotation with fewer letters cannot be reasoned out, and one with more is a chore.
FEWEST_LETTERS, MOST_LETTERS = 30, 250
# A hyphen at a line's end is taken to be the typesetter's.
WORD = re.compile(r"[A-Z]+(?:(?:'|-\n)[A-Z]+)*")

_LEAST_SHARE_OF_LETTERS = 0.8
_LONGEST_WORD = 20
_CHECK_BYTES = 3


class Cryptoquote(NamedTuple):
    """Keys and clues give each coded letter's plain one, in capitals."""

    coded: str
    clue: dict[str, str]
    key: dict[str, str] | None  # None if the setter is someone else

    @property
    def letters(self) -> list[str]:
        return _letters_in(self.coded)

    @property
    def written_clue(self) -> str:
        return ",".join(map("=".join, self.clue.items()))


def _letters_in(coded: str) -> list[str]:
    return sorted(set(re.findall("[A-Z]", coded)))


def has_spaces(coded: str) -> bool:
    """Whether its breaks are between words, and are not missing or after every five letters."""
    *lengths, last = (len(word) for word in WORD.findall(coded))
    return (len(lengths) < 3 or set(lengths) != {5}) if lengths else last <= _LONGEST_WORD


def _tidy(text: str) -> str:
    """Capitals, one kind of apostrophe, and no more white space than shows."""
    require_short("text", text)
    shown = "".join(char for char in unaccented(text) if char.isprintable() or char.isspace())
    lines = re.sub("(?<=[A-Z])[’‘`´](?=[A-Z])", "'", shown.upper()).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


def set_cryptoquote(
    text: str,
    *,
    keyword: str | None = None,
    groups: bool = False,
    with_clue: bool = False,
    seed: int | None = None,
) -> Cryptoquote:
    [(coded, key)] = encrypt(_tidy(text), keyword=keyword, groups=groups, seed=seed)
    require_short("coded text", coded)
    letters = sorted(_letters_in(coded), key=coded.count)
    # A letter of middling frequency gives a start, without giving the game away.
    given = [letters[len(letters) // 2]] if with_clue else []
    return Cryptoquote(coded, {c: key[c] for c in given}, {c: key[c] for c in letters})


def set_quotation(text: str, occasion: str = "") -> Cryptoquote:
    """The same text on the same occasion gives the same puzzle, so that progress is found again."""
    digest = hashlib.sha256(f"{occasion} {text}".encode(errors="replace")).digest()
    return set_cryptoquote(text, seed=int.from_bytes(digest))


def makes_a_puzzle(text: str) -> bool:
    """Whether it is prose of a fair length, rather than a table, a program or a picture."""
    try:
        marks = "".join(unaccented(text).split())
    except InputError:
        return False
    letters = sum(map(str.isalpha, marks))
    is_prose = letters >= _LEAST_SHARE_OF_LETTERS * len(marks)
    return is_prose and FEWEST_LETTERS <= letters <= MOST_LETTERS


def choose_quotation(texts: Sequence[str], dictionary: Dictionary, random: Random) -> str | None:
    """One that makes a puzzle, and has no word that is flagged offensive."""
    for text in filter(makes_a_puzzle, random.sample(texts, len(texts))):
        entries = (entry for word in PLAIN.words_of(text) for entry in dictionary.spellings(word))
        if not any(entry.flags & OFFENSIVE for entry in entries):
            return text
    return None


def read_pasted(text: str, clue: str = "") -> Cryptoquote:
    """A newspaper's puzzle, which may have its clue with it, and a space after every letter."""
    require_short("text", text)
    text, clues, _ = read_pasted_text(text)
    # The newspaper's columns are not ours, but an author keeps a line of their own.
    coded = re.sub(r"(?<![A-Z]-)\n(?![-–—~])", " ", _tidy(text))
    return read_cryptoquote(coded, " ".join([clue, *clues]))


def read_cryptoquote(coded: str, clue: str = "", seal: str = "") -> Cryptoquote:
    """The puzzle in a link."""
    # A seal with no text after it is a damaged link, and is named as that.
    coded = _tidy(coded) if coded or not seal else ""
    require_short("clue", clue)
    known = read_known(clue, PLAIN)
    given = {symbol.upper(): letter.upper() for symbol, letter in known.items()}
    key = _unsealed(seal, coded) if seal else None
    for symbol, letter in given.items():
        if symbol not in _letters_in(coded):
            raise InputError(f"the clue is about {symbol}, which is not a coded letter of the text")
        if len(letter) != 1 or not letter.isascii() or (key and key[symbol] != letter):
            raise InputError(f"the clue {symbol}={letter} does not fit this puzzle")
    return Cryptoquote(coded, given, key)


def seal_of(puzzle: Cryptoquote) -> str:
    """The key, in a form that no glance can read. It is no secret from a program."""
    if puzzle.key is None:
        return ""
    plain = "".join(puzzle.key[letter] for letter in puzzle.letters)
    sealed = _masked(bytes(_CHECK_BYTES) + plain.encode(), puzzle.coded)
    return base64.urlsafe_b64encode(sealed).decode().rstrip("=")


def _unsealed(seal: str, coded: str) -> dict[str, str]:
    try:
        data = _masked(base64.urlsafe_b64decode(f"{seal}=="), coded)
    except ValueError:
        data = b""
    letters, plain = _letters_in(coded), data[_CHECK_BYTES:].decode("latin-1")
    is_whole = len(plain) == len(letters) == len(_letters_in(plain))
    if data[:_CHECK_BYTES] != bytes(_CHECK_BYTES) or not is_whole:
        raise InputError("this link is damaged, or cut short; ask for the whole of it")
    return dict(zip(letters, plain, strict=True))


def _masked(data: bytes, coded: str) -> bytes:
    # Only letters count, since messaging programs trim punctuation from the end of a link.
    mask = hashlib.shake_128(re.sub("[^A-Z]", "", coded).encode()).digest(len(data))
    return bytes(byte ^ other for byte, other in zip(data, mask, strict=True))
