"""A kept crossword as a solver may see it: everything but its solution."""

from typing import Literal

from pydantic import BaseModel, Field

from unpuzzle.core.errors import plural, worded
from unpuzzle.puzzles.crossword.markup import plain
from unpuzzle.puzzles.crossword.model import Direction
from unpuzzle.store.crosswords import Kept, Progress


class CellLetter(BaseModel):
    cell: int = Field(ge=0, description="Counted from 0, row by row")
    letter: str = Field(description="Empty for a clear cell")
    pencil: bool = False


class CellView(BaseModel):
    kind: Literal["letter", "block", "void"]
    label: str
    given: str
    circled: bool
    shaded: bool
    bar_right: bool
    bar_below: bool


class LightView(BaseModel):
    number: str
    label: str
    direction: Direction
    cells: list[int]
    text: str
    lengths: str
    group: list[int] = Field(description="The lights of its whole answer, by position")


class CrosswordView(BaseModel):
    id: str
    title: str
    author: str
    date: str
    instructions: str
    notes: list[str]
    has_solution: bool
    width: int
    height: int
    cells: list[CellView]
    lights: list[LightView]
    letters: list[CellLetter]


class Times(BaseModel):
    """In seconds by the site's own clock, which goes on evenly if the computer's is changed."""

    now: float
    opened: float = Field(description="What was typed before this is of a removed attempt")
    written: dict[int, float] = Field(description="When each cell was last changed")


def letters_in(progress: Progress) -> list[CellLetter]:
    return [CellLetter(**letter._asdict()) for letter in progress.letters]


def times_in(progress: Progress) -> Times:
    return Times.model_validate(progress, from_attributes=True)


def merging_notes(taken: int, refused: int) -> list[str]:
    took = f"you had this puzzle already, and it gained {plural(taken, 'letter')} from the file"
    kept = f"the file differs from your own letters in {plural(refused, 'square')}; yours were kept"
    return [took] * (taken > 0) + [kept] * (refused > 0)


def view_of(kept: Kept, progress: Progress) -> CrosswordView:
    crossword = kept.crossword
    return CrosswordView(
        id=kept.id,
        title=crossword.title,
        author=crossword.author,
        date=crossword.date,
        instructions=plain(crossword.instructions),
        notes=[*merging_notes(kept.taken, kept.refused), *map(worded, crossword.notes)],
        has_solution=not crossword.why_no_solution,
        width=crossword.width,
        height=crossword.height,
        cells=[CellView.model_validate(cell, from_attributes=True) for cell in crossword.cells],
        lights=[
            LightView(
                number=light.number,
                label=light.label or light.number,
                direction=light.direction,
                cells=list(light.own_cells),
                text=light.text,
                lengths=crossword.lengths(position),
                group=list(crossword.group_of(position)),
            )
            for position, light in enumerate(crossword.lights)
        ],
        letters=letters_in(progress),
    )
