"""How much each kind of evidence counts. Costs are in tenths of a nat, and lower is better.

The figures are softmax regressions on published clues; docs/performance.md has the method.
"""

from math import log1p

from unpuzzle.core.quick_typing import NamedTuple
from unpuzzle.language.ngrams import commonness_from_cost
from unpuzzle.lexicon.entry import ABBREVIATION, CRYPTIC, HEADWORD, MAX_LETTERS, OFFENSIVE, PROPER

_UNKNOWN_COMMONNESS = 25
_SHORT_WORD = 3


def reuse_cost(length: int) -> int:
    """For an answer's word that stands in the fodder too. Setters may leave a "the" alone."""
    return 13 if length <= _SHORT_WORD else 21


def _word_cost(commonness: float) -> int:
    return max(0, round(115 - 0.94 * commonness + 0.41 * max(commonness - 70, 0)))


class PhraseWeights(NamedTuple):
    """For composed phrases. The tables give a word's cost, and the rest scale its gains."""

    by_commonness: bytes
    by_count: bytes  # for an unrated word, by its cost in the language model
    by_flags: bytes
    for_reuse: bytes  # by length
    name_flag: int
    phrase_uses: float  # for a word that many listed phrases have
    context: float  # for a word that is likely after the two before it
    start: float  # and likewise at the start of a sentence
    end: float
    opens: float  # for a first word that often starts listed phrases
    collocation: float  # for two words that stand together in them
    names: float  # for two names in a row


PHRASE_WEIGHTS = PhraseWeights(
    by_commonness=bytes(_word_cost(rating or _UNKNOWN_COMMONNESS) for rating in range(256)),
    by_count=bytes(_word_cost(commonness_from_cost(cost)) for cost in range(256)),
    by_flags=bytes(6 * bool(f & ABBREVIATION) + 20 * bool(f & OFFENSIVE) for f in range(256)),
    for_reuse=bytes(map(reuse_cost, range(MAX_LETTERS + 1))),
    name_flag=PROPER,
    phrase_uses=0.5,
    context=0.82,
    start=0.17,
    end=0.44,
    opens=0.24,
    collocation=0.29,
    names=15,
)
# For two words that are listed as one: "show boat" is likely because "showboat" is.
SOLID_FORM_GAIN = 26


_BY_ENDING = {"ing": 9.5, "ers": 13, "ed": 7, "er": 7, "est": 6, "ss": 0, "us": 0, "s": 6}
_SHARED_LETTERS_WEIGHED = 4


def listed_cost(letters: str, commonness: float, flags: int) -> float:
    """Setters avoid obscure entries, and prefer a plain word to one with an affix."""
    rating = commonness or _UNKNOWN_COMMONNESS
    cost = -1.1 * min(rating, 40) - 0.3 * rating
    cost += (
        10 * bool(flags & ABBREVIATION) - 15 * bool(flags & CRYPTIC) - 7 * bool(flags & HEADWORD)
    )
    cost += next((cost for ending, cost in _BY_ENDING.items() if letters.endswith(ending)), 0)
    return cost + 8 * letters.startswith("re")


def scored_cost(commonness: int, usual_cost: float) -> float:
    """In a list with the user's own scores, all other evidence only breaks ties."""
    return -1.2 * (commonness or _UNKNOWN_COMMONNESS) + 0.005 * usual_cost


def resemblance_cost(words: tuple[str, ...], fodder: tuple[str, ...]) -> float:
    """Setters like an answer that looks nothing like its fodder."""
    letters, given = "".join(words), "".join(fodder)
    same_start = _shared_start(letters, given)
    same_end = _shared_start(letters[::-1], given[::-1])
    hides_word = any(len(word) > _SHORT_WORD and word in letters for word in fodder)
    reused = sum(reuse_cost(len(word)) for word in words if word in fodder)
    return 5 * same_start + 3 * same_end + 14 * hides_word + reused


def _shared_start(one: str, other: str) -> int:
    return sum(other.startswith(one[:size]) for size in range(1, _SHARED_LETTERS_WEIGHED + 1))


def meaning_gain(closeness: float) -> float:
    return 18 * log1p(closeness / 0.01)


def answer_cost(cost: float, listed: bool, words: int, letters: int) -> float:
    """Puts listed and composed answers on one scale, so that runs of a clue can be compared."""
    return 0.83 * cost if listed else 0.93 * cost + 9.9 * words - 1.8 * letters - 25


def looks_like_anagram(clue_cost: float, listed: bool, letters: int) -> bool:
    """The longer a listed anagram is, the less likely it is to be there by chance."""
    return (7 * min(letters, 12) if listed else 70) - clue_cost > 95
