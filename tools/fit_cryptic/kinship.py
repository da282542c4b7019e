"""Which terms the thesauruses relate, and how much each kind of relation is worth.

Pairs are put in classes by what relates them. A class is worth the logarithm of how much oftener
its pairs are the end of a clue and its answer than chance would have them.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

from tools.build_data.thesaurus import sense_costs
from tools.build_data.wordnet import WordNet
from tools.fit_cryptic import written
from tools.fit_cryptic.cases import Case
from tools.fit_cryptic.terms import Pairs, Terms, term_of
from unpuzzle.language.meanings import FUNCTION_WORDS, base_forms

# What WordNet says that the second term is to the first, the weakest first.
(_FAR_KIND, _MENTIONER, _GRANDKIND, _CLASS, _SIMILAR, _GLOSSED, _KIND, _SYNONYM) = range(1, 9)
_DEPTHS = {1: _KIND, 2: _GRANDKIND}
_DEEPEST = 6
_MOST_KINDS = 1500
_RARE_SENSE = 30  # in tenths of a nat, for the two terms together
# The other bits of a class.
_MAIN_SENSES, _IN_MOBY, _BACK_IN_MOBY, _WRITTEN = 16, 32, 64, 128
_LEAST_WORTH = 2.0


class Kinship:
    def __init__(self, terms: Terms, wordnet: WordNet, moby: dict[str, list[str]]) -> None:
        self._terms, self._wordnet = terms, wordnet
        self.classes: dict[tuple[int, int], int] = {}
        for one, other, kind in self._from_wordnet(wordnet):
            self.classes[one, other] = max(self.classes.get((one, other), 0), kind, key=_strength)
        for headword, others in moby.items():
            for head in self._numbers([headword]):
                for other in self._numbers(others):
                    self._mark(head, other, _IN_MOBY)
                    self._mark(other, head, _BACK_IN_MOBY)
        for name, member in written.kinds():
            self._mark(terms.numbers[name], terms.numbers[member], _WRITTEN)
        for group in map(self._numbers, written.synonyms()):
            for one in group:
                for other in group:
                    self._mark(one, other, _WRITTEN)

    def _numbers(self, texts: list[str]) -> list[int]:
        known = self._terms.numbers
        found = (known.get(text) or self._terms.find(term_of(text)) for text in texts)
        return [number for number in found if number is not None]

    def _mark(self, one: int, other: int, bit: int) -> None:
        self.classes[one, other] = self.classes.get((one, other), 0) | bit

    def _from_wordnet(self, wordnet: WordNet) -> Iterator[tuple[int, int, int]]:
        costs = sense_costs(wordnet)
        members = {
            name: [(n, costs[w.lower(), name]) for w in synset.words for n in self._numbers([w])]
            for name, synset in wordnet.synsets.items()
        }
        for name, synset in wordnet.synsets.items():
            related = [(name, _SYNONYM), *_kinds(wordnet, name)]
            for pointer in synset.pointers:
                if pointer.symbol in ("&", "$", "^"):
                    related.append((pointer.target, _SIMILAR))
                elif pointer.symbol in ("@", "@i"):
                    related.append((pointer.target, _CLASS))
            for target, kind in related:
                for one, cost in members[name]:
                    for other, its_cost in members[target]:
                        yield one, other, kind | _MAIN_SENSES * (cost + its_cost < _RARE_SENSE)
            for words in _gloss_parts(synset.definition):
                content = [word for word in words if word not in FUNCTION_WORDS]
                whole = self._numbers([" ".join(words), " ".join(content)])
                for kind, ones in ((_GLOSSED, whole), (_MENTIONER, self._numbers(content[:3]))):
                    for one in ones:
                        for other, cost in members[name]:
                            yield one, other, kind | _MAIN_SENSES * (cost < _RARE_SENSE / 2)

    def glosses(self) -> Iterator[tuple[list[int], int]]:
        """The words of a part of a gloss, and a term that it defines."""
        for synset in self._wordnet.synsets.values():
            for words in _gloss_parts(synset.definition):
                if numbers := self._numbers(words):
                    yield from ((numbers, term) for term in self._numbers(synset.words))

    def worths(self, cases: list[Case]) -> Pairs:
        """In nats."""
        terms = self._terms
        ends, answers, seen = Counter[int](), Counter[int](), Counter[tuple[int, int]]()
        for case in cases:
            if (answer := terms.find(case.answer)) is not None:
                answers[answer] += 1
                size = len(case.clue)
                spans = {s for n in range(1, min(size, 4)) for s in ((0, n), (size - n, size))}
                for end in self._numbers([case.clue.key(*span) for span in spans]):
                    ends[end] += 1
                    seen[end, answer] += 1
        pairs = [pair for pair in self.classes if pair[0] != pair[1]]
        pairs = [p for p in pairs if terms.all[p[0]] not in base_forms(terms.all[p[1]])]
        ones, others = np.array(pairs).T
        kinds = np.array([self.classes[pair] for pair in pairs])
        # A pair says less if its first term has many others of that class.
        rivals = np.unique(ones * 256 + kinds, return_inverse=True, return_counts=True)
        crowds = np.log(rivals[2][rivals[1]]) // math.log(5)
        chances = np.array([ends[n] for n in range(len(terms))])[ones] / answers.total()
        chances *= np.array([answers[n] for n in range(len(terms))])[others]
        found = np.array([seen[pair] for pair in pairs])
        ratios = np.full(len(pairs), found.sum() / chances.sum())
        for classes in (kinds, kinds * 8 + crowds.astype(int)):
            expected = np.bincount(classes, chances)[classes]
            ratios = (np.bincount(classes, found)[classes] + 3) / (expected + 3 / ratios)
        # Halves of a nat are fine enough, and pack well.
        worths = (np.rint(2 * np.log(ratios)) / 2).tolist()
        return {pair: w for pair, w in zip(pairs, worths, strict=True) if w >= _LEAST_WORTH}


def _strength(kind: int) -> tuple[int, int]:
    return kind % _MAIN_SENSES, kind


def _kinds(wordnet: WordNet, name: str) -> list[tuple[str, int]]:
    """The synsets below one, level by level, until there would be too many to mean much."""
    found: dict[str, int] = defaultdict(int)
    level = {name}
    for depth in range(1, _DEEPEST + 1):
        pointers = (pointer for each in level for pointer in wordnet.synsets[each].pointers)
        level = {pointer.target for pointer in pointers if pointer.symbol in ("~", "~i")}
        if depth > 1 and len(found) + len(level) > _MOST_KINDS:
            break
        found |= dict.fromkeys(sorted(level.difference(found)), _DEPTHS.get(depth, _FAR_KIND))
    return list(found.items())


def _gloss_parts(definition: str) -> list[list[str]]:
    """The first two, without any label in brackets before them."""
    parts = definition.partition(")")[2] if definition.startswith("(") else definition
    return [words for part in parts.split(";")[:2] if (words := term_of(part).split()[:12])]
