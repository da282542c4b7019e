from collections.abc import Callable, Iterable, Mapping, Sequence

from unpuzzle.puzzles.cryptic.model._lore import Lore, Phrase

class Change:
    """What is done to a word before its letters are offered. This one leaves them as they are."""

class AsPart(Change):
    """Leaves them too. As the whole answer they must be reversed, or they would define it."""

class AsSound(Change):
    """Offers each word that sounds the same."""

class Replacement(Change):
    def __init__(self, old: str, new: str) -> None: ...

class Rearrangement(Change):
    """For a word's length, `plan` gives the places of each result's letters.

    Those come after two more places, whose letters must be the same for the result to be offered.
    """

    def __init__(self, plan: Callable[[int], Iterable[Sequence[int]]]) -> None: ...

class Offers:
    """Only letters that fit `length`, and are `within` the answer if that is known, are kept.

    An offer gains the weight `word` for each token, less its cost, and is dropped if it is likely
    to stay under `floor`. A `tag` is the caller's name for it.
    """

    def __init__(
        self,
        lore: Lore,
        tokens: int,
        length: int,
        within: str,
        weights: Mapping[str, float],
        floor: float,
    ) -> None: ...
    def add_letters(
        self, letters: str, change: Change, first: int, end: int, cost: float, tag: int
    ) -> None: ...
    def add_anagram(
        self, letters: str, only_part: bool, first: int, end: int, cost: float, tag: int
    ) -> None: ...
    def add_pieces(
        self, phrase: Phrase, change: Change, first: int, end: int, cost: float, tag: int
    ) -> None:
        """Everything that the phrase may stand for, each at its own cost as well."""
