"""The cryptogram solver's page shows each reading as words that can be pressed."""

from typing import Any

from unpuzzle.puzzles.cryptogram.reading import Piece, Reading, pieces_of

# A browser is slow with many thousands of buttons.
_MOST_PIECES = 1200
# Of a longer text's other readings, only the words that differ from the first are shown.
_MOST_REPEATED = 300
_MOST_DIFFERENCES = 8


def extras(given: dict[str, Any]) -> dict[str, Any]:
    return {
        "pins": " ".join(given["known"]).upper().split(),
        "opening": _opening,
        "beside": _beside,
    }


def _opening(reading: Reading) -> tuple[list[Piece], str]:
    """The pieces that can be clicked, and the rest of the text."""
    pieces = [piece for _, piece in zip(range(_MOST_PIECES), pieces_of(reading), strict=False)]
    return pieces, reading.text[sum(len(piece.text) for piece in pieces) :]


def _beside(reading: Reading, best: Reading) -> list[tuple[Piece, bool]]:
    """The pieces to show of another reading, and whether each differs from the best."""
    agreed = {(piece.coded, piece.text) for piece in pieces_of(best)}
    pieces = [(p, bool(p.coded) and (p.coded, p.text) not in agreed) for p in pieces_of(reading)]
    if len(reading.text) <= _MOST_REPEATED:
        return pieces
    different = list({piece.text: piece for piece, differs in pieces if differs}.values())
    gap = Piece(" … ", "", False, [False] * 3), False
    return [gap, *(each for p in different[:_MOST_DIFFERENCES] for each in ((p, True), gap))]
