"""The cryptic solver's models. They hold counts, vectors and weights, and no clue.

`associations` has the *terms*, which are folded words and phrases:

vectors, asks, norm   a vector for each term; then a second for each that `asks`, as a clue's word
emphasis              a term's weight in a phrase's vector
akin                  rows and columns by term: how much the thesauruses' relating them is worth
base, form, sound     the same: its bases, its inflections and its sound-alikes

`cryptic` has the clues' *phrases*, of up to four words:

gives, means   rows by phrase, columns by term: the surprise of it as a piece, and its worth
role           rows by phrase, columns as in `reading.COLUMNS`: the surprise of it
rarity, uses   by term: the surprise of it as a piece, and its log count as an answer
guessed        by term: whether it is common enough to be guessed as a piece
bigrams        the surprise of a letter in an answer, after each other and at the start
NAME_widths, NAME_numbers   the networks `finalist`, `nobody`, `soundness` and `verdict`

Values in tables are tenths of a nat.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from unpuzzle.core.sections import Sections
from unpuzzle.core.shipped import read_weights
from unpuzzle.language.tables import open_model, row_of
from unpuzzle.language.thesaurus import Form
from unpuzzle.puzzles.cryptic._lore import Lore
from unpuzzle.puzzles.cryptic._network import Network
from unpuzzle.puzzles.cryptic.reading import COLUMNS, WORD_ROLES

PER_NAT = 10
# The phrase whose roles an unknown word takes.
UNKNOWN = "?"


class Effort(NamedTuple):
    """How far to stretch. The weights have one set of these for solving and one for explaining."""

    dearest_role: float
    dearest_guesser: float
    least_cosine: float
    least_offer: float
    least_item: float
    beam: float
    lenience: float


class RoleRow(NamedTuple):
    words: dict[str, float]  # the surprise of each role that has no place
    indicators: list[tuple[str, str, float, float]]  # role, place, surprise and cost


_NO_ROLES = RoleRow({}, [])


class Model:
    def __init__(self, associations: Sections, counts: Sections, weights: dict[str, float]) -> None:
        self.lore = Lore(associations, counts, weights)
        self._associations, self.counts, self.weights = associations, counts, weights
        self._roles = lru_cache(maxsize=4096)(self._read_roles)
        self.network = cache(self._open_network)

    def roles_of(self, key: str, is_word: bool) -> RoleRow:
        number = self.lore.phrases.find(key)
        row = _NO_ROLES if number is None else self._roles(number)
        return self.roles_of(UNKNOWN, False) if is_word and not row.words else row

    def _read_roles(self, number: int) -> RoleRow:
        row = RoleRow({}, [])
        for column, value in row_of(self.counts, "role", number):
            (role, place), surprise = COLUMNS[column], value / PER_NAT
            if column < len(WORD_ROLES):
                row.words[role] = surprise
            else:
                cost = self.weights[f"{role}_mark"] + self.weights[f"{role}_surprise"] * surprise
                row.indicators.append((role, place, surprise, cost))
        return row

    def _open_network(self, name: str) -> Network:
        return Network(self.counts[f"{name}_widths"], self.counts[f"{name}_numbers"])

    def is_verb(self, word: str) -> bool:
        term = self.lore.terms.find(word)
        forms = [] if term is None else row_of(self._associations, "form", term)
        return any(bits & Form.ING for _, bits in forms)

    def letters_of(self, term: int) -> str:
        return self.lore.terms.word(term).replace(" ", "").replace("'", "")


@cache
def shipped_model() -> Model:
    return Model(open_model("associations"), open_model("cryptic"), read_weights("cryptic"))
