"""The codeword as a game. Its link has the grid and the given letters, but not the key."""

from random import Random
from typing import Any

from unpuzzle.core.budget import DEFAULT_TIME_LIMIT, Budget
from unpuzzle.core.errors import InputError, OutOfTime
from unpuzzle.lexicon.dictionary import unedited
from unpuzzle.lexicon.folding import PLAIN
from unpuzzle.lexicon.names import FULL
from unpuzzle.puzzles.codeword.grid_text import read_grid
from unpuzzle.puzzles.codeword.setter import DEFAULT_SIZE, PATTERNS, set_grid
from unpuzzle.puzzles.codeword.solver import Verdict
from unpuzzle.puzzles.games.game import Game


def _read(text: str) -> dict[str, Any]:
    grid = read_grid(text, (), PLAIN)[0]
    try:
        verdict = Verdict(grid, unedited(FULL), Budget(DEFAULT_TIME_LIMIT))
    except OutOfTime:
        raise InputError("this grid could not be solved in time, so it cannot be played") from None
    doubts = list(verdict.doubts(is_discreet=True))
    best = next(verdict.fillings())
    # In a grid that was typed in, a number may fairly stand for either of two letters.
    rivals = (key for key in verdict.keys if set(key.unlisted) <= set(verdict.best.unlisted))
    return {
        "size": len(grid.rows),
        "rows": grid.rows,
        "known": {number: letter.upper() for number, letter in grid.known.items()},
        "key": best.key,
        "unsettled": best.unsettled,
        "fair": [{n: letter.upper() for n, letter in key.letters.items()} for key in rivals],
        "doubts": doubts,
    }


def _set_new(size: int, random: Random) -> str:
    return set_grid(size, random)[0].for_a_link()


CODEWORD = Game(range(min(PATTERNS), max(PATTERNS) + 1, 2), DEFAULT_SIZE, _set_new, _read)
