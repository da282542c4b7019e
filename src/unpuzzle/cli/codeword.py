"""`unpuzzle codeword`, which draws the best filling as a grid, and can set a new puzzle."""

import sys
from argparse import Namespace

from unpuzzle.cli import output
from unpuzzle.cli.arguments import Parser
from unpuzzle.cli.inputs import run
from unpuzzle.core.errors import InputError
from unpuzzle.operations.codeword import GENERATE, GRID, SOLVE
from unpuzzle.operations.declaration import Option
from unpuzzle.puzzles.codeword.solver import Filling

_GENERATING = Option("generate", f"with no FILE: {GENERATE.summary}", bool)


def add_arguments(parser: Parser) -> None:
    options = (GRID._replace(required=False), *SOLVE.options[1:], _GENERATING, *GENERATE.options)
    parser.offer(SOLVE._replace(options=options), _act)


def _act(arguments: Namespace) -> int:
    if arguments.generate == (arguments.grid is not None):
        raise InputError("give either a FILE to solve, or --generate")
    arguments.operation = GENERATE if arguments.generate else SOLVE
    results = run(arguments)
    if arguments.generate or arguments.hint or arguments.json or results.lazy or not results:
        return output.show(results, arguments)
    best = results[0]
    if not sys.stdout.isatty():
        results.notes.append("; ".join(_remarks(best)))
    return output.show(
        results, arguments, lambda each: _drawn(each) if each is best else _beside(each, best)
    )


def _remarks(filling: Filling) -> list[str]:
    unsettled = " ".join(f"{number}={filling.key[str(number)]}" for number in filling.unsettled)
    doubts = (("not settled", unsettled), ("not listed", " ".join(filling.unlisted[:12])))
    return [
        f"confidence is {filling.confidence} ({filling.probability:.1%})",
        *(f"{kind}: {which}" for kind, which in doubts if which),
    ]


def _drawn(filling: Filling) -> str:
    """Unsettled letters are underlined."""
    doubtful = {filling.key[str(number)] for number in filling.unsettled}

    def square(letter: str) -> str:
        if letter == "#":
            return output.styled("·", strong=False)
        return output.underlined(letter) if letter in doubtful else letter

    key = " ".join(f"{number}={letter}" for number, letter in filling.key.items())
    return "\n".join(
        [*(" ".join(map(square, row)) for row in filling.rows), "", key, *_remarks(filling)]
    )


def _beside(filling: Filling, best: Filling) -> str:
    changes = " ".join(
        f"{n}={letter}" for n, letter in filling.key.items() if letter != best.key[n]
    )
    return output.with_remark(f"or {changes}", f"{filling.probability:.1%}")
