"""Sets the games that only the site plays."""

from itertools import cycle
from random import Random

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError, require_between
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.lexicon.entry import OFFENSIVE
from unpuzzle.lexicon.names import COMMON, FULL, GAME
from unpuzzle.puzzles._neighbours import Neighbours
from unpuzzle.puzzles.boggle.solver import boggle
from unpuzzle.puzzles.games.choosing import candidates, scrambled, spells_offence
from unpuzzle.puzzles.ladder import ladder
from unpuzzle.puzzles.pie import completions

PIE_LENGTHS = range(5, 9)
LADDER_LENGTHS = range(3, 7)
BOARD_SIDES = range(4, 7)

_SLICES = 4
# Each as often as it should be missing.
_MISSING_LETTERS = "aaeeiioouurrttllnnssccddmmppgghhbfwykv"
_PARS = (4, 4, 5, 5, 6)
_TILES = [*("e" * 11 + "aiot" * 7 + "nrs" * 6 + "ld" * 4 + "chmpu" * 3 + "bfgwy" * 2 + "kv"), "qu"]
_WORDS_PER_CELL = 4


def _require(name: str, value: int, allowed: range) -> None:
    require_between(name, value, allowed[0], allowed[-1])


def set_pie(length: int, random: Random) -> list[str]:
    """Groups that exactly one letter completes, even by the rarest words that we know."""
    _require("the length", length, PIE_LENGTHS)
    common, judges = Dictionary(COMMON), [Dictionary(GAME), Dictionary(FULL)]
    while True:
        letter = random.choice(_MISSING_LETTERS)
        words = (word for word in candidates(common, length, random) if letter in word)
        groups: dict[str, str] = {}
        for word in words:
            group = word.replace(letter, "", 1)
            is_clean = not (spells_offence(word, judges[1]) or spells_offence(group, judges[1]))
            if is_clean and (order := scrambled(group, judges, random)):
                groups["".join(sorted(group))] = order
            if len(groups) == _SLICES:
                break
        working = [{key for judge in judges for key in completions(each, judge)} for each in groups]
        if len(groups) == _SLICES and set.intersection(*working) == {letter}:
            return list(groups.values())


def set_ladder(length: int, random: Random) -> tuple[str, str]:
    """Two words between which common words make a ladder that no rarer word can shorten."""
    _require("the length", length, LADDER_LENGTHS)
    common, game = Dictionary(COMMON), Dictionary(GAME)
    neighbours = Neighbours(common.index, False, Budget())
    known = list(candidates(common, length, random))
    known = known[: len(known) // 2]
    for start in cycle(known):
        par = random.choice(_PARS)
        layer = seen = {number for number in [common.find(start)] if number is not None}
        for _ in range(par):
            layer = neighbours.around(layer) - seen
            seen = seen | layer
        reached = set(map(common.index.folded, layer))
        for end in [word for word in known if word in reached][:5]:
            differences = sum(a != b for a, b in zip(start, end, strict=True))
            shortest = ladder(start, end, dictionary=game)[0].words
            if differences >= min(length, 4) and len(shortest) == par + 1:
                return start, end
    raise InputError(f"no ladder of {length} letters can be set")


def set_board(side: int, random: Random) -> list[list[str]]:
    """A board that is rich in common words, and has no offensive one."""
    _require("the side", side, BOARD_SIDES)
    common, game = Dictionary(COMMON), Dictionary(GAME)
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
