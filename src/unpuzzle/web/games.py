"""The word games. A page's link holds its puzzle; with none, it leads on to a new one."""

from collections.abc import Callable
from random import Random
from typing import Any
from urllib.parse import urlencode

from fastapi import APIRouter, Request
from starlette.responses import RedirectResponse, Response

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError, quoted, require_between
from unpuzzle.core.results import Results
from unpuzzle.lexicon.dictionary import FOR_TILES, Dictionary
from unpuzzle.lexicon.entry import OFFENSIVE
from unpuzzle.lexicon.folding import PLAIN
from unpuzzle.lexicon.names import COMMON, GAME
from unpuzzle.puzzles.boggle.board import read_board
from unpuzzle.puzzles.boggle.solver import boggle
from unpuzzle.puzzles.games import jumble as jumbles
from unpuzzle.puzzles.games import setting
from unpuzzle.puzzles.given import read_letters
from unpuzzle.puzzles.ladder import ladder
from unpuzzle.puzzles.pie import completions, read_groups
from unpuzzle.web.pages import render
from unpuzzle.web.queries import InDictionary
from unpuzzle.web.solvers import add_route

_MOST_SLICES = 6
_LONGEST_SLICE = 9


class JumbleQuery(InDictionary):
    """A scrambled word, with all of its answers."""

    length: int = jumbles.DEFAULT_LENGTH
    seed: int | None = None

    def solve(self, budget: Budget) -> Results[Any]:
        return jumbles.jumble(self.length, seed=self.seed, **self.words())


router = APIRouter()
add_route(router, "jumble", JumbleQuery, jumbles.Jumble)


def _add_game(
    name: str,
    sizes: range,
    usual_size: int,
    set_new: Callable[[int], str],
    read: Callable[[str], dict[str, Any]],
) -> None:
    async def page(request: Request, puzzle: str = "", size: int = usual_size) -> Response:
        run = request.app.state.searches.run
        if not puzzle:
            query = urlencode({"puzzle": await run(request, lambda _: set_new(size))}, safe=",/")
            return RedirectResponse(f"/play/{name}?{query}", 303)
        given = await run(request, lambda _: read(puzzle))
        return render(
            request, f"games/{name}.html", puzzle=given, sizes=[(n, n) for n in sizes], form={}
        )

    router.get(f"/play/{name}", include_in_schema=False)(page)


def _answers(letters: str) -> tuple[str, ...]:
    """What the setter had in mind leads, even if the player has since hidden it."""
    judges = (Dictionary(COMMON), Dictionary(GAME), Dictionary(*FOR_TILES))
    words = (word for judge in judges for word in jumbles.answers_to(letters, judge))
    return tuple(dict.fromkeys(map(PLAIN.letters_of, words)))


def _read_jumble(text: str) -> dict[str, Any]:
    letters = read_letters("jumble", text, PLAIN)
    if not (answers := _answers(letters)):
        raise InputError(f"no word can be made from {quoted(text)}")
    return {"size": len(letters), "letters": letters, "answers": answers}


def _read_pie(text: str) -> dict[str, Any]:
    game = Dictionary(GAME)
    groups = read_groups(text, game)
    require_between("the number of slices", len(groups), 2, _MOST_SLICES)
    require_between("the letters in a slice", max(map(len, groups)), 1, _LONGEST_SLICE)
    letters = set.intersection(*(set(completions(group, game)) for group in groups))
    if len(letters) != 1:
        raise InputError(f"{'more than one' if letters else 'no'} letter completes this pie")
    [letter] = letters
    answers = [_answers(group + letter) for group in groups]
    return {"size": len(groups[0]) + 1, "groups": groups, "letter": letter, "answers": answers}


def _read_ladder(text: str) -> dict[str, Any]:
    start, _, end = text.partition(",")
    results = ladder(start, end, dictionary=GAME)
    if not results:
        raise InputError(results.notes[-1] if results.notes else "no ladder was found in time")
    easy = ladder(start, end, dictionary=COMMON)
    best = easy[0] if easy and len(easy[0].words) == len(results[0].words) else results[0]
    return {"size": len(best.words[0]), "solution": best.words}


def _read_wordfinder(text: str) -> dict[str, Any]:
    board = read_board(text, PLAIN)[0]
    side = max(board.width, len(board.tiles) // board.width)
    require_between("the board's longer side", side, 2, setting.BOARD_SIDES[-1])
    judge, common = Dictionary(*FOR_TILES), Dictionary(COMMON)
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


def _new_board(side: int) -> str:
    rows = setting.set_board(side, Random())
    return "/".join((",".join(row) if "qu" in row else "".join(row)) for row in rows).upper()


_add_game(
    "jumble",
    range(jumbles.SHORTEST, jumbles.LONGEST + 1),
    jumbles.DEFAULT_LENGTH,
    lambda length: jumbles.jumble(length)[0].text,
    _read_jumble,
)
_add_game(
    "pie",
    setting.PIE_LENGTHS,
    6,
    lambda length: ",".join(setting.set_pie(length, Random())).upper(),
    _read_pie,
)
_add_game(
    "ladder",
    setting.LADDER_LENGTHS,
    4,
    lambda length: ",".join(setting.set_ladder(length, Random())).upper(),
    _read_ladder,
)
_add_game("wordfinder", setting.BOARD_SIDES, 4, _new_board, _read_wordfinder)
