"""The word games. A page's link holds its puzzle; with none, it leads on to a new one."""

from random import Random
from typing import Any
from urllib.parse import urlencode

from fastapi import APIRouter, Request
from starlette.responses import RedirectResponse, Response

from unpuzzle.core.budget import Budget
from unpuzzle.core.results import Results
from unpuzzle.puzzles.games import jumble as jumbles
from unpuzzle.puzzles.games.game import Game
from unpuzzle.puzzles.games.jumble import JUMBLE
from unpuzzle.puzzles.games.ladder import LADDER
from unpuzzle.puzzles.games.pie import PIE
from unpuzzle.puzzles.games.wordfinder import WORDFINDER
from unpuzzle.web.pages import render
from unpuzzle.web.solvers.queries import InDictionary
from unpuzzle.web.solvers.routes import add_route


class JumbleQuery(InDictionary):
    """A scrambled word, with all of its answers."""

    length: int = jumbles.DEFAULT_LENGTH
    seed: int | None = None

    def solve(self, budget: Budget) -> Results[Any]:
        return jumbles.jumble(self.length, seed=self.seed, **self.words())


router = APIRouter()
add_route(router, "jumble", JumbleQuery, jumbles.Jumble)


def _add_game(name: str, game: Game) -> None:
    @router.get(f"/play/{name}", include_in_schema=False)
    async def page(request: Request, puzzle: str = "", size: int = game.usual_size) -> Response:
        run = request.app.state.searches.run
        if not puzzle:
            new = await run(request, lambda _: game.set_new(size, Random()).upper())
            return RedirectResponse(f"/play/{name}?{urlencode({'puzzle': new}, safe=',/')}", 303)
        given = await run(request, lambda _: game.read(puzzle))
        sizes = [(size, size) for size in game.sizes]
        return render(request, f"games/{name}.html", puzzle=given, sizes=sizes, form={})


_add_game("jumble", JUMBLE)
_add_game("pie", PIE)
_add_game("ladder", LADDER)
_add_game("wordfinder", WORDFINDER)
