"""`unpuzzle check`, which gives its verdict as a note and as its exit status."""

from argparse import Namespace

from unpuzzle.cli import output
from unpuzzle.cli.inputs import run
from unpuzzle.core.errors import quoted


def act(arguments: Namespace) -> int:
    results = run(arguments)
    listed = results.top_level().get("listed")
    if not arguments.json:
        verdict = "is listed" if listed else "is not listed"
        hint = "; the nearest follow" if results and not listed else ""
        results.notes.append(f"{quoted(arguments.word)} {verdict}{hint}")
    status = output.show(results, arguments)
    return output.NOTHING_FOUND if status == output.FOUND and not listed else status
