"""Cuts a clue into the stretches that a page or a terminal colours, and labels their roles."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from unpuzzle.puzzles.cryptic.explain.pieces import SUBSTITUTION, Piece
from unpuzzle.puzzles.pasted_clue.excerpt import Excerpt
from unpuzzle.puzzles.pasted_clue.reader import read_pasted


class Stretch(NamedTuple):
    text: str
    role: str = ""
    label: str = ""


def stretches(clue: str, pieces: Sequence[Piece]) -> Iterator[Stretch]:
    """Where the whole clue is the definition too, its wordplay is what is coloured."""
    (text, places), at = _shown(clue, pieces), 0
    pieces = [each._replace(start=bisect_left(places, each.start)) for each in pieces]
    for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
        end = piece.start + len(piece.words)
        if not following or following.start >= end:
            yield from _plain(text[at : piece.start])
            yield Stretch(piece.words, piece.role, _label(piece))
            at = end
    yield from _plain(text[at:])


def _shown(clue: str, pieces: Sequence[Piece]) -> Excerpt:
    """The likeliest wording that has all the pieces, with nothing else that was pasted."""
    wordings = [
        each.words for sized in (False, True) for each in read_pasted(clue, is_sized=sized).wordings
    ]
    fitting = (words for words in wordings if all(_has(words, piece) for piece in pieces))
    return next(fitting, wordings[-1])


def _has(words: Excerpt, piece: Piece) -> bool:
    start = bisect_left(words.places, piece.start)
    return piece.start in words.places and start + len(piece.words) <= len(words.text)


def _plain(text: str) -> Iterator[Stretch]:
    for word in text.split():
        yield Stretch(word, "" if any(map(str.isalnum, word)) else "punctuation")


def _label(piece: Piece) -> str:
    if piece.role == SUBSTITUTION:
        return f"gives {piece.letters or 'letters'}"
    return f"{piece.device} indicator" if piece.device else piece.role
