"""`unpuzzle serve`."""

from argparse import Namespace
from typing import NamedTuple

from unpuzzle.cli import output
from unpuzzle.cli.arguments import Parser
from unpuzzle.core.results import uncut

DEFAULT_PORT = 8642


class Address(NamedTuple):
    text: str


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="the address to listen on; beyond this machine (0.0.0.0), access needs a token",
    )
    parser.add_argument(
        "--port", type=int, default=DEFAULT_PORT, help=f"default {DEFAULT_PORT}; 0 picks a free one"
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open the site")
    parser.add_argument(
        "--feed", metavar="URL", help="the RSS or Atom feed of quotations for Cryptoquote"
    )
    parser.add_argument(
        "--fortunes",
        action="append",
        default=[],
        metavar="PATH",
        help="a fortune file or folder for Cryptoquote, in place of those installed; repeatable",
    )
    parser.add_json()
    parser.set_defaults(act=_act)


def _act(arguments: Namespace) -> int:
    from unpuzzle.store.quotations import Quotations
    from unpuzzle.web.server.listener import Server

    server = Server(arguments.host, arguments.port, Quotations(arguments.feed, arguments.fortunes))
    output.show(uncut(map(Address, server.addresses)), arguments)
    if not arguments.json:
        if server.token:
            output.note("anyone with this address can use the site, so share it with care")
        output.note("serving; press Ctrl-C to stop")
    server.serve_forever(open_browser=not arguments.no_browser)
    return output.FOUND
