"""WordFinder: tracing words on a board."""

from random import Random
from typing import Any

from unpuzzle.core.errors import require_between
from unpuzzle.lexicon.dictionary import FOR_TILES, Dictionary, unedited
from unpuzzle.lexicon.entry import OFFENSIVE
from unpuzzle.lexicon.folding import PLAIN
from unpuzzle.lexicon.names import COMMON, GAME
from unpuzzle.puzzles.boggle.board import read_board
from unpuzzle.puzzles.boggle.solver import boggle
from unpuzzle.puzzles.games.game import Game

_SMALLEST, _LARGEST = 4, 6
_TILES = [*("e" * 11 + "aiot" * 7 + "nrs" * 6 + "ld" * 4 + "chmpu" * 3 + "bfgwy" * 2 + "kv"), "qu"]
_WORDS_PER_CELL = 4


def set_board(side: int, random: Random) -> list[list[str]]:
    """A board that is rich in common words, and has no offensive one."""
    require_between("the side", side, _SMALLEST, _LARGEST)
    common, game = unedited(COMMON), unedited(GAME)
    while True:
        tiles = random.sample(_TILES, side * side)
        rows = [tiles[start : start + side] for start in range(0, len(tiles), side)]
        board = [",".join(row) for row in rows]
        if len(list(boggle(board, dictionary=common, limit=None))) < _WORDS_PER_CELL * len(tiles):
            continue
        words = (
            game.spellings(word.text)[0] for word in boggle(board, dictionary=game, limit=None)
        )
        if not any(entry.flags & OFFENSIVE for entry in words):
            return rows


def _set_new(side: int, random: Random) -> str:
    return "/".join(("," * ("qu" in row)).join(row) for row in set_board(side, random))


def _read(text: str) -> dict[str, Any]:
    board = read_board(text, PLAIN)[0]
    side = max(board.width, len(board.tiles) // board.width)
    require_between("the board's longer side", side, 2, _LARGEST)
    judge, common = Dictionary(*FOR_TILES), unedited(COMMON)
    words = [
        {
            "text": PLAIN.letters_of(word.text),
            "score": word.score,
            "path": word.path,
            "common": word.text in common,
            "offensive": bool(judge.spellings(word.text)[0].flags & OFFENSIVE),
        }
        for word in boggle(text, dictionary=judge, limit=None, time_limit=5)
    ]
    return {"size": side, "width": board.width, "tiles": board.tiles, "words": words}


WORDFINDER = Game(range(_SMALLEST, _LARGEST + 1), 4, _set_new, _read)
