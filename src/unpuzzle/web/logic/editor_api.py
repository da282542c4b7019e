"""JSON routes for the logic editor, which holds a sheet that may be faulty or unfinished."""

from typing import Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError, worded
from unpuzzle.core.text import decode_text
from unpuzzle.puzzles.logic.english.remarks import dependence
from unpuzzle.puzzles.logic.english.wording import Wording
from unpuzzle.puzzles.logic.formats import notation
from unpuzzle.puzzles.logic.formats.layout_writer import write_sheet
from unpuzzle.puzzles.logic.model.puzzle import Clue, Puzzle
from unpuzzle.puzzles.logic.model.scales import scale_of
from unpuzzle.puzzles.logic.model.sheet import (
    MAX_CATEGORIES,
    MAX_NAME,
    MAX_ROWS,
    Category,
    Kind,
    Sheet,
    Written,
    require_sound,
)
from unpuzzle.puzzles.logic.reader import Unreadable, read_printed, understand
from unpuzzle.puzzles.logic.writer import NO_STORY, as_pzl, as_text
from unpuzzle.web.queries import FILE_BODY
from unpuzzle.web.searches import in_time

router = APIRouter(prefix="/api/logic")


class Pasted(BaseModel):
    text: str = Field(description="The puzzle: as it is printed, or a .logic or .pzl file's text")


class NotedText(Pasted):
    notes: list[str] = []


class CategoryFields(BaseModel):
    name: str
    items: list[str]


class ClueFields(BaseModel):
    text: str
    notation: str | None = Field(None, description="If it is given, it overrules the text")


class SheetFields(BaseModel):
    title: str = ""
    story: str = ""
    kind: Kind | None = Field(None, description="None, to tell by the clues")
    categories: list[CategoryFields]
    clues: list[ClueFields] = []

    def sheet(self) -> Sheet:
        categories = tuple(Category(each.name, tuple(each.items)) for each in self.categories)
        clues = tuple(Written(clue.text, clue.notation) for clue in self.clues)
        return Sheet(self.title, self.story, self.kind, categories, clues)


class Loaded(BaseModel):
    sheet: SheetFields
    notes: list[str]


class Menus(BaseModel):
    """An item is its category and its position, both from 0. The places are category -1."""

    who: tuple[int, int]
    relation: str
    whom: tuple[int, int]


class ClueReading(BaseModel):
    reading: str = ""
    problem: str = ""
    english: str = Field(default="", description="Of a clue that is written in the notation")
    menus: Menus | None = None
    assumptions: list[str] = Field(default=[], description="Guesses on which the reading rests")


class Understood(BaseModel):
    kind: Kind
    relations: list[str]
    clues: list[ClueReading] = []
    problem: str = Field(default="", description="A fault that is not in any one clue")
    notes: list[str] = []
    scales: list[int] = Field(default=[], description="The categories that are in an order")


class Saving(BaseModel):
    sheet: SheetFields
    format: Literal["text", "logic", "pzl"] = "text"


@router.post("/file", openapi_extra={"requestBody": FILE_BODY})
async def decode_logic_file(request: Request) -> NotedText:
    """The text of the file that is the request's body."""
    text = decode_text(await request.body(), "the file")
    return NotedText(text=text.content, notes=list(map(worded, text.notes)))


@router.post("/read")
async def read_logic_sheet(request: Request, pasted: Pasted) -> Loaded:
    """A puzzle's title, categories and clues, whether or not they make sense."""
    sheet = await in_time(request, lambda budget: read_printed(pasted.text, budget))
    fields = SheetFields(
        title=sheet.title,
        story=sheet.story,
        kind=sheet.kind,
        categories=[
            CategoryFields(name=name, items=list(items)) for name, items in sheet.categories
        ],
        clues=[ClueFields(**clue._asdict()) for clue in sheet.clues],
    )
    return Loaded(sheet=fields, notes=list(sheet.notes))


@router.post("/understand")
async def understand_logic_sheet(request: Request, fields: SheetFields) -> Understood:
    """How each clue is read, or why it cannot be."""
    return await in_time(request, lambda budget: understood(fields.sheet(), budget))


@router.post("/write")
async def write_logic_sheet(request: Request, saving: Saving) -> NotedText:
    """A sheet as a file's text. Only `text` can hold clues that are not understood."""

    def write(budget: Budget) -> str:
        sheet = saving.sheet.sheet()
        if saving.format == "text":
            require_sound(sheet)
            return write_sheet(sheet)
        puzzle = understand(sheet, budget=budget)
        return as_pzl(puzzle) if saving.format == "pzl" else as_text(puzzle)

    notes = [NO_STORY] if saving.format == "pzl" and saving.sheet.story.strip() else []
    return NotedText(text=await in_time(request, write), notes=notes)


def understood(sheet: Sheet, budget: Budget) -> Understood:
    rows = min(max((len(each.items) for each in sheet.categories), default=0), MAX_ROWS)

    def of_kind(kind: Kind, clues: list[ClueReading]) -> Understood:
        scales = [
            at for at, own in enumerate(sheet.categories[:MAX_CATEGORIES]) if _is_a_scale(own)
        ]
        relations = notation.relations(kind, rows)
        return Understood(kind=kind, relations=relations, clues=clues, scales=scales)

    try:
        puzzle = understand(sheet, budget=budget)
    except Unreadable as error:
        clues = [
            ClueReading(reading=error.readings.get(n, ""), problem=error.problems.get(n, ""))
            for n in range(1, len(sheet.clues) + 1)
        ]
        return of_kind(error.kind, clues)
    except InputError as error:
        return of_kind(sheet.kind or "grid", []).model_copy(update={"problem": str(error)})
    wording = Wording(puzzle)
    clues = [_reading(puzzle, clue, wording) for clue in puzzle.clues]
    # Each clue shows its own guesses.
    guesses = set(dependence(puzzle))
    notes = [note for note in puzzle.notes if note not in guesses]
    return of_kind(puzzle.kind, clues).model_copy(update={"notes": notes})


def _is_a_scale(category: Category) -> bool:
    is_sound = 1 < len(category.items) <= MAX_ROWS and all(
        0 < len(i.strip()) <= MAX_NAME for i in category.items
    )
    return is_sound and scale_of(category) is not None


def _reading(puzzle: Puzzle, clue: Clue, wording: Wording) -> ClueReading:
    def located(item: int) -> tuple[int, int]:
        return puzzle.category_of(item) - puzzle.has_places, item % puzzle.size

    written = notation.written(puzzle, clue.facts)
    reading = ClueReading(reading=written, assumptions=list(clue.assumptions))
    if clue.facts and notation.is_notation(clue.text):
        reading.english = wording.clue(clue.facts)
    if form := notation.simple_form(puzzle, clue):
        reading.menus = Menus(who=located(form[0]), relation=form[1], whom=located(form[2]))
    return reading
