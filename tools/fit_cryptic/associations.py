"""Makes the sections of `associations.xz`, and the examples that its vectors are trained on."""

import math
from collections.abc import Mapping

import numpy as np
from torch import Tensor

from tools.build_data.packing import lines, sparse_table
from tools.fit_cryptic import written
from tools.fit_cryptic.cases import Case
from tools.fit_cryptic.kinship import Kinship
from tools.fit_cryptic.tally import Tally
from tools.fit_cryptic.terms import Pairs, Terms
from tools.fit_cryptic.vectors import Examples, Vectors, examples
from unpuzzle.puzzles.cryptic.model.fitted import PER_NAT

_RATE = 0.026


class Associations:
    def __init__(self, terms: Terms, cases: list[Case], kinship: Kinship) -> None:
        self.terms = terms
        worths = kinship.worths(cases)
        forms = {(base, form): bits for (form, base), bits in terms.bases.items()}
        self._fixed = {"words": lines(terms.all)}
        for name, pairs, scale in (
            ("akin", self._worth_shipping(worths), PER_NAT),
            ("base", terms.bases, 1),
            ("form", forms, 1),
            ("sound", terms.sound_alikes(), 1),
        ):
            rows, columns = np.array(list(pairs)).reshape(-1, 2).T
            values = scale * np.array(list(pairs.values()))
            self._fixed |= sparse_table(name, len(terms), rows, columns, values)
        self._kin = self._from_kin(worths)
        self._glosses = examples([(words, term, 1.0) for words, term in kinship.glosses()], 0)

    def _worth_shipping(self, worths: Pairs) -> Pairs:
        """The rarer a term is in clues, the more a pair must be worth to be given room."""
        terms = self.terms
        least = [
            2.5 if terms.in_clues[term] > 1 else 3.5 if commonness >= 40 else 4.5
            for term, commonness in zip(terms.all, terms.commonness, strict=True)
        ]
        return {pair: worth for pair, worth in worths.items() if worth >= least[pair[0]]}

    def _from_kin(self, worths: Pairs) -> Examples:
        """With their inflections. A pair is drawn about as often as a setter would use it."""
        terms = self.terms
        forms: dict[int, dict[int, int]] = {}
        for (form, base), bits in terms.bases.items():
            forms.setdefault(base, {})[int(bits)] = form
        usual = [math.exp(0.05 * min(each, 55)) for each in terms.commonness]
        rows = []
        for (one, other), worth in worths.items():
            weight = math.exp(0.5 * worth) * usual[one] * usual[other] ** 0.5
            rows.append((self._phrase(terms.all[one]), other, weight))
            if worth > 4 and one in forms and other in forms:
                for bits in forms[one].keys() & forms[other].keys():
                    phrase = self._phrase(terms.all[forms[one][bits]])
                    rows.append((phrase, forms[other][bits], weight / 4))
        typical = float(np.median([row[2] for row in rows]))
        for key, letters in written.abbreviations():
            rows.append((self._phrase(key), terms.numbers[letters], 10 * typical))
        return examples(rows, 0)

    def _phrase(self, key: str) -> list[int]:
        parts = [key, *key.split()] if " " in key else [key]
        return [self.terms.numbers[part] for part in parts if part in self.terms.numbers]

    def _from_clues(self, counts: Mapping[tuple[str, int], float], share: float) -> Examples:
        rows = [(self._phrase(key), term, min(n, n**0.5)) for (key, term), n in counts.items()]
        return examples([row for row in rows if row[0]], share)

    def new_vectors(self, pretrained: Tensor, steps: int) -> Vectors:
        """Trained on no clue."""
        vectors = Vectors(self.terms, pretrained)
        sources = [self._kin._replace(share=0.65), self._glosses._replace(share=0.35)]
        vectors.fit(sources, steps, _RATE)
        return vectors

    def tune(self, vectors: Vectors, tally: Tally, steps: int) -> None:
        sources = [
            self._kin._replace(share=0.35),
            self._glosses._replace(share=0.2),
            self._from_clues(tally.defines, 0.3),
            self._from_clues(tally.gives, 0.1),
            self._from_clues(tally.wholes, 0.05),
        ]
        vectors.fit(sources, steps, _RATE)

    def sections(self, vectors: Vectors) -> dict[str, bytes]:
        return {**self._fixed, **vectors.sections(self.terms)}
