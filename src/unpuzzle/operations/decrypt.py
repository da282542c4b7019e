"""`decrypt`."""

from unpuzzle.operations.declaration import LONG_TEXT, Operation, Option, Page, argument
from unpuzzle.operations.shared_options import search_options
from unpuzzle.puzzles.cryptogram.ciphertext import LAYOUTS
from unpuzzle.puzzles.cryptogram.reading import Reading
from unpuzzle.puzzles.cryptogram.solver import decrypt

_OPTIONS = (
    argument("text", "the coded text", LONG_TEXT,
             label="Coded text", example="X KRYFQ PFQQUF YW RWRXUUE XG FLMQE NGF."),
    Option("known", "some letters or a word, as CODED=PLAIN or \"C equals B\"", list,
           metavar="CODED=PLAIN", label="Known letters or words", example="QWB=RAC", size="grow"),
    Option("ignore", "never count this plain word as a word", list,
           metavar="WORD", label="Plain words struck out", size="grow"),
    Option("no_self", "no letter stands for itself", bool, label="No letter stands for itself"),
    Option("crib", "plain words that occur somewhere",
           metavar="WORDS", label="Words that occur somewhere", size="grow", rare=True),
    Option("skip", "leave this coded word out of the scoring", list,
           metavar="WORD", label="Coded words to skip", size="grow", rare=True),
    Option("layout", "whether spaces divide words, if that is misjudged",
           choices=dict(zip(LAYOUTS, ("Divide words", "Mean nothing"), strict=True)),
           label="Spaces", example="Tell by looking", rare=True),
    *search_options(by_score=False),
)  # fmt: skip
_SUMMARY = "Paste a coded quotation, and steer the solver by hints."
_PAGE = Page(
    "Cryptograms",
    "/decrypt",
    _SUMMARY,
    "Codes",
    first_results=5,
    particulars="known ignore skip crib layout",
)
OPERATIONS = [Operation("decrypt", decrypt, _OPTIONS, (Reading,), _PAGE)]
