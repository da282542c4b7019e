"""JSON routes for opening crosswords, saving letters, checking and revealing."""

import math
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from unpuzzle.core.errors import InputError
from unpuzzle.operations.crossword import open_named
from unpuzzle.puzzles.crossword.model import MAX_SIDE, Cell
from unpuzzle.sources.crossword_file import MAX_SAVED_PAGE_BYTES
from unpuzzle.store.clock import Moment
from unpuzzle.store.crosswords import Kept, Shelf
from unpuzzle.store.squares import PROMPT_SECONDS, Typed
from unpuzzle.web.crossword.view import (
    CellLetter,
    CrosswordView,
    Times,
    letters_in,
    times_in,
    view_of,
)
from unpuzzle.web.queries import FILE_BODY

LARGER_BODIES = {"/api/crosswords/file": MAX_SAVED_PAGE_BYTES}

_MOST_CELLS = MAX_SIDE * MAX_SIDE

router = APIRouter(prefix="/api/crosswords")


async def _shelf(request: Request) -> Shelf:
    shelf: Shelf = request.app.state.shelf
    return shelf


TheShelf = Annotated[Shelf, Depends(_shelf)]


class Opening(BaseModel):
    source: str = Field(max_length=2000, description="A Guardian path or address, or sample")
    again: bool = Field(False, description="Fetch it even if it is kept, to get its solution")


class Progress(BaseModel):
    id: str
    title: str
    author: str
    filled: int
    cells: int


class Letters(BaseModel):
    letters: list[CellLetter] = Field(max_length=_MOST_CELLS)


class SavedLetters(Letters):
    times: Times


class Change(CellLetter):
    time: float | None = Field(
        None,
        allow_inf_nan=False,
        description="When it was typed, in Unix seconds; a cell changed since then is left alone",
    )
    site_time: float | None = Field(
        None, allow_inf_nan=False, description="The same, but by the site's own clock"
    )
    author: str = Field("", max_length=40, description="Names the page, so that it can undo")
    undoes: float | None = Field(
        None,
        allow_inf_nan=False,
        description="Takes back the author's changes up to this site time. The letter is then "
        "the author's earlier one; or with a site time of 0, there is none.",
    )
    prompt: bool = Field(False, description="Whether it was sent as soon as it was typed")

    def typed(self, now: Moment) -> Typed:
        typed = math.inf if self.time is None else now.site_time(self.time)
        time = typed if self.site_time is None else self.site_time
        time = math.inf if self.prompt and now.site - time < PROMPT_SECONDS else time
        return Typed(self.cell, self.letter, self.pencil, time, self.author, self.undoes)


class Changes(BaseModel):
    letters: list[Change] = Field(max_length=_MOST_CELLS)


class Cells(BaseModel):
    cells: list[int] = Field(max_length=_MOST_CELLS)


@router.get("")
def list_crosswords(shelf: TheShelf) -> list[Progress]:
    """The kept crosswords, the one touched last first."""
    return [Progress(**summary._asdict()) for summary in shelf.summaries()]


@router.post("")
def open_crossword(opening: Opening, shelf: TheShelf) -> CrosswordView:
    """Open a crossword by name, and keep it."""
    return _view(open_named(shelf, opening.source, again=opening.again), shelf)


@router.post("/file", openapi_extra={"requestBody": FILE_BODY})
async def open_file(request: Request, shelf: TheShelf, key: int | None = None) -> CrosswordView:
    """Open and keep the file that is the request's body. `key` unlocks a .puz solution."""
    data = await request.body()
    return await run_in_threadpool(lambda: _view(shelf.keep(data, key=key), shelf))


@router.get("/{name}")
def get_crossword(name: str, shelf: TheShelf) -> CrosswordView:
    """The grid, the clues and the saved letters, but never the solution."""
    return _view(shelf.get(name), shelf)


@router.delete("/{name}", status_code=204)
def remove_crossword(name: str, shelf: TheShelf) -> None:
    """Forget a crossword and its letters."""
    shelf.remove(name)


@router.get("/{name}/letters")
def get_letters(name: str, shelf: TheShelf) -> SavedLetters:
    """The saved letters, and when they were typed."""
    progress = shelf.progress(name)
    return SavedLetters(letters=letters_in(progress), times=times_in(progress))


@router.patch("/{name}/letters", status_code=204)
def save_letters(name: str, changes: Changes, shelf: TheShelf) -> None:
    """Change these cells and no others. They are on the disk by the time that this answers."""
    now = shelf.now()
    shelf.write(name, [each.typed(now) for each in changes.letters])


@router.post("/{name}/check")
def check_letters(name: str, guesses: Letters, shelf: TheShelf) -> Cells:
    """The cells for which these letters are wrong."""
    cells = _solved_cells(shelf, name, [each.cell for each in guesses.letters])
    return Cells(
        cells=[
            guess.cell
            for guess, cell in zip(guesses.letters, cells, strict=True)
            if guess.letter and not cell.accepts(guess.letter)
        ]
    )


@router.post("/{name}/reveal")
def reveal_letters(name: str, wanted: Cells, shelf: TheShelf) -> Letters:
    """The solution to these cells. Nothing is saved."""
    cells = zip(wanted.cells, _solved_cells(shelf, name, wanted.cells), strict=True)
    return Letters(letters=[CellLetter(cell=at, letter=cell.solution) for at, cell in cells])


def _view(kept: Kept, shelf: Shelf) -> CrosswordView:
    return view_of(kept, shelf.progress(kept.id))


def _solved_cells(shelf: Shelf, name: str, numbers: list[int]) -> list[Cell]:
    crossword = shelf.get(name).crossword
    if crossword.why_no_solution:
        raise HTTPException(409, crossword.why_no_solution)
    for at in numbers:
        if not 0 <= at < len(crossword.cells) or crossword.cells[at].kind != "letter":
            raise InputError(f"cell {at} takes no letter")
    return [crossword.cells[at] for at in numbers]
