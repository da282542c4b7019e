"""`boggle`: every word on a board."""

from collections.abc import Iterable
from typing import NamedTuple

from unpuzzle.core.budget import Budget, search_budget
from unpuzzle.core.errors import require_between
from unpuzzle.core.results import DEFAULT_LIMIT, Results, require_limit
from unpuzzle.core.sections import Sections
from unpuzzle.lexicon.dictionary import FOR_TILES, DictionaryChoice, Kinds, chosen_dictionary
from unpuzzle.lexicon.entry import MAX_LETTERS
from unpuzzle.lexicon.index._index import Index
from unpuzzle.puzzles.boggle._tracing import Tracing
from unpuzzle.puzzles.boggle.board import read_board
from unpuzzle.puzzles.familiarity import ties_by_score

DEFAULT_MIN_LENGTH = 3

_SCORES_BY_LENGTH = bytes([1, 1, 1, 1, 1, 2, 3, 5]).ljust(MAX_LETTERS + 1, bytes([11]))


class Traced(NamedTuple):
    text: str
    score: int
    path: tuple[tuple[int, int], ...]  # each cell's row and column, from 0


def boggle(
    rows: str | Iterable[str],
    *,
    min_length: int = DEFAULT_MIN_LENGTH,
    dictionary: DictionaryChoice = None,
    leave_out: Kinds = (),
    min_score: float | None = None,
    encoding: str | None = None,
    limit: int | None = DEFAULT_LIMIT,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Results[Traced]:
    """The words that can be traced through neighbouring cells, using none twice, longest first.

    A row is letters (`TEAM`), or tiles between commas (`Qu,I,T,E`). One string may hold all the
    rows, between spaces, slashes or line ends.
    """
    require_limit(limit)
    require_between("the least word length", min_length, 1, MAX_LETTERS)
    lexicon = chosen_dictionary(dictionary, encoding, leave_out, FOR_TILES, min_score=min_score)
    board, notes = read_board(rows, lexicon.folding)
    tries = lexicon.derived("trie", _build_trie)
    budget = search_budget(time_limit, budget, ranked=limit is not None)
    tiles = lexicon.alphabet.encode_each(board.tiles)
    found = Tracing(
        lexicon.index, tries, board.width, tiles, min_length, _SCORES_BY_LENGTH, Traced, budget
    )

    def length_and_number(word: Traced) -> tuple[int, int]:
        letters = lexicon.folding.letters_of(word.text)
        return len(letters), lexicon.find(letters) or 0

    ranked = ties_by_score(found, lexicon, length_and_number)
    return Results(ranked, limit=limit, notes=[*lexicon.notes, *notes], budget=budget)


def _build_trie(index: Index) -> Sections:
    from unpuzzle.lexicon.index._trie import build_trie

    return build_trie(index)
