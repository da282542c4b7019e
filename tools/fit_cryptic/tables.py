"""Turns tallies into the tables of `cryptic.xz`."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from tools.build_data.packing import as_bytes, lines, sparse_table
from tools.fit_cryptic import written
from tools.fit_cryptic.cases import FOLDS, Case
from tools.fit_cryptic.role_table import Numbers, RoleTable
from tools.fit_cryptic.tally import Tally, summed
from tools.fit_cryptic.terms import Terms
from unpuzzle.core.sections import Sections
from unpuzzle.puzzles.cryptic.grammar.roles import COLUMNS, LONGEST_PHRASE
from unpuzzle.puzzles.cryptic.model.fitted import PER_NAT

_PRIOR = 3.0
_DISCOUNT = 0.6
_WRITTEN_SHARE = 0.3
# About how many of a phrase's sightings are in clues that were read whole.
_SHARE_READ = 0.75
_LEAST_COUNT = 0.3
_GUESSED_TERMS = 16_000
_LONGEST_GUESS = 9

Cell = tuple[str, int, float]


class Tables:
    def __init__(self, cases: list[Case], terms: Terms, associations: Sections) -> None:
        self._cases, self._terms = cases, terms
        keys = [Counter[str]() for _ in range(FOLDS)]
        for case in cases:
            spans = case.clue.spans(LONGEST_PHRASE)
            keys[case.fold].update([case.clue.key(a, b) for a, b in spans if b > a + 1])
        everywhere = Counter[str]()
        for each in keys:
            everywhere.update(each)
        self._sightings = [{k: n for k, n in each.items() if everywhere[k] > 1} for each in keys]
        # A table that had a whole clue in it would lead from that clue to its answer.
        self._clues = {key for c in cases if " " in (key := c.clue.key(0, len(c.clue)))}
        self._clues -= terms.numbers.keys()
        indicators = (key for keys in written.indicators().values() for key in keys)
        words = {key for key, count in terms.in_clues.items() if count > 1}
        words = {*words, *(key for key in indicators if " " not in key)}
        whole = np.frombuffer(associations["vectors"], np.int8).reshape(-1, 128)
        vectors = np.vstack([whole / associations["norm"][0], np.zeros(128)]).astype("f")
        ordered = sorted(words)
        self.roles = RoleTable(ordered, vectors[[terms.numbers.get(w, -1) for w in ordered]])
        self._abbreviations = defaultdict(list)
        for phrase, letters in written.abbreviations():
            self._abbreviations[phrase].append(terms.numbers[letters])

    def sections_from(self, tallies: dict[int, Tally]) -> dict[str, bytes]:
        """The tallies are by fold."""
        tally = summed(tallies.values())
        if tallies:
            self.roles.learn_likeness(tally)
        sightings: dict[str, float] = defaultdict(float)
        for fold in tallies:
            for key, count in self._sightings[fold].items():
                sightings[key] += _SHARE_READ * count
        roles = list(self.roles.surprises(tally, sightings))
        tables = {"gives": self._gives(tally, sightings), "means": self._means(tally)}
        cells = {
            name: [c for c in each if c[0] not in self._clues] for name, each in tables.items()
        }
        keys = sorted({row[0] for row in roles} | {c[0] for each in cells.values() for c in each})
        rows = {key: row for row, key in enumerate(keys)}
        sections = {
            "words": lines(keys),
            "role_names": lines(map(" ".join, COLUMNS)),
        } | sparse_table(
            "role",
            len(keys),
            np.repeat([rows[row[0]] for row in roles], [len(row[1]) for row in roles]),
            np.concatenate([row[1] for row in roles]),
            _tenths(np.concatenate([row[2] for row in roles])),
        )
        for name, each in cells.items():
            columns, values = [cell[1] for cell in each], np.array([cell[2] for cell in each])
            numbers = [rows[cell[0]] for cell in each]
            sections |= sparse_table(name, len(keys), numbers, columns, _tenths(values))
        cases = [case for case in self._cases if case.fold in tallies]
        return sections | self._as_pieces(tally) | self._as_answers(cases)

    def _gives(self, tally: Tally, sightings: dict[str, float]) -> Iterator[Cell]:
        counts = {pair: n - _DISCOUNT for pair, n in tally.gives.items() if n > _DISCOUNT + 0.1}
        totals: dict[str, float] = defaultdict(float)
        for (key, _), count in tally.gives.items():
            totals[key] += count
        for key, terms in self._abbreviations.items():
            for term in terms:
                prior = _PRIOR * _WRITTEN_SHARE / len(terms) ** 0.5
                counts[key, term] = counts.get((key, term), 0) + prior
        for (key, term), count in counts.items():
            total = max(totals[key], tally.words.get(key, 0), sightings.get(key, 0))
            yield key, term, math.log((total + _PRIOR) / count)

    def _means(self, tally: Tally) -> Iterator[Cell]:
        """A definition or a piece is evidence for the other, and in both directions."""
        terms = self._terms
        counts: dict[tuple[str, int], float] = defaultdict(float)
        totals: dict[str, float] = defaultdict(float)
        for pairs in (tally.defines, tally.gives):
            for (key, term), count in pairs.items():
                if len(terms.all[term]) > 2 and key.count(" ") < LONGEST_PHRASE:
                    counts[key, term] += count
                    totals[key] += count
                    if len(key) > 2 and key in terms.numbers:
                        counts[terms.all[term], terms.numbers[key]] += count / 2
        for (key, term), count in counts.items():
            if count >= _LEAST_COUNT:
                yield key, term, max(4 + math.log(count) - 0.3 * math.log(1 + totals[key]), 0.5)

    def _as_pieces(self, tally: Tally) -> dict[str, bytes]:
        """A term is the likelier to be a new piece, the more phrases have stood for it."""
        terms = self._terms
        phrases = np.zeros(len(terms))
        for (_, term), count in tally.gives.items():
            phrases[term] += min(count, 1)
        sizes, commonness = np.array([len(term) for term in terms.all]), np.array(terms.commonness)
        is_phrase = np.array([" " in term for term in terms.all])
        guess = np.exp(0.12 * np.minimum(commonness - 50, 10) - 0.5 * sizes - 1.5 * is_phrase)
        classes = (np.minimum(sizes, 12) * 30 + commonness // 4) * 2 + is_phrase
        usual = np.bincount(classes, phrases + guess)[classes] / np.bincount(classes)[classes]
        chances = phrases + 0.7 * usual / (1 + usual / 3)
        rarity = -np.log(chances / chances.sum())
        fits = (sizes <= _LONGEST_GUESS) & np.array(
            [t.replace(" ", "").isalpha() for t in terms.all]
        )
        # Among terms that are as rare, the commoner words are guessed.
        order = np.argsort(np.where(fits, rarity - 0.3 * sizes - commonness / 100, np.inf))
        guessed = np.zeros(len(terms))
        guessed[order[:_GUESSED_TERMS]] = 1
        return {"rarity": as_bytes(_tenths(rarity)), "guessed": as_bytes(guessed)}

    def _as_answers(self, cases: list[Case]) -> dict[str, bytes]:
        uses, bigrams = np.zeros(len(self._terms)), np.ones((27, 26))
        for answer, count in Counter(case.answer for case in cases).items():
            if (term := self._terms.find(answer)) is not None:
                uses[term] += count
            for before, after in pairwise([26, *(ord(c) - ord("a") for c in answer if c != " ")]):
                bigrams[before, after] += count
        surprises = np.minimum(-np.log(bigrams / bigrams.sum(1, keepdims=True)), 6)
        return {
            "uses": as_bytes(_tenths(np.log1p(uses))),
            "bigrams": as_bytes(np.rint(PER_NAT * surprises).ravel()),
        }


def _tenths(nats: Numbers) -> Numbers:
    """Fifths of a nat are fine enough, and pack better."""
    return np.asarray(np.clip(np.rint(nats * PER_NAT / 2) * 2, 0, 254))
