"""How often each phrase takes each role, from counts, the written lists, and words like it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.functional import cross_entropy

from tools.fit_cryptic import written
from tools.fit_cryptic.tally import COLUMN_OF, Tally
from unpuzzle.core.errors import InputError
from unpuzzle.puzzles.cryptic.grammar.clue import POSSESSIVE
from unpuzzle.puzzles.cryptic.grammar.devices import INDICATORS, JOINS
from unpuzzle.puzzles.cryptic.grammar.roles import (
    BETWEEN,
    COLUMNS,
    IN_DEFINITION,
    IN_PIECE,
    LEADING,
    LINKS,
    PLACES,
    TRAILING,
    WORD_ROLES,
)
from unpuzzle.puzzles.cryptic.model.fitted import UNKNOWN

Numbers = NDArray[np.float32]

_ROLES = (*WORD_ROLES, *INDICATORS)
_ROLE_OF = np.array([_ROLES.index(role) for role, _ in COLUMNS])
_WRITTEN_AS = {
    "without": [("removal", LEADING)],
    "leaving": [("removal", TRAILING)],
    "link": [(role, BETWEEN) for role in LINKS],
}
# Before anything is counted.
_GUESSES = {"fodder": 0.2, "novel": 0.2, "defines": 0.1, "literal": 0.05, "anagram": 0.005}
_GUESSES |= dict.fromkeys(IN_DEFINITION, 0.05) | dict.fromkeys(IN_PIECE, 0.04)
_OTHER_GUESS = 0.0005
# How many sightings a word's prior is worth, and a phrase's; and the written lists' share of it.
_WORD_PRIOR, _PHRASE_PRIOR, _WRITTEN_SHARE = 4.0, 2.0, 0.3
# A written role stays this likely, or a common word that was never read so would never be tried so.
_WRITTEN_FLOOR = 0.03
_DISCOUNT = 0.6
_DEAREST = {"anagram": 9.0} | dict.fromkeys(WORD_ROLES, 25.0) | dict.fromkeys(LINKS, 8)
_DEAREST_OTHER = 7.5
_DEAREST_PHRASE = 6.0


def _guessed_places(role: str) -> tuple[float, float, float]:
    if role in JOINS:
        return 0.08, 0.8, 0.12
    if role in ("replacing", "becoming"):
        return 0, 1, 0
    return (0.45, 0.05, 0.5) if role == "anagram" else (0.5, 0, 0.5)


_PLACES = np.array(
    [1 if role in WORD_ROLES else _guessed_places(role)[PLACES.index(at)] for role, at in COLUMNS]
)


class RoleTable:
    """`vectors` has a row for each word. A rare word takes after those that are like it."""

    def __init__(self, words: list[str], vectors: Numbers) -> None:
        self._words = {word: number for number, word in enumerate(words)}
        self._vectors = vectors
        self._written: dict[str, Numbers] = defaultdict(lambda: np.zeros(len(COLUMNS), "f"))
        indicators = written.indicators()
        for name, phrases in (*indicators.items(), ("link", [POSSESSIVE])):
            if name not in (*_WRITTEN_AS, *INDICATORS):
                raise InputError(f'indicators.txt has the heading "{name}", but no device has it')
            columns = _WRITTEN_AS.get(name) or [(name, place) for place in PLACES]
            numbers = [COLUMN_OF[column] for column in columns]
            for phrase in phrases:
                self._written[phrase][numbers] = _PLACES[numbers] / _PLACES[numbers].sum()
        self._listed = np.zeros((len(words), len(COLUMNS)), "f")
        for phrase, row in self._written.items():
            if phrase in self._words:
                self._listed[self._words[phrase]] = row
        guesses = np.array([_GUESSES.get(role, _OTHER_GUESS) for role in _ROLES], "f")
        self._usual = np.tile(guesses, (len(words), 1))

    def _counts(self, tally: Tally) -> tuple[Numbers, Numbers]:
        counts = np.zeros((len(self._words), len(COLUMNS)), "f")
        for (key, column), count in tally.roles.items():
            if key in self._words:
                counts[self._words[key], column] = count
        return counts, np.array([tally.words.get(word, 0) for word in self._words], "f")

    def learn_likeness(self, tally: Tally) -> None:
        """A softmax regression of a word's roles on its vector."""
        counts, totals = self._counts(tally)
        inputs = np.column_stack([3 * self._vectors, np.ones(len(totals), "f")])
        seen = totals > 0
        shares = _by_role(counts[seen]) / totals[seen, None]
        shares = np.column_stack([shares, np.maximum(1 - shares.sum(1), 0)])
        emphasis = np.minimum(totals[seen], _WORD_PRIOR)[:, None]
        self._usual = _regression(inputs, seen, emphasis * shares)[:, :-1]

    def surprises(
        self, tally: Tally, sightings: Mapping[str, float]
    ) -> Iterator[tuple[str, NDArray[np.int64], Numbers]]:
        """Each phrase, with its columns and their surprises."""
        counts, totals = self._counts(tally)
        # A word with its possessive is a phrase, but has the key of a plural.
        totals += np.array([sightings.get(word, 0) for word in self._words], "f")
        places = counts.sum(0) + 50 * _PLACES
        places /= _by_role(places[None])[0, _ROLE_OF]
        prior = self._usual[:, _ROLE_OF] * places
        # Any word can be passed over as a link, so likeness to one says little.
        prior[:, : len(LINKS)] *= 0.2
        prior += _WRITTEN_SHARE * self._listed / np.maximum(self._listed.sum(1), 1)[:, None] ** 0.5
        # A role that is seen once may be a misreading.
        counts *= counts / (counts + _DISCOUNT)
        by_role, its_prior = _by_role(counts)[:, _ROLE_OF], _by_role(prior)[:, _ROLE_OF]
        chances = (by_role + _WORD_PRIOR * its_prior) / (totals[:, None] + _WORD_PRIOR)
        chances *= (counts + 2 * prior / (its_prior + 1e-12)) / (by_role + 2)
        chances = np.maximum(chances, _WRITTEN_FLOOR * self._listed)
        dearest = np.array([_DEAREST.get(role, _DEAREST_OTHER) for role, _ in COLUMNS])
        costs = -np.log(np.clip(chances, 1e-12, 1))
        unknown = -np.log(prior[totals < 1].mean(0) + 1e-12)
        for word, row in (*zip(self._words, costs, strict=True), (UNKNOWN, unknown)):
            columns = np.flatnonzero(row <= dearest)
            yield word, columns, row[columns]
        yield from self._of_phrases(tally, sightings, places)

    def _of_phrases(
        self, tally: Tally, sightings: Mapping[str, float], places: Numbers
    ) -> Iterator[tuple[str, NDArray[np.int64], Numbers]]:
        cells = [(*pair, count) for pair, count in tally.roles.items() if " " in pair[0]]
        cells = [cell for cell in cells if cell[2] > _DISCOUNT]
        keys = sorted({cell[0] for cell in cells}.union(key for key in self._written if " " in key))
        rows = {key: row for row, key in enumerate(keys)}
        counts = np.zeros((len(keys), len(COLUMNS)), "f")
        for key, column, count in cells:
            counts[rows[key], column] = count
        totals = np.maximum(counts.sum(1), [sightings.get(key, 0) for key in keys]) + _PHRASE_PRIOR
        counts = np.maximum(counts - _DISCOUNT, 0)
        counts = 0.8 * counts + 0.2 * _by_role(counts)[:, _ROLE_OF] * places
        for key, row in self._written.items():
            if key in rows:
                least = _WRITTEN_FLOOR * totals[rows[key]]
                counts[rows[key]] += max(0.6 * _PHRASE_PRIOR / row.sum() ** 0.5, least) * row
        for key, row in zip(
            keys, -np.log(np.clip(counts / totals[:, None], 1e-12, 1)), strict=True
        ):
            if len(columns := np.flatnonzero(row <= _DEAREST_PHRASE)):
                yield key, columns, row[columns]


def _by_role(columns: Numbers) -> Numbers:
    return np.asarray(columns @ np.eye(len(_ROLES), dtype="f")[_ROLE_OF])


def _regression(inputs: Numbers, seen: NDArray[np.bool_], counts: Numbers) -> Numbers:
    """Every row's chances, from the counts of those that were seen. The last input is always 1."""
    rows, targets = torch.tensor(inputs), torch.tensor(counts, dtype=torch.float32)
    sample, slopes = rows[seen], torch.zeros(rows.shape[1], targets.shape[1])
    slopes[-1] = targets.sum(0).log1p()
    optimiser = torch.optim.Adagrad([slopes.requires_grad_()], 0.3, initial_accumulator_value=1e-3)
    for _ in range(80):
        optimiser.zero_grad()
        loss = cross_entropy(sample @ slopes, targets, reduction="sum")
        torch.autograd.backward(loss + 2 * slopes[:-1].square().sum())
        optimiser.step()
    return np.asarray((rows @ slopes.detach()).softmax(1).numpy())
