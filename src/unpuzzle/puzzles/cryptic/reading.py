"""A reading of a clue: its definition, and the tree of its wordplay.

A *cost* is in nats, and is a sum of weights, each times an amount. A *gain* is its opposite. A
*surprise* is minus the logarithm of how often a phrase has been counted in some role.
"""

from collections.abc import Iterator
from typing import NamedTuple

Span = tuple[int, int]
Usage = tuple[tuple[str, float], ...]

LONGEST_PHRASE = 4

# Where an indicator stands, beside the words that it works on.
PLACES = LEADING, BETWEEN, TRAILING = "leading", "between", "trailing"

SELECTIONS = ("first", "last", "outer", "middle", "alternate")
TRIMS = ("behead", "curtail", "peel", "core", "half", "shift", "twice")
JOINS = ("before", "after", "around", "inside")
INDICATORS = (
    *("anagram", "reversal", "rising", "hidden", "homophone", "spoonerism", "example"),
    *("removal", "replacing", "becoming", *SELECTIONS, *TRIMS, *JOINS),
)
# Words that link the wordplay to the definition, the definition to it, or two definitions.
JOINTS = ("leads_to", "comes_from", "twins")
# Other link words stand within the wordplay, or idle at the end of the clue.
LINKS = ("link", "idle", *JOINTS)
# The roles of a longer phrase's first, middle and last words.
IN_DEFINITION = ("opens", "within", "closes")
IN_PIECE = ("piece_opens", "piece_within", "piece_closes")
WORD_ROLES = (*LINKS, "fodder", "literal", "novel", "defines", *IN_DEFINITION, *IN_PIECE)
# The columns of the table of roles.
COLUMNS = (
    *((role, BETWEEN) for role in WORD_ROLES),
    *((role, place) for role in INDICATORS for place in PLACES),
)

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
    """For a phrase's standing for a term. `counted` is a surprise, if that set the cost."""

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
    usage: Usage = ()  # of weights other than those of its marks and parts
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
        """Those of its wordplay and its definitions."""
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
