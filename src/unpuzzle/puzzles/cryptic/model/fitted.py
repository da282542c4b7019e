"""The cryptic solver's models. They hold counts, vectors and weights, and no clue.

`associations` has the *terms*, which are folded words and phrases:

vectors, asks, norm   a vector for each term; then a second for each that `asks`, as a clue's word
emphasis              a term's weight in a phrase's vector
akin                  rows and columns by term: how much the thesauruses' relating them is worth
base, form, sound     the same: its bases, its inflections and its sound-alikes

`cryptic` has the clues' *phrases*, of up to four words:

gives, means   rows by phrase, columns by term: the surprise of it as a piece, and its worth
role           rows by phrase, columns as named in `role_names`: the surprise of it
rarity, uses   by term: the surprise of it as a piece, and its log count as an answer
guessed        by term: whether it is common enough to be guessed as a piece
bigrams        the surprise of a letter in an answer, after each other and at the start

`cryptic_networks` has the networks `finalist`, `nobody`, `soundness` and `verdict`:

NAME_inputs                 the names of its features, a line each
NAME_widths, NAME_numbers   its layers
model_clues_sha256, network_clues_sha256   the checksums of the clues that were fitted on

Values in tables are tenths of a nat.
"""

from collections.abc import Callable, Collection
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

from unpuzzle.core.errors import InputError
from unpuzzle.core.sections import Sections
from unpuzzle.core.shipped import read_shipped, read_weights
from unpuzzle.language.tables import open_model, row_of
from unpuzzle.language.thesaurus import Form
from unpuzzle.puzzles.cryptic.grammar.roles import COLUMNS, WORD_ROLES
from unpuzzle.puzzles.cryptic.model._lore import Lore
from unpuzzle.puzzles.cryptic.model._network import Network

PER_NAT = 10
# The phrase whose roles an unknown word takes.
UNKNOWN = "?"

Features = dict[str, float]


class StaleModel(InputError):
    """The model was fitted for other roles or features than the code has."""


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
    def __init__(
        self,
        associations: Sections,
        counts: Sections,
        weights: dict[str, float],
        networks: Sections | None = None,
    ) -> None:
        """Until its `networks` have been fitted, it can read clues but not rank the readings."""
        names = _names_in(counts, "role_names")
        _require_same("roles", names, [" ".join(column) for column in COLUMNS])
        self._columns = [name.split() for name in names]
        self._networks = networks or {}
        self._scorers: dict[str, Callable[[Features], float]] = {}
        self.lore = Lore(associations, counts, weights)
        self._associations, self.counts, self.weights = associations, counts, weights
        self._roles = lru_cache(maxsize=4096)(self._read_roles)

    def roles_of(self, key: str, is_word: bool) -> RoleRow:
        number = self.lore.phrases.find(key)
        row = _NO_ROLES if number is None else self._roles(number)
        return self.roles_of(UNKNOWN, False) if is_word and not row.words else row

    def _read_roles(self, number: int) -> RoleRow:
        row = RoleRow({}, [])
        for column, value in row_of(self.counts, "role", number):
            (role, place), surprise = self._columns[column], value / PER_NAT
            if role in WORD_ROLES:
                row.words[role] = surprise
            else:
                cost = self.weights[f"{role}_mark"] + self.weights[f"{role}_surprise"] * surprise
                row.indicators.append((role, place, surprise, cost))
        return row

    def score(self, network: str, features: Features) -> float:
        if network not in self._scorers:
            self._scorers[network] = self._open_network(network, features)
        return self._scorers[network](features)

    def _open_network(self, name: str, features: Collection[str]) -> Callable[[Features], float]:
        names = _names_in(self._networks, f"{name}_inputs")
        _require_same("features", names, features)
        network = Network(self._networks[f"{name}_widths"], self._networks[f"{name}_numbers"])
        in_order = itemgetter(*names)
        return lambda features: network([*in_order(features)])

    def is_verb(self, word: str) -> bool:
        term = self.lore.terms.find(word)
        forms = [] if term is None else row_of(self._associations, "form", term)
        return any(bits & Form.ING for _, bits in forms)

    def letters_of(self, term: int) -> str:
        return self.lore.terms.word(term).replace(" ", "").replace("'", "")


def _names_in(sections: Sections, section: str) -> list[str]:
    return bytes(sections.get(section, b"")).decode().splitlines()


def _require_same(kind: str, fitted: Collection[str], wanted: Collection[str]) -> None:
    lacking, spare = sorted({*wanted} - {*fitted}), sorted({*fitted} - {*wanted})
    faults = [f"it lacks {', '.join(lacking)}"] if lacking else []
    faults += [f"the code lacks {', '.join(spare)}"] if spare else []
    if faults:
        raise StaleModel(
            f"the cryptic solver's model was fitted for other {kind} ({'; '.join(faults)}); "
            "fit it again, as docs/weights.md says"
        )


@cache
def shipped_model() -> Model:
    associations, counts = open_model("associations"), open_model("cryptic")
    return Model(associations, counts, read_weights("cryptic"), read_shipped("cryptic_networks"))
