"""`unpuzzle completion`."""

from argparse import ArgumentParser, Namespace, _SubParsersAction
from typing import NamedTuple

import shtab

from unpuzzle.cli import output, overview_parser
from unpuzzle.cli.arguments import Parser
from unpuzzle.core.results import uncut

_PATHS = ("FILE", "NAME_OR_FILE", "FILE_OR_PATH", "OUT", "PATH")


class Script(NamedTuple):
    text: str


def add_arguments(parser: Parser) -> None:
    parser.add_argument("shell", choices=shtab.SUPPORTED_SHELLS, help="the shell that will read it")
    parser.add_json()
    parser.set_defaults(act=_act)
    parser.epilog = 'For bash, put this in ~/.bashrc: eval "$(unpuzzle completion bash)"'


def _act(arguments: Namespace) -> int:
    parser = overview_parser(with_options=True)
    _offer_files(parser)
    return output.show(uncut([Script(shtab.complete(parser, arguments.shell))]), arguments)


def _offer_files(parser: ArgumentParser) -> None:
    for action in parser._actions:
        if isinstance(action, _SubParsersAction):
            for command in action.choices.values():
                _offer_files(command)
        elif action.metavar in _PATHS:
            vars(action)["complete"] = shtab.FILE
