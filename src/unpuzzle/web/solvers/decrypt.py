"""The cryptogram solver's page and JSON route."""

from typing import Any

from fastapi import APIRouter
from pydantic import Field

from unpuzzle.core.budget import Budget
from unpuzzle.core.results import Results
from unpuzzle.puzzles.cryptogram.ciphertext import Layout
from unpuzzle.puzzles.cryptogram.reading import Piece, Reading, pieces_of
from unpuzzle.puzzles.cryptogram.solver import decrypt
from unpuzzle.web.solvers.queries import Search
from unpuzzle.web.solvers.routes import add_page, add_route

# A browser is slow with many thousands of buttons.
_MOST_PIECES = 1200
# Of a longer text's other readings, only the words that differ from the first are shown.
_MOST_REPEATED = 300
_MOST_DIFFERENCES = 8


class DecryptQuery(Search):
    """The readings of a simple substitution cipher, the likeliest first."""

    first_page = 5
    methods = ("GET", "POST")
    text: str
    known: list[str] = Field([], description="CODED=PLAIN")
    crib: str = Field("", description="Plain words that occur somewhere")
    skip: list[str] = Field([], description="Coded words that are not scored")
    ignore: list[str] = Field([], description="Plain words that never count as words")
    no_self: bool = Field(False, description="No letter stands for itself")
    layout: Layout | None = Field(None, description="If it is misjudged")

    def solve(self, budget: Budget) -> Results[Any]:
        return decrypt(
            self.text,
            known=self.known,
            crib=self.crib,
            skip=self.skip,
            ignore=self.ignore,
            no_self=self.no_self,
            layout=self.layout,
            **self.options(budget),
        )

    def opening(self, reading: Reading) -> tuple[list[Piece], str]:
        """The pieces that can be clicked, and the rest of the text."""
        pieces = [piece for _, piece in zip(range(_MOST_PIECES), pieces_of(reading), strict=False)]
        return pieces, reading.text[sum(len(piece.text) for piece in pieces) :]

    def beside(self, reading: Reading, best: Reading) -> list[tuple[Piece, bool]]:
        """The pieces to show of another reading, and whether each differs from the best."""
        agreed = {(piece.coded, piece.text) for piece in pieces_of(best)}
        pieces = [
            (p, bool(p.coded) and (p.coded, p.text) not in agreed) for p in pieces_of(reading)
        ]
        if len(reading.text) <= _MOST_REPEATED:
            return pieces
        different = list({piece.text: piece for piece, differs in pieces if differs}.values())
        gap = Piece(" … ", "", False, [False] * 3), False
        return [gap, *(each for p in different[:_MOST_DIFFERENCES] for each in ((p, True), gap))]

    def is_pinned(self, piece: Piece) -> bool:
        return f"{piece.coded}={piece.text}".upper() in " ".join(self.known).upper().split()


router = APIRouter()
add_route(router, "decrypt", DecryptQuery, Reading)
add_page(router, "/decrypt", "decrypt.html", DecryptQuery)
