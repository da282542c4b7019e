"""What the user knows or suspects about a cryptogram, checked against its text."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.lexicon.entry import MAX_LETTERS
from unpuzzle.puzzles.cipher_hints import Known, read_known
from unpuzzle.puzzles.cryptogram.ciphertext import GAP_BITS, SPACE, UNSURE, Ciphertext, runs
from unpuzzle.puzzles.given import read_words, require_short

Words = str | Iterable[str]
# Some symbols' numbers, each with its letter's code.
Part = dict[int, int]

# By mark: whether a word does not end there, may, or does.
_BREAKS = bytes(b"-?|"[(m & GAP_BITS >= UNSURE) + (m & GAP_BITS >= SPACE)] for m in range(256))


class Hints(NamedTuple):
    allowed: list[int]  # a mask of letters for each symbol
    cribs: list[Part]  # the key must have one of these, if there are any
    kept: bytearray  # for each letter, 0 if its word is skipped
    ignored: list[bytes]
    notes: list[str]


def read_hints(
    cipher: Ciphertext,
    dictionary: Dictionary,
    *,
    known: Known = (),
    crib: str | None = None,
    skip: Words = (),
    ignore: Words = (),
    no_self: bool = False,
) -> Hints:
    alphabet = dictionary.alphabet
    key = read_known(known, dictionary.folding)
    allowed = _allowed(cipher, dictionary, key, no_self)
    ignored = _words("ignored words", ignore, dictionary)
    for start, end in runs(cipher.marks) if key and ignored else ():
        if (word := "".join(key.get(s, "?") for s in cipher.coded(start, end))) in ignored:
            hint = f"{cipher.coded(start, end)}={word}".upper()
            raise InputError(f"the hint {hint} and ignoring {quoted(word)} contradict each other")
    cribs: list[Part] = []
    if crib and crib.strip():
        words = _words("crib's words", crib, dictionary)
        if clash := next((word for word in words if word in ignored), None):
            raise InputError(f"the crib and ignoring {quoted(clash)} contradict each other")
        cribs = _crib_parts(cipher, dictionary, words, allowed)
    absent = " ".join(symbol.upper() for symbol in key if symbol not in cipher.symbols)
    return Hints(
        allowed,
        cribs,
        _kept(cipher, _words("skipped words", skip, dictionary)),
        [alphabet.encode(w) for w in ignored if not alphabet.missing(w) and len(w) <= MAX_LETTERS],
        [f"the hints name coded letters that the text lacks: {absent}"] if absent else [],
    )


def _words(name: str, given: Words, dictionary: Dictionary) -> tuple[str, ...]:
    texts = [given] if isinstance(given, str) else list(given)
    require_short(f"list of {name}", " ".join(texts))
    return read_words(name, texts, dictionary.folding)


def _allowed(
    cipher: Ciphertext, dictionary: Dictionary, key: dict[str, str], no_self: bool
) -> list[int]:
    mask = dictionary.alphabet.mask
    for symbol, letter in key.items():
        hint = f"the hint {symbol.upper()}={letter.upper()}"
        if no_self and symbol == letter:
            raise InputError(f"{hint} contradicts the rule that no letter stands for itself")
        if not mask(letter):
            raise InputError(f"{hint} has a plain letter that the dictionary lacks")
    free = mask(dictionary.alphabet.letters) & ~mask(key.values())
    allowed = [
        mask(cipher.uncoded.get(number) or key.get(symbol, ""))
        or free & ~mask(symbol if no_self else "")
        for number, symbol in enumerate(cipher.symbols)
    ]
    unknown = [
        number
        for number, symbol in enumerate(cipher.symbols)
        if symbol not in key and number not in cipher.uncoded
    ]
    if len(unknown) > free.bit_count() or not all(allowed):
        raise InputError("the hints leave too few plain letters for the text's other letters")
    # A symbol can be left with one letter without being named in a hint.
    for number in unknown:
        if allowed[number].bit_count() == 1:
            for other in unknown:
                allowed[other] &= ~allowed[number] if other != number else -1
    return allowed


def narrowed(cipher: Ciphertext, allowed: list[int], part: Part) -> list[int]:
    """The letters that each symbol may have, once part of the key is settled."""
    taken = sum(1 << code for number, code in part.items() if number not in cipher.uncoded)
    return [
        1 << part[number] if number in part else mask if number in cipher.uncoded else mask & ~taken
        for number, mask in enumerate(allowed)
    ]


def _crib_parts(
    cipher: Ciphertext, dictionary: Dictionary, words: tuple[str, ...], allowed: list[int]
) -> list[Part]:
    parts: dict[bytes, Part] = {}
    letters = "".join(words)
    if not dictionary.alphabet.missing(letters):
        codes = dictionary.alphabet.encode(letters)
        for start in _places_for(cipher.marks, list(map(len, words))):
            numbers = cipher.numbers[start : start + len(codes)]
            if numbers not in parts and (part := _fitted(cipher, numbers, codes, allowed)):
                parts[numbers] = part
    if not parts:
        hinted = any(mask.bit_count() < len(dictionary.alphabet.letters) for mask in allowed)
        raise InputError(
            f"the crib {quoted(' '.join(words))} fits nowhere in the text"
            + (" together with the other hints" if hinted else "")
        )
    return list(parts.values())


def _places_for(marks: bytes, lengths: list[int]) -> Iterator[int]:
    """Where whole words of these lengths can stand."""
    shape = "".join(f"[?|][-?]{{{length - 1}}}" for length in lengths)
    found = re.finditer(f"(?={shape}[?|])".encode(), marks.translate(_BREAKS))
    return (each.start() for each in found)


def _fitted(cipher: Ciphertext, numbers: bytes, codes: bytes, allowed: list[int]) -> Part | None:
    part: Part = {}
    for number, code in zip(numbers, codes, strict=True):
        if part.setdefault(number, code) != code or not allowed[number] >> code & 1:
            return None
    coded = [code for number, code in part.items() if number not in cipher.uncoded]
    return part if len(set(coded)) == len(coded) else None


def _kept(cipher: Ciphertext, skipped: tuple[str, ...]) -> bytearray:
    kept = bytearray([1]) * len(cipher.numbers)
    coded = cipher.coded(0, len(kept)) if skipped else ""
    for word in skipped:
        starts = [at for at in _places_for(cipher.marks, [len(word)]) if coded.startswith(word, at)]
        if not starts:
            raise InputError(f"{quoted(word.upper())} is no coded word of the text, to be skipped")
        for start in starts:
            kept[start : start + len(word)] = bytes(len(word))
    if not any(kept):
        raise InputError("every word of the text is skipped")
    return kept
