from collections.abc import Mapping

from unpuzzle.puzzles.cryptic._lore import Lore, Phrase

class Offers:
    """Only letters that fit `length`, and are `within` the answer if that is known, are kept.

    An offer gains the weight `word` for each token, less its cost, and is dropped if it is likely
    to stay under `floor`. A `tag` is the caller's name for it. `edit` is a place in `leaves.EDITS`,
    and `old` and `new` are the letters that a replacement takes out and puts in.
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
        self,
        letters: str,
        edit: int,
        old: str,
        new: str,
        first: int,
        end: int,
        cost: float,
        tag: int,
    ) -> None: ...
    def add_anagram(
        self, letters: str, only_part: bool, first: int, end: int, cost: float, tag: int
    ) -> None: ...
    def add_pieces(
        self,
        phrase: Phrase,
        edit: int,
        old: str,
        new: str,
        first: int,
        end: int,
        cost: float,
        tag: int,
    ) -> None:
        """Everything that the phrase may stand for, each at its own cost as well."""
