"""A page for every operation that declares one. Its template has the operation's name."""

from typing import Any

from fastapi import APIRouter

from unpuzzle.lexicon.dictionary import FOR_TILES, chosen_dictionary
from unpuzzle.operations import with_pages
from unpuzzle.puzzles.boggle.board import read_board
from unpuzzle.puzzles.codeword.grid_text import read_grid
from unpuzzle.sources.codeword_file import as_rows
from unpuzzle.web.menu import WORKSHOP
from unpuzzle.web.solvers import card, decrypt, permute, workshop
from unpuzzle.web.solvers.form_page import Extras, add_page
from unpuzzle.web.solvers.panel import PANEL

router = APIRouter()


def _board(given: dict[str, Any]) -> dict[str, Any]:
    dictionary = chosen_dictionary(given["dictionary"], default=FOR_TILES)
    return {"board": read_board(given["rows"], dictionary.folding)[0]}


def _grid(given: dict[str, Any]) -> dict[str, Any]:
    folding = chosen_dictionary(given["dictionary"]).folding
    return {"grid": read_grid(as_rows(given["grid"]), given["known"], folding)[0]}


_EXTRAS: dict[str, Extras] = {
    "boggle": _board,
    "codeword": _grid,
    "decrypt": decrypt.extras,
    "permute": permute.extras,
    "related": card.extras,
}

for each in with_pages():
    if each.page:
        shown = PANEL if each.name == PANEL.name else each
        add_page(router, shown, each.page, f"solvers/{each.name}.html", _EXTRAS.get(each.name))
add_page(router, workshop.WORKSHOP, WORKSHOP, "solvers/workshop.html")
