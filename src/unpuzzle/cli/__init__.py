"""The `unpuzzle` command. It is made from the operations, and imports only the one that is run."""

import os
import sys
import warnings
from collections.abc import Sequence

from unpuzzle import __version__
from unpuzzle.cli import output
from unpuzzle.cli.arguments import Parser, flag_for
from unpuzzle.cli.inputs import run
from unpuzzle.core.cache import map_indexes
from unpuzzle.core.errors import InputError, quoted, worded
from unpuzzle.operations import TOOLS, operations_of

COMMANDS = {
    **TOOLS,
    "serve": "start the web site on this machine, and open it",
    "completion": "print a script that completes these commands in a shell",
}
# These do more on a terminal than list their results. Each module has `act(arguments)` or, if its
# arguments are not just its operation's, `add_arguments(parser)`.
_WITH_A_MODULE = (
    "anagram check codeword completion crossword cryptic decrypt dict evolve jumble logic match "
    "serve wheel"
)


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    as_json = "--json" in words
    output.prepare_streams()
    warnings.showwarning = lambda message, *_: output.note(str(message))
    try:
        try:
            return _run(words)
        except InputError as error:
            return output.refuse(worded(str(error), flag_for), as_json)
        except MemoryError:
            return output.refuse("there is not enough memory for this", as_json)
        except KeyboardInterrupt:
            return output.interrupted(as_json)
    except OSError as error:
        # Python would try, and fail, to flush standard output again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return output.FOUND
        return output.refuse(str(error), as_json=False)


def _run(words: list[str]) -> int:
    if words[:1] == ["--json"] and len(words) > 1:
        words = [words[1], words[0], *words[2:]]
    if not words or words[0] not in COMMANDS:
        if words and words[0][:1].isalpha():
            _suggest_command(words[0])
        overview = overview_parser()
        overview.parse_args(words)
        output.write(overview.format_help().encode())
        return output.FOUND
    name = words[0]
    if name != "serve":
        map_indexes()
    parser = Parser(f"unpuzzle {name}", COMMANDS[name])
    _add_arguments(parser, name)
    arguments = parser.read(words[1:])
    status: int = arguments.act(arguments)
    return status


def _suggest_command(word: str) -> None:
    from difflib import get_close_matches

    if near := get_close_matches(word.lower(), COMMANDS, 1, 0.7):
        raise InputError(f"there is no command {quoted(word)}; did you mean {near[0]}?")


def _add_arguments(parser: Parser, name: str) -> None:
    is_plain = name not in _WITH_A_MODULE.split()
    module = None if is_plain else __import__(f"{__name__}.{name}", fromlist=["act"])
    if add_arguments := getattr(module, "add_arguments", None):
        add_arguments(parser)
    else:
        act = module.act if module else lambda given: output.show(run(given), given)
        parser.offer(operations_of(name)[0], act)


def overview_parser(*, with_options: bool = False) -> Parser:
    """Of all the commands. Their options are slow to gather, since every solver is imported."""
    parser = Parser("unpuzzle", "a workbench for the newspaper's puzzle page")
    parser.add_argument("--version", action="version", version=f"unpuzzle {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if with_options:
            _add_arguments(command, name)
    return parser
