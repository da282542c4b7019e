"""A reading as a solver sees it: the clue's words by their roles, and the names of its devices."""

from collections.abc import Iterator
from typing import NamedTuple

from unpuzzle.language.meanings import FUNCTION_WORDS
from unpuzzle.puzzles.cryptic.grammar.clue import Clue
from unpuzzle.puzzles.cryptic.grammar.devices import DEVICES, INDICATORS
from unpuzzle.puzzles.cryptic.grammar.reading import (
    ALL_IN_ONE,
    DOUBLE,
    PARTIAL,
    Mark,
    Node,
    Reading,
)
from unpuzzle.puzzles.cryptic.grammar.roles import LINKS

ROLES = DEFINITION, INDICATOR, LINK, FODDER, SUBSTITUTION = (
    *("definition", "indicator", "link", "fodder", "substitution"),
)
_KINDS = {DOUBLE: "double definition", ALL_IN_ONE: "all-in-one"}


class Piece(NamedTuple):
    words: str
    role: str
    start: int  # where its words begin in the clue, in characters
    letters: str | None = None  # what the words give, before anything is done to it
    device: str | None = None  # that an indicator signals


def piece_of(clue: Clue, first: int, end: int, role: str, **more: str) -> Piece:
    return Piece(clue.words(first, end), role, clue.tokens[first].start, **more)


def pieces_of(clue: Clue, reading: Reading) -> list[Piece]:
    """They are in the clue's order. An all-in-one's definition overlaps the rest, and is first."""
    pieces = [piece_of(clue, each.first, each.end, DEFINITION) for each in reading.definitions]
    pieces += [leaf_piece(clue, node) for node in reading.nodes() if not node.parts]
    for first, end, role in _signs(list(reading.marks())):
        more = {} if role == LINK else {"device": INDICATORS[role]}
        pieces.append(piece_of(clue, first, end, LINK if role == LINK else INDICATOR, **more))
    return sorted(pieces, key=lambda piece: piece.start)


def leaf_piece(clue: Clue, leaf: Node) -> Piece:
    role = FODDER if leaf.device in ("fodder", "literal") else SUBSTITUTION
    return piece_of(clue, leaf.first, leaf.end, role, letters=leaf.letters.upper())


def _signs(marks: list[Mark]) -> list[tuple[int, int, str]]:
    """The indicators, and each run of link words as one."""
    signs: list[tuple[int, int, str]] = []
    for first, end, role, _, _ in sorted(marks):
        if role in LINKS:
            joins = signs and signs[-1][1:] == (first, LINK)
            signs.append((signs.pop()[0] if joins else first, end, LINK))
        elif role in INDICATORS:
            signs.append((first, end, role))
    return signs


def devices_of(clue: Clue, reading: Reading) -> list[str]:
    """The families of its devices, with the outermost first."""
    own = [_KINDS[reading.kind]] if reading.kind in _KINDS else []
    return list(
        dict.fromkeys([*(d for node in reading.nodes() for d in _devices(clue, node)), *own])
    )


def _devices(clue: Clue, node: Node) -> Iterator[str]:
    if family := DEVICES[node.device].family:
        yield family
    if node.device == "hidden_back":
        yield DEVICES["reversal"].family
    if node.device == "piece" and _is_abbreviation(node.letters, clue.keys[node.first : node.end]):
        yield DEVICES["initial"].family


def _is_abbreviation(letters: str, words: list[str]) -> bool:
    is_short = len(letters) == 1 or (len(letters) == 2 and letters not in {*FUNCTION_WORDS, "go"})
    return is_short or letters == "".join(word[0] for word in words)


def unexplained_runs(clue: Clue, reading: Reading) -> list[str]:
    """The runs of the clue's words that have no role."""
    if reading.kind != PARTIAL:
        return []
    edges = [0, *(edge for span in sorted(reading.spans) for edge in span), len(clue)]
    gaps = zip(edges[::2], edges[1::2], strict=True)
    return [clue.words(first, end) for first, end in gaps if first < end]
