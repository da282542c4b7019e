"""The `unpuzzle` command. Each of its commands is a module here, imported only when it is run."""

import os
import sys
import warnings
from collections.abc import Sequence
from types import ModuleType

from unpuzzle import __version__
from unpuzzle.cli import output
from unpuzzle.cli.arguments import Parser
from unpuzzle.core.cache import map_indexes
from unpuzzle.core.errors import InputError, quoted

# A command's module has `add_arguments(parser)` and `run(arguments) -> exit status`.
COMMANDS = {
    "anagram": "find exact anagrams, the likeliest crossword answer first",
    "clue": "find the fodder in an anagram clue, and solve it or give a hint",
    "match": "find the words and phrases that fit a pattern",
    "decode": "find the words that a cryptogram's coded word could be",
    "decrypt": "solve a cryptogram, with or without its spaces",
    "encrypt": "make a cryptogram, in which no letter stands for itself",
    "rack": "find the words that some tiles make, highest score first",
    "ladder": "find a shortest word ladder",
    "pie": "solve a Scrambled Pie: find the letter that every group lacks",
    "boggle": "find every word that can be traced on a board",
    "permute": "list the distinct arrangements of some letters",
    "evolve": "breed arrangements of some letters until one is a word",
    "jumble": "set a scrambled word",
    "logic": "solve, explain, set and convert logic puzzles",
    "check": "say whether a word is listed, and suggest near spellings",
    "dict": "list, import, export and edit dictionaries",
    "crossword": "show a crossword from a file or from the Guardian",
    "serve": "start the web site on this machine, and open it",
    "completion": "print a script that completes these commands in a shell",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    as_json = "--json" in words
    warnings.showwarning = lambda message, *_: output.note(str(message))
    try:
        try:
            return _run(words)
        except InputError as error:
            return output.refuse(str(error), as_json)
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
        overview.print_help()
        return output.FOUND
    name = words[0]
    if name != "serve":
        map_indexes()
    command = _module_of(name)
    parser = Parser(f"unpuzzle {name}", COMMANDS[name])
    command.add_arguments(parser)
    status: int = command.run(parser.read(words[1:]))
    return status


def _suggest_command(word: str) -> None:
    from difflib import get_close_matches

    if near := get_close_matches(word.lower(), COMMANDS, 1, 0.7):
        raise InputError(f"there is no command {quoted(word)}; did you mean {near[0]}?")


def _module_of(name: str) -> ModuleType:
    return __import__(f"unpuzzle.cli.{name}", fromlist=["run"])


def overview_parser(*, with_options: bool = False) -> Parser:
    """Of all the commands. Their options are slow to gather, since every solver is imported."""
    parser = Parser("unpuzzle", "a workbench for the newspaper's puzzle page")
    parser.add_argument("--version", action="version", version=f"unpuzzle {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if with_options:
            _module_of(name).add_arguments(command)
    return parser
