"""How the kinds of evidence add up to a cost. The numbers are in data/anagram_weights.txt."""

from math import log1p

from unpuzzle.core.shipped import read_weights
from unpuzzle.lexicon.entry import ABBREVIATION, CRYPTIC, HEADWORD

WEIGHTS: dict[str, float] = read_weights("anagram")

# The first that fits is used. The s of "ss" and "us" makes no plural.
_ENDINGS = ("ing", "ers", "ed", "er", "est", "ss", "us", "s")


def reuse_cost(length: int) -> int:
    """For an answer's word that stands in the fodder too. Setters may leave a "the" alone."""
    name = "reused_short" if length <= WEIGHTS["short_word"] else "reused_long"
    return max(0, round(WEIGHTS[name]))


def listed_cost(letters: str, commonness: float, flags: int) -> float:
    """Setters avoid obscure entries, and prefer a plain word to one with an affix."""
    rating = commonness or WEIGHTS["unknown_commonness"]
    ending = next(filter(letters.endswith, _ENDINGS), "")
    return (
        WEIGHTS["listed_commonness"] * rating
        + WEIGHTS["listed_to_knee"] * min(rating, WEIGHTS["listed_knee"])
        + WEIGHTS["listed_abbreviation"] * bool(flags & ABBREVIATION)
        + WEIGHTS["listed_cryptic"] * bool(flags & CRYPTIC)
        + WEIGHTS["listed_headword"] * bool(flags & HEADWORD)
        + WEIGHTS.get(f"ending_{ending}", 0)
        + WEIGHTS["starts_re"] * letters.startswith("re")
    )


def scored_cost(commonness: int, usual_cost: float) -> float:
    """In a list with the user's own scores, all other evidence only breaks ties."""
    rating = commonness or WEIGHTS["unknown_commonness"]
    return WEIGHTS["scored_commonness"] * rating + WEIGHTS["scored_evidence"] * usual_cost


def resemblance_cost(words: tuple[str, ...], fodder: tuple[str, ...]) -> float:
    """Setters like an answer that looks nothing like its fodder."""
    letters, given = "".join(words), "".join(fodder)
    hides_word = any(len(word) > WEIGHTS["short_word"] and word in letters for word in fodder)
    cost = (
        WEIGHTS["same_start"] * _shared_start(letters, given)
        + WEIGHTS["same_end"] * _shared_start(letters[::-1], given[::-1])
        + WEIGHTS["hides_word"] * hides_word
    )
    return cost + sum(reuse_cost(len(word)) for word in words if word in fodder)


def _shared_start(one: str, other: str) -> int:
    return sum(other.startswith(one[: size + 1]) for size in range(int(WEIGHTS["shared_letters"])))


def meaning_gain(closeness: float) -> float:
    return WEIGHTS["meaning"] * log1p(closeness / WEIGHTS["closeness_unit"])


def answer_cost(cost: float, listed: bool, words: int, letters: int) -> float:
    """Puts listed and composed answers on one scale, whatever letters they are made from."""
    if listed:
        return WEIGHTS["listed_scale"] * cost
    size = WEIGHTS["composed_word"] * words + WEIGHTS["composed_letter"] * letters
    return WEIGHTS["composed_scale"] * cost + size + WEIGHTS["composed"]
