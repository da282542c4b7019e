"""`unjumble`."""

from unpuzzle.operations.anagram import LENGTHS
from unpuzzle.operations.declaration import Operation, Option, Page, argument
from unpuzzle.operations.shared_options import search_options
from unpuzzle.puzzles.unjumble import JumbleHint, Unjumbled, unjumble


def _remark(result: Unjumbled | JumbleHint) -> str | None:
    if isinstance(result, JumbleHint) or not result.circled:
        return None
    words, circled = " ".join(result.words), f"circled: {result.circled.upper()}"
    return circled if words == result.text else f"from {words}; {circled}"


_OPTIONS = (
    argument("scrambles", "some letters, and any circled places in their word, as RFOLO:1,4",
             kind=list, metavar="SCRAMBLE", label="Scrambles", example="RFOLO:1,4 TEAHW:2,3"),
    LENGTHS._replace(help="of the final answer", metavar="3,5", label="Final answer’s lengths",
                     example="3,5"),
    Option("clue", "the cartoon's caption", metavar="TEXT", label="Caption", example="optional",
           size="grow"),
    Option("hint", "say only: 1 each word's first letter, 2 its last too, 3 the words, 4 the final "
           "answer's first letters too", int),
    *search_options(),
)  # fmt: skip
_SUMMARY = "Solve the Jumble, from its scrambles to its final answer."
_PAGE = Page("Unjumble", "/unjumble", _SUMMARY, verb="Solve", particulars="lengths clue")
OPERATIONS = [Operation("unjumble", unjumble, _OPTIONS, (Unjumbled, JumbleHint), _PAGE, _remark)]
