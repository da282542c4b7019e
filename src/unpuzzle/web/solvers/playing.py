"""A solver's form can hand the puzzle that was typed into it to the game."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BeforeValidator
from starlette.datastructures import QueryParams
from starlette.responses import Response

from unpuzzle.lexicon.dictionary import FOR_TILES, chosen_dictionary
from unpuzzle.lexicon.folding import PLAIN
from unpuzzle.puzzles.codeword.grid_text import read_grid
from unpuzzle.puzzles.games.wheel import link_for
from unpuzzle.puzzles.wheel import DEFAULT_MIN_LENGTH, Wheel, read_wheel
from unpuzzle.sources.codeword_file import as_rows
from unpuzzle.web.games import path_to
from unpuzzle.web.links import redirect

router = APIRouter(include_in_schema=False)


@router.post("/codeword/play")
async def codeword(request: Request) -> Response:
    form = QueryParams(await request.body())
    grid = read_grid(as_rows(form.get("grid", "")), form.getlist("known"), PLAIN)[0]
    return redirect(request, path_to("codeword", grid.for_a_link()))


@router.get("/wheel/play")
def wheel(
    request: Request,
    letters: str = "",
    centre: str = "",
    min_length: Annotated[int, BeforeValidator(lambda text: text or 0)] = 0,
    reuse: bool = False,
    no_plurals: bool = False,
) -> Response:
    dictionary = chosen_dictionary(None, default=FOR_TILES)
    letters, centre, _ = read_wheel(letters, centre, reuse, dictionary)
    puzzle = Wheel(letters, centre, min_length or DEFAULT_MIN_LENGTH, reuse, no_plurals)
    return redirect(request, path_to("wheel", link_for(puzzle)))
