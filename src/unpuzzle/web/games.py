"""The word games. A page's link holds its puzzle; with none, it leads on to a new one."""

from random import Random
from urllib.parse import urlencode

from fastapi import APIRouter, Request
from starlette.responses import Response

from unpuzzle.puzzles.games.codeword import CODEWORD
from unpuzzle.puzzles.games.game import Game
from unpuzzle.puzzles.games.jumble import JUMBLE
from unpuzzle.puzzles.games.ladder import LADDER
from unpuzzle.puzzles.games.pie import PIE
from unpuzzle.puzzles.games.wheel import WHEEL
from unpuzzle.puzzles.games.whole_jumble import WHOLE_JUMBLE
from unpuzzle.puzzles.games.wordfinder import WORDFINDER
from unpuzzle.web.links import redirect
from unpuzzle.web.pages import render

router = APIRouter()


def path_to(name: str, puzzle: str) -> str:
    return f"/play/{name}?{urlencode({'puzzle': puzzle}, safe=',/')}"


def _add_game(name: str, game: Game) -> None:
    @router.get(f"/play/{name}", include_in_schema=False)
    async def page(request: Request, puzzle: str = "", size: int = game.usual_size) -> Response:
        run = request.app.state.searches.run
        if not puzzle:
            new = await run(request, lambda _: game.set_new(size, Random()).upper())
            return redirect(request, path_to(name, new))
        given = await run(request, lambda _: game.read(puzzle))
        return render(request, f"games/{name}.html", puzzle=given, sizes=game.sizes)


_add_game("jumble", JUMBLE)
_add_game("whole-jumble", WHOLE_JUMBLE)
_add_game("wheel", WHEEL)
_add_game("codeword", CODEWORD)
_add_game("pie", PIE)
_add_game("ladder", LADDER)
_add_game("wordfinder", WORDFINDER)
