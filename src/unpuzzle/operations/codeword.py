"""`codeword`."""

import os
import re
from collections.abc import Sequence
from typing import Any

from unpuzzle.core.budget import Budget, search_budget
from unpuzzle.core.results import DEFAULT_LIMIT, Results
from unpuzzle.core.text import Text
from unpuzzle.lexicon.dictionary import DictionaryChoice, Kinds, chosen_dictionary
from unpuzzle.operations.declaration import SMALL_FILE, Operation, Option, Page, argument
from unpuzzle.operations.shared_options import SEED, search_options
from unpuzzle.puzzles.cipher_hints import Known
from unpuzzle.puzzles.codeword.setter import DEFAULT_SIZE, PATTERNS, Codeword, generate_codeword
from unpuzzle.puzzles.codeword.solver import CodewordHint, Filling, solve_codeword
from unpuzzle.sources.codeword_file import as_rows, read_codeword_file

Source = str | os.PathLike[str] | Sequence[str] | Sequence[Sequence[int | str]]
_NO_PATH = re.compile(r"[\r\n]|^<|^[\d\s#]+[ ,][\d\s#,]")


def codeword(
    grid: Source,
    *,
    known: Known = (),
    hint: int | None = None,
    dictionary: DictionaryChoice = None,
    leave_out: Kinds = (),
    min_score: float | None = None,
    encoding: str | None = None,
    limit: int | None = DEFAULT_LIMIT,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Results[Any]:
    """The likeliest ways to fill a codeword, given as its text, a file's path or a list of rows.

    `known` gives letters, as `12=L`. `hint=1` names a number to try, and 2 gives its letter.
    """
    text, notes = _text_of(grid, encoding)
    lexicon = chosen_dictionary(dictionary, encoding, leave_out, min_score=min_score)
    budget = search_budget(time_limit, budget, ranked=True)
    results = solve_codeword(as_rows(text), known, hint, lexicon, limit, budget)
    results.notes[:0] = notes
    return results


def _text_of(grid: Source, encoding: str | None) -> Text:
    if not isinstance(grid, str | os.PathLike):
        rows = (row if isinstance(row, str) else " ".join(map(str, row)) for row in grid)
        return Text("\n".join(rows))
    if isinstance(grid, str) and _NO_PATH.search(grid) and not os.path.exists(grid):
        return Text(grid)
    return read_codeword_file(os.fspath(grid), encoding)


def _solve(grid: str, **options: Any) -> Results[Any]:
    """In a list, the text can never be taken for a path."""
    return codeword([grid], **options)


GRID = argument(
    "grid", "a row on each line: numbers between spaces, commas or tabs, and # . or 0 for a block; "
    "or a coded word on each line, or a coded .jpz",
    SMALL_FILE, metavar="FILE", label="The grid", size="grid",
    example="3 1 20 #\n1 # 5 #\n18 21 14 19",
)  # fmt: skip
_OPTIONS = (
    GRID,
    Option("known", "a number's letter", list,
           metavar="12=L", label="Given letters", example="12=L 5=T", size="grow"),
    Option("hint", "say only: 1 which number to try, 2 its letter too", int),
    *search_options(),
)  # fmt: skip
_SIZE = Option(
    "size", f"of a new grid: {', '.join(map(str, PATTERNS))}", int, DEFAULT_SIZE, bounds=None
)
_SUMMARY = "Type in a grid of numbers, and solve it or play it."
_PAGE = Page(
    "Codeword", "/codeword", _SUMMARY, "Codes", "Solve", first_results=5, particulars="known"
)
OPERATIONS = SOLVE, GENERATE = (
    Operation("codeword", _solve, _OPTIONS, (Filling, CodewordHint), _PAGE),
    Operation("codeword generate", generate_codeword, (_SIZE, SEED), (Codeword,),
              summary="set a codeword that has all 26 letters and one solution"),
)  # fmt: skip
