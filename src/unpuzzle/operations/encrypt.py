"""`encrypt`."""

from typing import Any

from unpuzzle.core.results import Results
from unpuzzle.operations.declaration import LONG_TEXT, Operation, Option, argument
from unpuzzle.operations.shared_options import SEED
from unpuzzle.puzzles.cryptogram.encrypt import Cryptogram, encrypt


def _encrypt(text: str, *, show_key: bool = False, **options: Any) -> Results[Cryptogram]:
    results = encrypt(text.rstrip("\n"), **options)
    if show_key:
        key = results[0].key
        results.notes.append(f"the key, as CODED=PLAIN, is {''.join(key)}={''.join(key.values())}")
    return results


_OPTIONS = (
    argument("text", "the plain text", LONG_TEXT),
    Option("keyword", "start the cipher alphabet with this", metavar="WORD"),
    Option("no_spaces", "keep only the letters", bool),
    Option("groups", "the same, in groups of five", bool),
    Option("show_key", "give the key too, as a note; JSON always has it", bool),
    SEED,
)
OPERATIONS = [Operation("encrypt", _encrypt, _OPTIONS)]
