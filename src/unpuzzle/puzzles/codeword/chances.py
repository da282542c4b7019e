"""How the evidence about an answer adds up. The numbers are in data/codeword_weights.txt."""

from functools import lru_cache
from math import exp

from unpuzzle.core.shipped import read_weights
from unpuzzle.lexicon import entry
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.puzzles.codeword._answers import Answers, build_spelling

WEIGHTS: dict[str, float] = read_weights("codeword")

# Raise this whenever the letter model changes.
_VERSION = "1"
_FLAGS = {
    name: getattr(entry, name.upper())
    for name in "proper abbreviation foreign inflected cryptic headword".split()
}
# An entry that its list does not rate is taken to be a fairly familiar one.
_UNRATED = 45


def commonness_cost(commonness: int, is_phrase: bool) -> float:
    rating = commonness or _UNRATED
    return (
        WEIGHTS["commonness"] * rating
        + WEIGHTS["to_knee"] * min(rating, WEIGHTS["knee"])
        + WEIGHTS["to_second_knee"] * min(rating, WEIGHTS["second_knee"])
        + (WEIGHTS["phrase"] + WEIGHTS["phrase_commonness"] * rating) * is_phrase
    )


def flags_cost(flags: int) -> float:
    return sum(WEIGHTS[name] for name, flag in _FLAGS.items() if flags & flag)


def ending_cost(letter: str) -> float:
    return WEIGHTS.get(f"ends_in_{letter}", 0)


@lru_cache(maxsize=2)
def answers_in(dictionary: Dictionary) -> Answers:
    return Answers(
        dictionary.index,
        dictionary.derived_whole("answers", _VERSION, build_spelling),
        [
            [exp(-commonness_cost(n, is_phrase) / 10) for n in range(256)]
            for is_phrase in (False, True)
        ],
        [exp(-flags_cost(flags) / 10) for flags in range(256)],
        [exp(-ending_cost(letter) / 10) for letter in dictionary.alphabet.letters],
        [entry.frequency(min(n or _UNRATED, 100)) for n in range(256)],
    )


def unlisted_share() -> float:
    return WEIGHTS["spelled"] + WEIGHTS["composed"]


def chance_of(listed: float, spelled: float, composed: float) -> float:
    unlisted = WEIGHTS["spelled"] * spelled + WEIGHTS["composed"] * composed
    return (1 - unlisted_share()) * listed + unlisted
