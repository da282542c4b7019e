"""`unpuzzle jumble`."""

from argparse import Namespace

from unpuzzle.cli import output
from unpuzzle.cli.arguments import Parser, add_dictionary_options, add_json_option, add_seed_option
from unpuzzle.puzzles.games.jumble import DEFAULT_LENGTH, LONGEST, SHORTEST, jumble


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "--length",
        type=int,
        default=DEFAULT_LENGTH,
        metavar="N",
        help=f"from {SHORTEST} to {LONGEST} (default {DEFAULT_LENGTH})",
    )
    parser.add_argument("--reveal", action="store_true", help="print the answers too")
    add_json_option(parser, "with the answers")
    add_seed_option(parser)
    add_dictionary_options(parser, "common")


def run(arguments: Namespace) -> int:
    results = jumble(
        arguments.length,
        seed=arguments.seed,
        dictionary=arguments.dict,
        leave_out=arguments.leave_out,
        encoding=arguments.encoding,
    )
    revealed = (f"{each.text}: {' '.join(each.answers)}" for each in results)
    return output.show_all(
        results, arguments, results.notes, revealed if arguments.reveal else None
    )
