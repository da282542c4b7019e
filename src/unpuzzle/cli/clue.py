"""`unpuzzle clue`."""

from argparse import Namespace
from functools import partial

from unpuzzle.cli import output
from unpuzzle.cli.anagram import add_shape_options
from unpuzzle.cli.arguments import Parser, add_search_options, given_text, search_options
from unpuzzle.puzzles.anagram.clue import Answer, solve_clue


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "text",
        nargs="+",
        metavar="TEXT",
        help="the clue, ending in its enumeration; - reads standard input",
    )
    parser.add_argument(
        "--hint",
        type=int,
        metavar="N",
        help="say only: 1 whether it looks like an anagram, 2 the fodder too, "
        "3 the first letter too",
    )
    add_shape_options(parser)
    add_search_options(parser)


def run(arguments: Namespace) -> int:
    solve = partial(
        solve_clue,
        given_text(arguments.text, arguments),
        lengths=arguments.lengths,
        pattern=arguments.pattern,
        **search_options(arguments),
    )
    if arguments.hint is None:
        return output.show(solve(), arguments, _for_terminal)
    return output.show(solve(hint=arguments.hint), arguments)


def _for_terminal(answer: Answer) -> str:
    return output.with_remark(answer.text, f'from "{answer.fodder}"', strong=answer.listed)
