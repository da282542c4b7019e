"""Cuts a clue into the stretches that a page or a terminal colours, and labels their roles."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from unpuzzle.puzzles.cryptic.explain.pieces import SUBSTITUTION, Piece
from unpuzzle.puzzles.cryptic.grammar.clue import Clue
from unpuzzle.puzzles.enumeration import split_clue


class Stretch(NamedTuple):
    text: str
    role: str = ""
    label: str = ""


def stretches(clue: str, pieces: Sequence[Piece]) -> Iterator[Stretch]:
    """Where the whole clue is the definition too, its wordplay is what is coloured."""
    text, at = Clue(split_clue(clue)[0]).text, 0
    for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
        end = piece.start + len(piece.words)
        if not following or following.start >= end:
            yield from _plain(text[at : piece.start])
            yield Stretch(piece.words, piece.role, _label(piece))
            at = end
    yield from _plain(text[at:])


def _plain(text: str) -> Iterator[Stretch]:
    for word in text.split():
        yield Stretch(word, "" if any(map(str.isalnum, word)) else "punctuation")


def _label(piece: Piece) -> str:
    if piece.role == SUBSTITUTION:
        return f"gives {piece.letters or 'letters'}"
    return f"{piece.device} indicator" if piece.device else piece.role
