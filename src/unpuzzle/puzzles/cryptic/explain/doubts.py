"""The odds against each part of a reading. Letters can fit while the words are misread."""

from collections.abc import Iterator
from math import exp

from unpuzzle.puzzles.cryptic.grammar.devices import INDICATORS
from unpuzzle.puzzles.cryptic.grammar.reading import Definition, Mark, Node
from unpuzzle.puzzles.cryptic.grammar.roles import LINKS

# These are chosen, not fitted. Each is where the odds are even.
_PIECE_MEANING, _MARK_SURPRISE, _DEFINITION_MEANING = 2.5, 6.5, 3.0
_PER_COSINE = 11
_SLIGHT = 0.3


def of_tree(tree: Node) -> Iterator[tuple[float, Node | Mark]]:
    for node in tree.nodes():
        if (found := node.evidence) and found.counted is None:
            meaning = _PER_COSINE * found.cosine + (found.akin + found.means) / 2
            yield exp(_PIECE_MEANING - meaning), node
        for mark in node.marks:
            if mark.role in LINKS or mark.role in INDICATORS:
                yield of_mark(mark), mark


def is_likely(tree: Node) -> bool:
    """Whether it is worth showing without the rest of a reading to bear it out."""
    is_slight = sum(odds for odds, _ in of_tree(tree)) < _SLIGHT
    return is_slight and all(node.device != "initial" for node in tree.nodes())


def of_mark(mark: Mark) -> float:
    return exp(mark.surprise - _MARK_SURPRISE)


def of_definition(definition: Definition) -> float:
    return exp(_DEFINITION_MEANING - definition.meaning)
