"""The word finders' pages and JSON routes."""

from typing import Any

from fastapi import APIRouter
from pydantic import Field

from unpuzzle.core.budget import Budget
from unpuzzle.core.results import Results
from unpuzzle.lexicon.dictionary import FOR_TILES, chosen_dictionary
from unpuzzle.puzzles.boggle.board import Board, read_board
from unpuzzle.puzzles.boggle.solver import DEFAULT_MIN_LENGTH, Traced, boggle
from unpuzzle.puzzles.familiarity import Word
from unpuzzle.puzzles.ladder import DEFAULT_LADDERS, Ladder, ladder
from unpuzzle.puzzles.pattern.decode import decode
from unpuzzle.puzzles.pattern.match import match
from unpuzzle.puzzles.pie import Solution, pie
from unpuzzle.puzzles.rack import Play, rack
from unpuzzle.puzzles.spelling import Spelling, check
from unpuzzle.web.solvers.queries import MAX_LIMIT, Search
from unpuzzle.web.solvers.routes import add_page, add_route


class MatchQuery(Search):
    """The entries that fit a pattern. If none does, `anagram` may be a pattern that would."""

    first_page = 40
    pattern: str
    without: str = Field("", description="Letters that no unknown place may take")
    regex: bool = False
    or_anagram: bool = False

    def solve(self, budget: Budget) -> Results[Any]:
        return match(
            self.pattern,
            without=self.without,
            regex=self.regex,
            or_anagram=self.or_anagram,
            **self.options(budget),
        )


class DecodeQuery(Search):
    """The words that fit a pattern of repeated letters, or a coded word."""

    first_page = 40
    pattern: str = ""
    distinct: bool = False
    cipher: str = ""
    known: list[str] = Field([], description="CODED=PLAIN")

    def solve(self, budget: Budget) -> Results[Any]:
        return decode(
            self.pattern or None,
            distinct=self.distinct,
            cipher=self.cipher or None,
            known=self.known,
            **self.options(budget),
        )


class RackQuery(Search):
    """The words that some tiles make, highest score first."""

    letters: str = Field(description="The tiles, with ? for a blank")
    pattern: str = Field("", description="Letters on the board, with ? for each tile")

    def solve(self, budget: Budget) -> Results[Any]:
        return rack(self.letters, pattern=self.pattern, **self.options(budget))


class LadderQuery(Search):
    """Shortest word ladders."""

    first_page = DEFAULT_LADDERS
    start: str
    end: str
    avoid: list[str] = Field([])
    add_drop: bool = False
    limit: int = Field(DEFAULT_LADDERS, ge=1, le=MAX_LIMIT)

    def solve(self, budget: Budget) -> Results[Any]:
        options = self.options(budget)
        return ladder(self.start, self.end, avoid=self.avoid, add_drop=self.add_drop, **options)


class PieQuery(Search):
    """The letter that completes every group, and the words that it makes."""

    groups: list[str]

    def solve(self, budget: Budget) -> Results[Any]:
        return pie(self.groups, **self.options(budget))


class BoggleQuery(Search):
    """Every word on a board, with its path."""

    first_page = 200
    rows: list[str] = Field(description="One for each row, or one with spaces between the rows")
    min_length: int = DEFAULT_MIN_LENGTH

    def solve(self, budget: Budget) -> Results[Any]:
        return boggle(self.rows, min_length=self.min_length, **self.options(budget))

    def board(self) -> Board:
        dictionary = chosen_dictionary(self.words()["dictionary"], default=FOR_TILES)
        return read_board(self.rows, dictionary.folding)[0]


class CheckQuery(Search):
    """Whether a word or phrase is `listed`; if not, the nearest spellings."""

    word: str

    def solve(self, budget: Budget) -> Results[Any]:
        return check(self.word, **self.options(budget))


router = APIRouter()
for name, query, item in (
    ("match", MatchQuery, Word),
    ("decode", DecodeQuery, Word),
    ("rack", RackQuery, Play),
    ("ladder", LadderQuery, Ladder),
    ("pie", PieQuery, Solution),
    ("boggle", BoggleQuery, Traced),
    ("check", CheckQuery, Spelling),
):
    add_route(router, name, query, item)
    add_page(router, f"/{name}", f"finders/{name}.html", query)
