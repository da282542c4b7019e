"""A reading of a clue: its definition, and the tree of its wordplay.

A *cost* is in nats, and is a sum of weights, each times an amount. A *gain* is its opposite. A
*surprise* is minus the logarithm of how often a phrase has been counted in some role.
"""

from collections.abc import Iterator
from typing import NamedTuple

Span = tuple[int, int]
Usage = tuple[tuple[str, float], ...]

KINDS = STANDARD, ALL_IN_ONE, DOUBLE, STRAIGHT, PARTIAL = (
    "standard",
    "all_in_one",
    "double",
    "straight",
    "partial",
)


class Mark(NamedTuple):
    first: int
    end: int
    role: str
    place: str
    surprise: float


class Signal(NamedTuple):
    """Some neighbouring words' roles, and their cost."""

    first: int
    end: int
    cost: float
    marks: tuple[Mark, ...]


class Evidence(NamedTuple):
    """Why a phrase may stand for a term. `counted` is the surprise of it, if that set the cost."""

    cost: float
    cosine: float
    akin: float
    means: float
    rarity: float
    counted: float | None


class Node(NamedTuple):
    """A span that makes some letters, by a device, from its parts.

    The leaves' devices are `piece`, whose words stand for a term; `literal`, whose words stand for
    themselves; `initial`, a word's first letter with no indicator; and `fodder`.
    """

    first: int
    end: int
    cost: float
    device: str
    letters: str
    marks: tuple[Mark, ...] = ()
    parts: tuple["Node", ...] = ()
    usage: Usage = ()  # This leaves out the weights of its marks and parts.
    term: int = -1
    evidence: Evidence | None = None

    def nodes(self) -> Iterator["Node"]:
        yield self
        for part in self.parts:
            yield from part.nodes()


class Definition(NamedTuple):
    first: int
    end: int
    marks: tuple[Mark, ...]
    usage: Usage
    meaning: float = 0  # the gain that comes from the answer
    cosine: float = 0
    akin: float = 0
    means: float = 0
    inner: float = 0  # the tables' evidence for a part of it


class Reading(NamedTuple):
    """A partial reading has a tree for each fragment, with a mask of the letters that it makes."""

    kind: str
    gain: float
    definitions: tuple[Definition, ...]
    trees: tuple[Node, ...]
    masks: tuple[int, ...]
    links: tuple[Mark, ...]
    usage: Usage

    @property
    def is_whole(self) -> bool:
        """Whether it has a use for every word, and a second way to every letter."""
        return self.kind in (STANDARD, ALL_IN_ONE, DOUBLE)

    @property
    def spans(self) -> list[Span]:
        """The spans of its wordplay and of its definitions."""
        return [each[:2] for each in self.trees] + [each[:2] for each in self.definitions]

    def nodes(self) -> Iterator[Node]:
        for tree in self.trees:
            yield from tree.nodes()

    def marks(self) -> Iterator[Mark]:
        yield from self.links
        for node in self.nodes():
            yield from node.marks
        for definition in self.definitions if self.kind != ALL_IN_ONE else ():
            yield from definition.marks
