"""What every crossword format is read into. Cells are numbered from 0, row by row."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import accumulate, groupby
from typing import Literal

from unpuzzle.core.errors import InputError
from unpuzzle.lexicon.folding import letters_of
from unpuzzle.puzzles.crossword.markup import Marked, plain
from unpuzzle.puzzles.enumeration import split_clue

MAX_SIDE = 100
MAX_CELL_LETTERS = 100
MAX_CLUES = 10_000
MAX_LINKED = 100
# Ten times what the largest grid needs. A small file can name the same cells again and again.
MAX_CLUED_CELLS = 200_000

Direction = Literal["across", "down"]
DIRECTIONS: tuple[Direction, ...] = ("across", "down")


def require_playable_size(width: int, height: int) -> None:
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise InputError(f"the grid is {width} by {height}; each side must be from 1 to {MAX_SIDE}")


def require_few_clues(clues: int, cells: int = 0, linked: int = 0) -> None:
    """`cells` counts a cell for each clue that covers it; `linked` is the lights of one answer."""
    if clues > MAX_CLUES:
        raise InputError(f"the puzzle has more than the limit of {MAX_CLUES:,} clues")
    if cells > MAX_CLUED_CELLS:
        raise InputError(f"the clues cover more than the limit of {MAX_CLUED_CELLS:,} squares")
    if linked > MAX_LINKED:
        raise InputError(f"a clue links more than the limit of {MAX_LINKED} lights")


@dataclass(frozen=True)
class Cell:
    kind: Literal["letter", "block", "void"] = "letter"
    label: str = ""
    solution: str = ""  # several letters in a rebus; empty if it is unknown or withheld
    given: str = ""  # printed in the grid from the start
    saved: str = ""  # a solver's letter that came with the file
    circled: bool = False
    shaded: bool = False
    bar_right: bool = False
    bar_below: bool = False

    @property
    def is_open(self) -> bool:
        """Whether a solver can write in it."""
        return self.kind == "letter" and not self.given

    def accepts(self, guess: str) -> bool:
        """Accents do not matter, and by custom a rebus accepts its first letter alone."""
        guess, solution = (letters_of(text) or text for text in (guess, self.solution))
        return guess in (solution, solution[:1])


@dataclass(frozen=True)
class Light:
    number: str
    direction: Direction
    cells: tuple[int, ...]  # empty if the clue could not be placed
    clue: Marked = ()
    label: str = ""  # as printed, if that is more than the number: "10, 2"
    # The lights that make up its answer, by position in `Crossword.lights`; empty if it is alone.
    group: tuple[int, ...] = ()
    # A space or hyphen, by how many of this light's cells come before it. None leaves it to the
    # enumeration.
    breaks: Mapping[int, str] | None = None
    answer: str | None = None  # its own cells' solution, if known; its crossword fills this in
    hints: tuple[Marked, ...] = ()  # the setter's, to be shown only when asked for
    heading: str = ""  # of its list of clues, if that is neither Across nor Down
    shares_start: bool = False  # its answer counts its first cell as the last light's end

    @property
    def text(self) -> str:
        return plain(self.clue)

    @property
    def name(self) -> str:
        """Such as "4, 5 across"."""
        label = self.label or self.number
        is_said = any(direction in label.lower() for direction in DIRECTIONS)
        return label if is_said or self.heading else f"{label} {self.direction}"

    @property
    def own_cells(self) -> tuple[int, ...]:
        """The cells that it adds to its answer."""
        return self.cells[1:] if self.shares_start else self.cells


@dataclass(frozen=True)
class Crossword:
    width: int
    height: int
    cells: tuple[Cell, ...]
    lights: tuple[Light, ...]  # across, then down, then any under other headings
    title: str = ""
    author: str = ""
    date: str = ""
    copyright: str = ""
    instructions: Marked = ()
    why_no_solution: str = ""  # empty when there is one
    allows_rebus: bool = True
    notes: list[str] = field(default_factory=list)  # on anything untidy in the source
    guardian_path: str | None = None  # such as "cryptic/29963", if its data says so

    def __post_init__(self) -> None:
        lights = tuple(
            replace(light, answer=self.solution_of(light), label=self._label(position))
            for position, light in enumerate(self.lights)
        )
        object.__setattr__(self, "lights", lights)

    def _label(self, position: int) -> str:
        """An answer that runs both ways says which way each part goes: "1, 5 across, 2 down"."""
        light = self.lights[position]
        linked = [self.lights[each] for each in light.group if light.group[0] == position]
        parts = [
            f"{', '.join(each.number for each in part)} {direction}"
            for direction, part in groupby(linked, lambda each: each.direction)
        ]
        return ", ".join(parts) if len(parts) > 1 else light.label

    def clue_lists(self) -> dict[str, list[int]]:
        """The lights under each heading, by position."""
        lists: dict[str, list[int]] = {}
        for position, light in enumerate(self.lights):
            lists.setdefault(light.heading or light.direction.capitalize(), []).append(position)
        return lists

    def group_of(self, position: int) -> tuple[int, ...]:
        return self.lights[position].group or (position,)

    def answer_cells(self, position: int) -> list[int]:
        """The cells of the whole answer that a light belongs to."""
        lead, *others = (self.lights[each] for each in self.group_of(position))
        return [*lead.cells, *(cell for light in others for cell in light.own_cells)]

    def hints_for(self, position: int) -> list[Marked]:
        return [hint for each in self.group_of(position) for hint in self.lights[each].hints]

    def lengths(self, position: int) -> str:
        """A light's enumeration, without brackets; or if it has none, its number of cells."""
        light = self.lights[position]
        if enumeration := split_clue(light.text)[1]:
            return str(enumeration).strip("()")
        leads = self.group_of(position)[0] == position
        return str(len(self.answer_cells(position) if leads else light.cells))

    def solution_of(self, light: Light) -> str | None:
        letters = [self.cells[cell].solution for cell in light.cells]
        return "".join(letters) if letters and all(letters) else None

    def word_breaks(self) -> Iterator[tuple[int, Direction, str]]:
        """Each cell that a space or hyphen follows, within a light."""
        for position, light in enumerate(self.lights):
            breaks = self._enumerated_breaks(position) if light.breaks is None else light.breaks
            for before, kind in breaks.items():
                if 0 < before < len(light.cells):
                    first, second = sorted(light.cells[before - 1 : before + 1])
                    yield first, "across" if second - first < self.width else "down", kind

    def _enumerated_breaks(self, position: int) -> dict[int, str]:
        group = self.group_of(position)
        enumeration = split_clue(self.lights[group[0]].text)[1]
        if enumeration is None or enumeration.letters != len(self.answer_cells(position)):
            return {}
        so_far = sum(
            len(self.lights[each].own_cells) for each in group[: group.index(position) + 1]
        )
        earlier = so_far - len(self.lights[position].cells)
        ends = (end - earlier for end in accumulate(enumeration.lengths))
        return dict(zip(ends, enumeration.breaks, strict=False))
