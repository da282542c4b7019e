"""`unpuzzle match`, which says when the same letters would fit as an anagram."""

from argparse import Namespace

from unpuzzle.cli import output
from unpuzzle.cli.inputs import run


def act(arguments: Namespace) -> int:
    results = run(arguments)
    if loose := results.top_level().get("anagram"):
        results.notes.append(
            f"the same letters fit as an anagram: use --or-anagram, or match {loose}"
        )
    return output.show(results, arguments)
