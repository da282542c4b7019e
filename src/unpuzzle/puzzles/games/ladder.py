"""The word ladder game: from one word to another, against par."""

from itertools import cycle
from random import Random
from typing import Any

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError, require_between
from unpuzzle.lexicon.dictionary import unedited
from unpuzzle.lexicon.names import COMMON, GAME
from unpuzzle.puzzles._neighbours import Neighbours
from unpuzzle.puzzles.games.game import Game
from unpuzzle.puzzles.games.word_choice import candidates
from unpuzzle.puzzles.ladder import ladder

_SHORTEST, _LONGEST = 3, 6
_PARS = (4, 4, 5, 5, 6)


def set_ladder(length: int, random: Random) -> tuple[str, str]:
    """Two words between which common words make a ladder that no rarer word can shorten."""
    require_between("the length", length, _SHORTEST, _LONGEST)
    common, game = unedited(COMMON), unedited(GAME)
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


def _read(text: str) -> dict[str, Any]:
    start, _, end = text.partition(",")
    results = ladder(start, end, dictionary=unedited(GAME))
    if not results:
        raise InputError(results.notes[-1] if results.notes else "no ladder was found in time")
    easy = ladder(start, end, dictionary=unedited(COMMON))
    best = easy[0] if easy and len(easy[0].words) == len(results[0].words) else results[0]
    return {"size": len(best.words[0]), "solution": best.words}


LADDER = Game(range(_SHORTEST, _LONGEST + 1), 4, lambda *how: ",".join(set_ladder(*how)), _read)
