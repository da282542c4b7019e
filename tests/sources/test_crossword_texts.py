"""Crosswords in .jpz, .xd, Exolve and Across Lite text."""

import pytest

from tests.support.crosswords import ACROSS_LITE_TEXT, ANSWERS, EXOLVE, JPZ, XD, answers, zipped
from unpuzzle import InputError
from unpuzzle.sources.crossword_file import parse_crossword
from unpuzzle.sources.jpz import read_jpz_grid

CLUES = ["Wagons, with élan (5)", "Stoves (5,5)", "See 4", "Mark", "Approach (3-2)", "Pips"]
TEXTS = {"Across Lite": ACROSS_LITE_TEXT, "xd": XD, "Exolve": EXOLVE, "jpz": JPZ}


def read(text, **changes):
    for old, new in changes.values():
        assert old in text
        text = text.replace(old, new, 1)
    return parse_crossword(text.encode())


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize(
    "saved",
    [
        str.encode,
        zipped,
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: text.encode("utf-16"),
        lambda text: "\n".join(filter(None, text.split("\n"))).encode("utf-8-sig"),
    ],
    ids=["plain", "zipped", "Windows", "UTF-16", "no blank lines"],
)
def test_every_format_gives_the_same_puzzle_and_no_answer_in_a_clue(name, saved):
    crossword = parse_crossword(saved(TEXTS[name]))
    assert (crossword.title, answers(crossword)) == ("Five by five", ANSWERS)
    assert [light.text for light in crossword.lights] == CLUES
    assert [crossword.group_of(at) for at in range(3)] == [(0,), (1, 2), (1, 2)]
    assert not [note for note in crossword.notes if "Windows-1252" not in note]


def test_across_lite_rebus_and_circles():
    rebus = "<ACROSS>", "<REBUS>\nMARK;\n1:CH:C\n<ACROSS>"
    crossword = read(ACROSS_LITE_TEXT, grid=("CARTS", "1aRTS"), rebus=rebus)
    assert (answers(crossword)[0], crossword.cells[1].circled) == ("CHARTS", True)


def test_xd_rebus_shading_headings_and_notes():
    about, grid, clues = XD.split("\n\n\n")
    grid = grid.replace("CARTS", "1aRTS").replace("#", "_", 1)
    text = f"## Clues\n{clues}\n## Notes\nA <theme>\n## Grid\n{grid}\n## Metadata\n{about}\n"
    crossword = read(f"{text}Rebus: 1=CH\nSpecial: shaded\n")
    assert (answers(crossword)[0], crossword.cells[1].shaded) == ("CHARTS", True)
    assert (crossword.cells[6].kind, crossword.instructions[0].text) == ("void", "A <theme>")
    assert crossword.lights[0].clue[0] == ("Wagons", ("i",))


def test_exolve_marks_within_a_page_and_without_a_solution():
    marked = read(f"<script>`\n{EXOLVE}`</script>", grid=("CARTS\n", "C A@R!T|S\n"))
    assert (marked.cells[1].circled, marked.cells[2].given, answers(marked)[0]) == (
        True,
        "R",
        "CART",
    )
    assert read(EXOLVE, grid=("CARTS\n", "00000\n")).why_no_solution
    more = "exolve-end", "exolve-option: rebus-cells\nexolve-colour: blue b5\nexolve-end"
    spaced = "\n".join(map(" ".join, ["A.U.E", "RANGE", "E.U.D", "TYPES"]))
    grid = "CARTS\nA.U.E\nRANGE\nE.U.D\nTYPES", f"CH A R T S\n{spaced}"
    rebus = read(EXOLVE, more=more, grid=grid)
    assert (answers(rebus)[0], rebus.cells[1].shaded) == ("CHARTS", True)


def test_jpz_marks_and_saved_letters():
    marks = 'x="2" y="1" background-shape="circle" solve-state="x" bottom-bar="true"'
    crossword = read(
        JPZ, one=('x="2" y="1"', marks), other=('x="4" y="1"', 'x="4" y="1" hint="true"')
    )
    cell = crossword.cells[1]
    assert (cell.circled, cell.saved, cell.bar_below, crossword.cells[3].given) == (1, "X", 1, "T")


def test_a_coded_jpz_gives_its_grid_but_is_no_crossword():
    coded = JPZ.replace("crossword>", "coded>").replace('x="1" y="1"', 'x="1" y="1" hint="true"')
    width, height, cells = read_jpz_grid(coded)
    assert (width, height, cells[0].label, cells[0].given) == (5, 5, "1", "C")
    with pytest.raises(InputError, match="a coded puzzle"):
        read(coded)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (ACROSS_LITE_TEXT.replace("See 4\n", ""), "2 across clues, but the grid has 3 lights"),
        (ACROSS_LITE_TEXT.replace("RANGE", "RANG"), "row 3 of the grid has 4 cells"),
        (ACROSS_LITE_TEXT.replace("5x5", "5"), "height is not given"),
        (XD.replace("RANGE\nE", "RANGES\nE"), "row 3 of the grid has 6 cells"),
        (EXOLVE.replace("height: 5", "height: 6"), "5 rows, but its height is 6"),
        (EXOLVE.replace("RANGE\n", "R*ANGE\n"), "diagramless"),
        (EXOLVE.replace("exolve-end", "exolve-3d: 2\nexolve-end"), "three-dimensional"),
        (JPZ[:900], "damaged"),
        (JPZ.replace("crossword>", "sudoku>"), "sudoku"),
        (JPZ.replace("?>", '?><!DOCTYPE a [<!ENTITY b "c">]>'), "entities"),
        (JPZ.replace('width="5"', 'width="5000"'), "5000 by 5"),
        (zipped(JPZ + " " * 1_000_000), "larger when unpacked"),
        (zipped(JPZ, JPZ), "archive of 2 files"),
        (zipped(JPZ)[:200], "cannot be opened"),
    ],
    ids=range(14),
)
def test_refusals_name_their_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        parse_crossword(data if isinstance(data, bytes) else data.encode())
