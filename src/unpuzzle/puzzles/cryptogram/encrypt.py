"""`encrypt`: sets a cryptogram."""

import re
from random import Random
from typing import NamedTuple

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.core.results import Results
from unpuzzle.lexicon.folding import composed, fold_character
from unpuzzle.puzzles.given import MAX_LONG_TEXT, require_short

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

_GROUP = 5
_LOOSE_ACCENTS = re.compile("[\u0300-\u036f]")


class Cryptogram(NamedTuple):
    text: str
    key: dict[str, str]  # each coded letter's plain one, for the whole alphabet


def encrypt(
    text: str,
    *,
    keyword: str | None = None,
    no_spaces: bool = False,
    groups: bool = False,
    seed: int | None = None,
) -> Results[Cryptogram]:
    """The text in a cipher in which no letter stands for itself, with its `key`.

    The cipher alphabet is random, or starts with the `keyword`. With `no_spaces` only the letters
    are kept, and with `groups` they are also written in capitals, in fives.
    """
    require_short("text", text, MAX_LONG_TEXT)
    plain = unaccented(text)
    random = Random(seed)
    cipher = _shuffled(random) if keyword is None else _from_keyword(keyword, random)
    coded = plain.translate(str.maketrans(ALPHABET + ALPHABET.lower(), cipher + cipher.lower()))
    notes = ["accents were dropped, since a key has only A to Z"] if plain != text else []
    if no_spaces or groups:
        notes += ["digits were left out"] if re.search(r"\d", coded) else []
        coded = re.sub("[^A-Za-z]", "", coded)
    if groups:
        coded = " ".join(coded[at : at + _GROUP] for at in range(0, len(coded), _GROUP)).upper()
    key = dict(sorted(zip(cipher, ALPHABET, strict=True)))
    return Results([Cryptogram(coded, key)], limit=1, notes=notes)


def unaccented(text: str, name: str = "text") -> str:
    """The same text with only A to Z for letters, of which it must have some."""
    if not text.isascii():
        text = _LOOSE_ACCENTS.sub("", composed(text))
        text = text.translate(
            {ord(char): _plain_form(char, name) for char in dict.fromkeys(text) if char.isalpha()}
        )
    if not re.search("[A-Za-z]", text):
        raise InputError(f"there are no letters in the {name}")
    return text


def _plain_form(letter: str, name: str) -> str:
    # Unicode calls some apostrophes letters, and those fold to nothing.
    folded = fold_character(letter) or "'"
    if not folded.isascii():
        raise InputError(f"the {name} has the letter {quoted(letter)}; a key has only A to Z")
    return folded.upper() if letter.isupper() else folded


def _moves_every_letter(cipher: str) -> bool:
    return all(map(str.__ne__, cipher, ALPHABET))


def _shuffled(random: Random) -> str:
    while True:
        cipher = "".join(random.sample(ALPHABET, len(ALPHABET)))
        if _moves_every_letter(cipher):
            return cipher


def _from_keyword(keyword: str, random: Random) -> str:
    letters = re.sub("[^A-Z]", "", unaccented(keyword, "keyword").upper())
    mixed = "".join(dict.fromkeys(letters + ALPHABET))
    slides = (mixed[at:] + mixed[:at] for at in range(len(mixed)))
    # Each letter rules out one slide. Those slides sum to a multiple of 26, and 0 to 25 do not,
    # so some slide is always left.
    return random.choice(list(filter(_moves_every_letter, slides)))
