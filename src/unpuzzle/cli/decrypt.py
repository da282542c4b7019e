"""`unpuzzle decrypt`."""

import sys
from argparse import Namespace

from unpuzzle.cli import output
from unpuzzle.cli.arguments import (
    Parser,
    add_long_text,
    add_search_options,
    long_text,
    search_options,
)
from unpuzzle.puzzles.cryptogram.ciphertext import LAYOUTS
from unpuzzle.puzzles.cryptogram.reading import Reading, pieces_of
from unpuzzle.puzzles.cryptogram.solver import decrypt


def add_arguments(parser: Parser) -> None:
    add_long_text(parser)
    hints = parser.add_argument_group("hints")
    for flag, value, meaning in (
        ("--known", "CODED=PLAIN", "some letters or a word"),
        ("--skip", "WORD", "leave this coded word out of the scoring"),
        ("--ignore", "WORD", "never count this plain word as a word"),
    ):
        hints.add_argument(
            flag, action="append", default=[], metavar=value, help=f"{meaning}; may be repeated"
        )
    hints.add_argument("--crib", metavar="WORDS", help="plain words that occur somewhere")
    hints.add_argument("--no-self", action="store_true", help="no letter stands for itself")
    hints.add_argument(
        "--layout", choices=LAYOUTS, help="whether spaces divide words, if that is misjudged"
    )
    add_search_options(parser)


def run(arguments: Namespace) -> int:
    text = long_text(arguments)
    results = decrypt(
        text.content,
        known=arguments.known,
        crib=arguments.crib,
        skip=arguments.skip,
        ignore=arguments.ignore,
        no_self=arguments.no_self,
        layout=arguments.layout,
        **search_options(arguments),
    )
    results.notes[:0] = text.notes
    if arguments.json or results.lazy or not results:
        return output.show(results, arguments, _for_terminal)
    best = results[0]
    if not sys.stdout.isatty():
        results.notes.append("; ".join([f"confidence is {best.confidence}", *_doubts(best)]))
    return output.show(
        results, arguments, lambda each: _in_full(each) if each is best else _for_terminal(each)
    )


def _doubts(reading: Reading) -> list[str]:
    unsettled = " ".join(f"{coded}={reading.key[coded]}" for coded in reading.unsettled)
    unlisted = ", ".join(reading.unlisted[:12]) + ", ..." * (len(reading.unlisted) > 12)
    doubts = (("not settled", unsettled), ("not in the dictionary", unlisted))
    return [f"{kind}: {which}" for kind, which in doubts if which]


def _marked(reading: Reading) -> str:
    """Unsettled letters are underlined, and unlisted words are faint."""

    def letter(char: str, unsettled: bool, unlisted: bool) -> str:
        if unsettled:
            return output.underlined(char)
        return output.styled(char, strong=False) if unlisted else char

    return "".join(
        letter(char, unsettled, piece.unlisted)
        for piece in pieces_of(reading)
        for char, unsettled in zip(piece.text, piece.unsettled, strict=True)
    )


def _for_terminal(reading: Reading) -> str:
    return output.with_remark(_marked(reading), f"{reading.probability:.1%}")


def _in_full(reading: Reading) -> str:
    details = [
        f"confidence: {reading.confidence} ({reading.probability:.1%})",
        *_doubts(reading),
        f"coded: {' '.join(reading.key)}",
        f"plain: {' '.join(reading.key.values())}",
    ]
    return "\n".join([_marked(reading), *(f"  {line}" for line in details), ""])
