"""`unpuzzle decrypt`, which marks what is doubtful in a reading."""

import sys
from argparse import Namespace

from unpuzzle.cli import output
from unpuzzle.cli.inputs import run
from unpuzzle.puzzles.cryptogram.reading import Reading, pieces_of


def act(arguments: Namespace) -> int:
    results = run(arguments)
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
