"""`unpuzzle evolve`."""

from argparse import Namespace

from unpuzzle.cli import output
from unpuzzle.cli.arguments import (
    Parser,
    add_search_options,
    add_seed_option,
    given_text,
    search_options,
)
from unpuzzle.puzzles.evolve import FITNESSES, Evolved, evolve


def add_arguments(parser: Parser) -> None:
    parser.add_argument("letters", nargs="+", metavar="LETTERS", help="the letters to arrange")
    parser.add_argument(
        "--continuous",
        action="store_true",
        help="report each new word until stopped, by Ctrl-C or a limit",
    )
    parser.add_argument(
        "--fitness",
        type=str.lower,
        choices=FITNESSES,
        default="word",
        help="score climbs to the best-scoring rack word",
    )
    add_seed_option(parser)
    add_search_options(parser, "full (or for scores, game)")


def run(arguments: Namespace) -> int:
    options = search_options(arguments)
    if arguments.continuous and arguments.limit is None:
        options["limit"] = None
    results = evolve(
        given_text(arguments.letters, arguments),
        continuous=arguments.continuous,
        fitness=arguments.fitness,
        seed=arguments.seed,
        **options,
    )
    return output.show(results, arguments, _for_terminal, live=True)


def _for_terminal(word: Evolved) -> str:
    score = "" if word.score is None else f"scores {word.score}, "
    return output.with_remark(word.text, f"{score}generation {word.generation}")
