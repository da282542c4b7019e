"""The keyword alphabets that agree with part of a key, and what can be said of their keywords."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from math import exp
from typing import Literal, NamedTuple

from unpuzzle.language._ngrams import COSTS_PER_NAT
from unpuzzle.language._prose import Prose
from unpuzzle.language.prose import WEIGHTS
from unpuzzle.lexicon.alphabet import UNKNOWN_CODE
from unpuzzle.puzzles.cryptogram.ranking import SETTLED

# The keyword mixes the plain alphabet, the coded one, or both.
KeyType = Literal["K1", "K2", "K3"]

# The rest of the alphabet must show in this many letters, or in the more if no word fits.
_FEWEST_IN_ORDER = 5
_FEWEST_FOR_NO_WORD = 10
_FEWEST_SIDE_BY_SIDE = 3
_MOST_CANDIDATES = 5
# Chances come from running text, and setters choose rare words more often than writers do.
_SURE_OF_A_WORD = 0.99


class Keyed(NamedTuple):
    key_type: KeyType
    coded: str  # the whole alphabet
    plain: str  # the meaning of each of those


# For each, the chance of every keyword that gives it.
Found = dict[Keyed, dict[str, float]]


def keyed_alphabets(prose: Prose, ring: str, pairs: dict[int, int]) -> Found:
    """`pairs` has some coded letters' plain ones, by their places in the `ring`."""
    found: Found = defaultdict(lambda: defaultdict(float))
    meanings = bytes(pairs.get(slot, UNKNOWN_CODE) for slot in range(len(ring)))
    codes = bytes(
        meanings.index(slot) if slot in meanings else UNKNOWN_CODE for slot in range(len(ring))
    )

    def spelled(*words: bytes) -> tuple[str, str]:
        keyword = " ".join("".join(ring[code] for code in word) for word in words if word)
        return keyword.upper(), "".join(dict.fromkeys(keyword.replace(" ", "") + ring))

    for turn in range(len(ring)):
        straight = ring[turn:] + ring[:turn]
        for words, chance in _keywords(prose, codes[turn:] + codes[:turn]):
            keyword, mixed = spelled(*words)
            found[Keyed("K2", mixed, straight)][keyword] += chance
        for words, chance in _keywords(prose, meanings[turn:] + meanings[:turn]):
            keyword, mixed = spelled(*words)
            found[Keyed("K1", straight, mixed)][keyword] += chance
    if _side_by_side(codes) >= _FEWEST_SIDE_BY_SIDE and _has_even_cycles(codes):
        from unpuzzle.puzzles.cryptogram._keywords import slid_keywords_for

        for cost, word, slide in slid_keywords_for(prose, codes, WEIGHTS["dearest_slid_keyword"]):
            keyword, mixed = spelled(word)
            found[Keyed("K3", mixed[slide:] + mixed[:slide], mixed)][keyword] += _chance(cost)
    return found


def named(found: Found, keyed: Keyed) -> tuple[str | None, list[str]]:
    """What is sure of an alphabet's keyword, and the likeliest words that it may be.

    Many words give one alphabet, so only their letters may be sure: GARDENPTY.
    """
    found = {each: _without_idle_words(chances) for each, chances in found.items()}
    own = found[keyed]
    total = sum(sum(chances.values()) for chances in found.values())
    best, *others = sorted(own, key=lambda keyword: -own[keyword])
    # The search for pairs of words is too narrow to rule the others out.
    if own[best] > _SURE_OF_A_WORD * total and " " not in best:
        return best, [best]
    if sum(own.values()) > SETTLED * total:
        return _head(best), [best, *others][:_MOST_CANDIDATES]
    ranked = sorted((-chance, word) for each in found.values() for word, chance in each.items())
    return None, list(dict.fromkeys([best, *(word for _, word in ranked)]))[:_MOST_CANDIDATES]


def _without_idle_words(chances: dict[str, float]) -> dict[str, float]:
    """GARDEN A is no rival to GARDEN."""
    return {
        keyword: chance
        for keyword, chance in chances.items()
        if " " not in keyword or chances.keys().isdisjoint(keyword.split())
    }


def _head(keyword: str) -> str:
    return "".join(dict.fromkeys(keyword.replace(" ", "")))


def _chance(cost: int) -> float:
    return exp(-cost / COSTS_PER_NAT)


def _side_by_side(codes: bytes) -> int:
    """Past the keyword, near neighbours in the alphabet have near neighbours for codes."""
    known = [(plain, coded) for plain, coded in enumerate(codes) if coded != UNKNOWN_CODE]
    return sum(0 < d - b <= 3 and c - a <= 3 for (a, b), (c, d) in pairwise(known))


def _has_even_cycles(codes: bytes) -> bool:
    """Sliding an alphabet again and again brings each letter back after a divisor of its size."""
    for start in range(len(codes)):
        letter, steps = codes[start], 1
        while letter not in (start, UNKNOWN_CODE) and steps < len(codes):
            letter, steps = codes[letter], steps + 1
        if letter == start and (steps == 1 or len(codes) % steps):
            return False
    return True


def _keywords(prose: Prose, row: bytes) -> Iterator[tuple[list[bytes], float]]:
    """The words of each, with its chance."""
    head, in_order = _mixed_head(row)
    if in_order < _FEWEST_IN_ORDER:
        return
    from unpuzzle.puzzles.cryptogram._keywords import keywords_for

    for cost, *words in keywords_for(prose, row, WEIGHTS["dearest_keyword"]):
        yield words, _chance(cost)
    if head and UNKNOWN_CODE not in head and in_order >= _FEWEST_FOR_NO_WORD:
        whole = bytes(dict.fromkeys(head + bytes(range(len(row)))))
        if all(code in (own, UNKNOWN_CODE) for code, own in zip(row, whole, strict=True)):
            yield [head], 1e-3 * len(row) ** -len(head)


def _mixed_head(row: bytes) -> tuple[bytes, int]:
    """The least start after which the row is in order, and how many letters show that order."""
    later_slot = later_code = len(row)
    in_order = 0
    for slot in reversed(range(len(row))):
        if (code := row[slot]) != UNKNOWN_CODE:
            if later_code - code < later_slot - slot:
                return row[: slot + 1], in_order
            later_slot, later_code, in_order = slot, code, in_order + 1
    return b"", in_order
