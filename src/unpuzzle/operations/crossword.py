"""`crossword` and `read_crossword`: from a file, the package, the shelf or the Guardian."""

import os
from typing import NamedTuple

from unpuzzle.core.errors import InputError
from unpuzzle.core.folders import DATA_FOLDER
from unpuzzle.core.results import Results
from unpuzzle.core.text import STANDARD_INPUT, read_bytes, source_name
from unpuzzle.operations.declaration import ONE_WORD, Operation, Option, argument
from unpuzzle.operations.shared_options import ENCODING
from unpuzzle.puzzles.crossword.model import Crossword
from unpuzzle.sources import guardian
from unpuzzle.sources.crossword_file import (
    FORMATS,
    MAX_CROSSWORD_BYTES,
    MAX_SAVED_PAGE_BYTES,
    parse_crossword,
)
from unpuzzle.sources.guardian import GuardianPath
from unpuzzle.sources.network import NotFound, fetch_budget
from unpuzzle.store.crosswords import Kept, Shelf
from unpuzzle.store.database import Database

SAMPLE = "sample"


def sample_source() -> bytes:
    return read_bytes(os.path.join(DATA_FOLDER, "sample.ipuz"), max_bytes=MAX_CROSSWORD_BYTES)


def _name(path: GuardianPath) -> str:
    return f"guardian-{path.series}-{path.number}"


def open_guardian(shelf: Shelf, paths: list[GuardianPath], *, again: bool = False) -> Kept:
    """The first of these that there is.

    A kept puzzle needs no network, unless it is fetched `again` to get its solution.
    """
    budget, first = fetch_budget(), paths[0]
    if first.number is None:
        first = guardian.newest(first.series, budget)
    places = dict.fromkeys(filter(None, (first, first.twin(), *paths[1:])))
    for path in () if again else places:
        if kept := shelf.from_guardian(str(path)):
            return kept
    failures = []
    for path in places:
        try:
            source = guardian.fetch_crossword(path, budget)
        except NotFound as missing:
            failures.append(missing)
        else:
            return shelf.keep(source, name=_name(path), guardian_path=str(path))
    if len(paths) == 1:
        raise failures[0]
    raise NotFound(
        f"the Guardian has no cryptic, prize or quick crossword numbered {first.number}; "
        f"give its series too, as in quiptic/{first.number}"
    )


def open_named(shelf: Shelf, name: str, *, again: bool = False) -> Kept:
    """The sample, or a Guardian crossword. The name is never taken as a file or an address."""
    if name.strip().lower() == SAMPLE:
        return shelf.keep(sample_source(), name=SAMPLE)
    return open_guardian(shelf, guardian.require_paths(name), again=again)


def read_crossword(
    source: str | os.PathLike[str], *, key: int | None = None, encoding: str | None = None
) -> Crossword:
    """A crossword from a file, a Guardian number, path or URL, or `sample`.

    A fetched puzzle is kept, and opens offline afterwards. `key` unlocks a .puz file's solution.
    """
    if isinstance(source, str) and source != STANDARD_INPUT and not os.path.isfile(source):
        if source == SAMPLE:
            return parse_crossword(sample_source())
        if paths := guardian.find_paths(source):
            return open_guardian(Shelf(Database()), paths).crossword
        if not os.path.exists(source):
            raise InputError(
                f"{source_name(source)} is neither a file nor a Guardian path such as cryptic/29963"
            )
    file = os.fspath(source)
    data = read_bytes(file, max_bytes=MAX_SAVED_PAGE_BYTES)
    return parse_crossword(data, source_name(file), key=key, encoding=encoding)


class Clue(NamedTuple):
    text: str
    number: int | str
    direction: str
    lengths: str
    answer: str | None


class Clues(Results[Clue]):
    """One for each light of the `crossword`."""

    def __init__(
        self,
        source: str,
        solutions: bool = False,
        key: int | None = None,
        encoding: str | None = None,
    ) -> None:
        crossword = self.crossword = read_crossword(source, key=key, encoding=encoding)
        clues = [
            Clue(
                light.text,
                int(light.number)
                if light.number.isdecimal() and len(light.number) < 9
                else light.number,
                light.direction,
                crossword.lengths(position),
                light.answer if solutions else None,
            )
            for position, light in enumerate(crossword.lights)
        ]
        super().__init__(clues, limit=len(clues), notes=crossword.notes)
        if solutions and crossword.why_no_solution:
            self.notes.append(f"there are no answers to give: {crossword.why_no_solution}")


_OPTIONS = (
    argument("source", f"a file of {FORMATS}; a saved page; a Guardian number, or a path like "
             "cryptic/29963; or sample", ONE_WORD, metavar="FILE_OR_PATH"),
    Option("solutions", "give the answers too", bool),
    Option("key", "the four digits that unlock a .puz solution", int),
    ENCODING,
)  # fmt: skip
SHOW = Operation("crossword show", Clues, _OPTIONS, summary="print the grid and the clues")
OPERATIONS = [SHOW]
