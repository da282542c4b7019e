import json
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

import unpuzzle
from tests.support.command import run
from unpuzzle import InputError, solve_logic
from unpuzzle.puzzles.logic.formats import tcl
from unpuzzle.puzzles.logic.formats.layout import read_sheet
from unpuzzle.puzzles.logic.formats.layout_writer import write_sheet
from unpuzzle.puzzles.logic.model.puzzle import Clue, Puzzle, Same
from unpuzzle.puzzles.logic.model.sheet import KINDS, Category, Sheet, Written, same_name
from unpuzzle.puzzles.logic.reader import read_puzzle
from unpuzzle.puzzles.logic.writer import as_pzl, as_text

CLUES = "1. Ann is one place above ice cream.\n2. Bob is not first.\n3. Cy is not next to pie.\n"
RULE = "Exactly one item in each column is in its right row."
TABLE = f"Puddings\n\nName   Sweet\nAnn    ice cream\nBob    pie\nCy     tart\n\n{RULE}\n\n"
CATEGORIES = (
    Category("Name", ("Ann", "Bob", "Cy")),
    Category("Sweet", ("ice cream", "pie", "tart")),
)


@pytest.mark.parametrize(
    "categories",
    [
        "Name: Ann, Bob, Cy\nSweet: ice cream, pie, tart",
        " - Name : `Ann`, `Bob`, `Cy`.\n\n - Sweet : ice cream, pie and tart.",
        "**Name:** Ann; Bob; Cy\n**Sweet:** ice cream,\n   pie, and tart",
        "Name\tSweet\nAnn\tice cream\nBob\tpie\nCy\ttart",
        "  Name   Sweet\n  ----   -----\n   Ann    ice cream\n   Bob    pie\n   Cy     tart",
        "Name  Sweet\nAnn ice cream\nBob   pie\nCy    tart".replace("Ann ", "Ann   "),
        "| Name | Sweet |\n|---|---|\n| Ann | ice cream |\n| Bob | pie |\n| Cy | tart |",
        "    Name   Sweet\n1   Ann    ice cream\n2   Bob    pie\n3   Cy     tart",
        "Name,Sweet\nAnn,ice cream\nBob,pie\nCy,tart",
        "Name - Ann, Bob, Cy\nSweet - ice cream, pie, tart",
        "Name: [Ann, Bob, Cy]\nSweet: (ice cream, pie, tart)",
        "Name:\n- Ann\n- Bob\n- Cy\nSweet:\nice cream, pie, tart",
        "Name: Ann Bob Cy\nSweet: ice cream  pie  tart",
        "┌────┬───┐\n│Name│Sweet│\n├────┼───┤\n│Ann│ice cream│\n│Bob│pie│\n│Cy│tart│\n└────┴───┘",
        "\x1b[1mName\x1b[0m: Ann, Bob, Cy\nSweet: ice cream, pie, tart",
        "Name\u00a0\u00a0Sweet\n\nAnn   ice cream\n\nBob   pie\n\nCy    tart",
    ],
)
@pytest.mark.parametrize(
    "clues",
    [
        CLUES,
        "Clues:\n• Ann is one place\n  above ice cream.\n• Bob is not first.\n\n"
        "• Cy is not next to pie.",
        "(1) Ann is one place above ice cream.\n(2) Bob is not\nfirst.\n"
        "(3) Cy is not next to pie.\n\nWho has pie?",
        "i. Ann is one place above ice cream.\nii. Bob is not\n\nfirst.\n"
        "iii. Cy is not next to pie.\nGood luck!",
        "1\tAnn is one place above ice cream.\n2\tBob is not first.\n3\tCy is not next to pie.",
        "1 Ann is one place above ice cream.\n2 Bob is not first.\n3 Cy is not next to pie.",
        "1. Ann is one place above ice cream. 2. Bob is not first. 3. Cy is not next to pie.",
        "•Ann is one place above ice cream.\n•Bob is not first.\n•Cy is not next to pie.",
        "Ann is one place above\nice cream.\nBob is not first.\nCy is not next to pie.",
    ],
)
def test_layouts(categories, clues):
    sheet = read_sheet(
        f"Puddings\r\n\r\nRemember: eat slowly, and chew.\n{RULE}\n\n{categories}\n\n{clues}"
    )
    assert (sheet.title, sheet.categories) == ("Puddings", CATEGORIES)
    assert [clue.text for clue in sheet.clues] == [line[3:] for line in CLUES.splitlines()]
    assert RULE in sheet.story


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name: Ann, ann, Cy\nPet: a, b, c\n", '"ann" occurs twice in "Name"'),
        (
            "Name: Ann, Bob, Cy\nPet: cat, dog\nAge: 1, 2, 3\n",
            '"Pet" has 2 items, and "Name" has 3',
        ),
        ("Name  Pet\nAnn   cat\nBob   dog   eel\nCy    fox\n", "uneven"),
        (f"{RULE}\nName: Ann, Bob\nPet: cat, dog\n", "two rows can have no solution"),
        ("Once upon a time.\nThe end.", "no categories"),
        ("A: " + ", ".join(f"x{n}" for n in range(21)) + "\n", "2 to 20 rows"),
        ("".join(f"C{n}: a{n}, b{n}\n" for n in range(13)), "2 to 12 categories"),
        ("They sit in a circle.\nName: Ann, Bob, Cy\n1. Ann is next to Bob.", "only be in a row"),
        ("set P {\n", "never closed"),
        ('set P {"T" {numCol 1} {} {}}\n', "must give numElem"),
    ],
    ids=lambda value: value[:20],
)
def test_faulty_layouts(text, cause):
    with pytest.raises(InputError, match=cause):
        solve_logic(text)


def test_a_clue_in_the_story_is_pointed_out():
    notes = solve_logic("Ann is fond of pie.\n\nName: Ann, Bob\nSweet: pie, tart\n").notes
    assert notes == ['"Ann is fond of pie." was taken as story; if it is a clue, number it']


AGES = "Name: Ann, Bob, Cy\nAge: 7, 8, 9\n"


@pytest.mark.parametrize(
    ("clues", "expected"),
    [
        ("1. Ann is not\n8. Bob is 7.\n2. Cy is 8.", ["Ann is not 8. Bob is 7.", "Cy is 8."]),
        ("Ann is 7.\nBob is 8. Who is 9?", ["Ann is 7.", "Bob is 8. Who is 9?"]),
        ("Note: no ties, no tricks\n1. Ann is 7.", ["Ann is 7."]),
    ],
)
def test_no_clue_is_lost_or_invented(clues, expected):
    assert [clue.text for clue in read_sheet(AGES + clues).clues] == expected


def test_a_stray_clue_about_numbers_is_pointed_out():
    assert "taken as story" in read_puzzle(f"{AGES}1. Ann is 7.\n\nBob is not 8.").notes[0]


def test_clues_close_under_a_table_are_not_its_rows():
    sheet = read_sheet("Name  Sweet\nAnn   ice cream\nBob   pie\nCy    tart\n1.  Bob is not first")
    assert (sheet.categories, sheet.clues) == (CATEGORIES, (Written("Bob is not first"),))


def test_a_table_can_run_across():
    sheet = read_sheet("Name\tAnn\tBob\tCy\nSweet\tice cream\tpie\ttart\nAge\t7\t8\t9\n")
    assert sheet.categories == (*CATEGORIES, Category("Age", ("7", "8", "9")))


def test_the_places_beside_a_scrambled_list_are_no_category():
    table = "Place  Name  Sweet\n1st  Ann  ice cream\n2nd  Bob  pie\n3rd  Cy  tart"
    assert read_puzzle(f"{RULE}\n\n{table}\n\n{CLUES}").listed == CATEGORIES


@pytest.mark.parametrize(
    ("story", "kind"),
    [
        ("Just one entry per column is right.", "one-correct"),
        ("In every column a single word has stayed where it was.", "one-correct"),
        ("Match one item from each category to find the correct answer.", "grid"),
        ("Each item belongs to exactly one person in each category.", "grid"),
        ("Not one item in each column is correctly placed.", "grid"),
    ],
)
def test_only_the_rule_makes_a_one_correct_list(story, kind):
    assert read_puzzle(f"{story}\n{AGES}1. Ann is 7.").kind == kind


@pytest.mark.parametrize("filler", [" " * 4900 + "x\n", "a: b,\n" * 150], ids=["spaces", "lists"])
def test_repetitive_text_is_refused_promptly(filler):
    with pytest.raises(InputError):
        read_puzzle(filler * 55)


PZL = r"""# Not set: [exec anything]
set P {
    {Pud{d}ings}
    {numElem 3 NUMCOL 2}
    {
        2,1 tart 2,0 Cy
        # The headings come late.
        t,0 "Name"   t,1 Sweet
        0,0 "\x41nn" 0,1 ice\ cream
        1,0 {Bob}    1,1 "[pie] \"$x\""
    }
    {
        10,op "Is Not" 10,who bob 10,whom FIRST
        1,who "" 1,op "is" 1,whom ""
        0,who ANN 0,op "1 above" 0,whom {ice cream}
    }
}
"""


def test_pzl():
    puzzle = read_puzzle(PZL)
    assert (puzzle.title, puzzle.kind) == ("Pud{d}ings", "one-correct")
    assert puzzle.listed[1].items == ("ice cream", '[pie] "$x"', "tart")
    assert [c.facts for c in puzzle.clues] == [
        c.facts for c in read_puzzle(TABLE + CLUES).clues[:2]
    ]


names = st.text("aB é\"'{}[]\\$:;,.#@&-1😀", min_size=1, max_size=6).map(
    lambda s: " ".join(s.split())
)
puzzles = st.builds(
    lambda title, heading, items: Puzzle(
        "one-correct",
        (Category(heading, tuple(items[:3])), Category("Other", tuple(items[3:]))),
        (Clue("[x]", (Same(3, 7),)), Clue("[x]", (Same(8, 0, False),))),
        title,
    ),
    names,
    names.filter(bool),
    st.lists(names.filter(bool), min_size=6, max_size=6, unique_by=same_name),
)


@given(puzzles, st.sampled_from([as_pzl, as_text]))
def test_any_names_survive_a_round_trip(puzzle, write):
    again = read_puzzle(write(puzzle))
    assert (again.title, again.kind, again.listed) == (puzzle.title, puzzle.kind, puzzle.listed)
    assert [clue.facts for clue in again.clues] == [clue.facts for clue in puzzle.clues]


@given(st.lists(names, min_size=7, max_size=7), st.sampled_from([None, *KINDS]))
def test_even_a_faulty_sheet_survives(texts, kind):
    title, story, heading, one, other, clue, notation = texts
    categories = (Category(heading, (one, other)), Category("Kind", ("grid", one)))
    sheet = Sheet(title, story, kind, categories, (Written(clue, notation or None), Written("x")))
    assert read_sheet(write_sheet(sheet)) == sheet


@pytest.mark.skipif(not shutil.which("tclsh"), reason="needs tclsh")
def test_tcl_reads_what_is_written(tmp_path):
    awkward = ["{", "a } b", '"q"', "[exit]", "$x", "back\\", "é;#"]
    listed = (Category("}{", tuple(awkward)),)
    script = as_pzl(Puzzle("one-correct", listed, title="{T")) + (
        "fconfigure stdout -encoding utf-8\nforeach {key value} [lindex $P 2] {puts $value}\n"
    )
    (tmp_path / "a.tcl").write_text(script)
    shown = subprocess.check_output(["tclsh", tmp_path / "a.tcl"], encoding="utf-8")
    assert shown.splitlines() == ["}{", *awkward]


@given(st.text('ab "{}\\\n#;ux1', max_size=20))
def test_tcl_words_are_read_or_refused(text):
    assert tcl.elements(tcl.quote(text)) == [text]
    try:
        assert all(tcl.commands(text))
    except InputError as error:
        assert "never closed" in str(error)  # noqa: PT017


PUDDINGS = TABLE + "1. Ann is one place above pie.\n2. Bob is not next to tart.\n3. Cy is second.\n"


def test_solve_on_the_command_line(tmp_path):
    path = tmp_path / "puddings.txt"
    path.write_text(PUDDINGS, "utf-16")
    reply = json.loads(run("logic", "solve", str(path), "--json", "--redundant").stdout)
    (solution,) = reply["results"]
    assert solution["rows"] == [["Ann", "tart"], ["Cy", "pie"], ["Bob", "ice cream"]]
    assert solution["stayed"] == [0, 1]
    assert (reply["status"], reply["columns"]) == ("unique", ["Name", "Sweet"])
    assert (reply["configurations"], reply["redundant"]) == ("9", [2, 3])
    assert reply["clues"][0]["reading"] == "[Ann] 1 above [pie]"
    assert solve_logic(path)[0].rows == solve_logic(PUDDINGS)[0].rows == solution["rows"]

    without_rule = PUDDINGS.replace(RULE, "")
    assert solve_logic(without_rule).status == "multiple"
    done = run("logic", "solve", "-", "--one-correct", stdin=without_rule)
    assert done.stdout == "Ann, tart; Cy, pie; Bob, ice cream\n"
    assert "clue 3 was read as [Cy] is [second]" in done.stderr


def test_exit_statuses():
    none = run("logic", "solve", "-", stdin=f"{PUDDINGS}4. Cy is third.")
    assert (none.returncode, none.stdout) == (1, "")
    assert "Clues 3 and 4 contradict each other" in none.stderr
    unread = run("logic", "solve", "-", "--json", stdin=f"{PUDDINGS}4. Cy is near tart.")
    assert unread.returncode == 2
    assert "clue 4" in json.loads(unread.stdout)["error"]
    assert run("logic", "solve", "-", "--time-limit", "1e-9", stdin=PUDDINGS).returncode == 3


def test_hints_on_the_command_line():
    def hint(*marks):
        options = [word for mark in marks for word in ("--have", mark)]
        return run("logic", "explain", "-", "--next", *options, stdin=PUDDINGS).stdout

    assert hint() == "By clue 3, Cy is second.\n"
    assert "Cy is second. " in hint("Cy is second")
    assert hint("Cy is second", "pie is not second") == (
        "One mark is wrong: the one that says that pie is not second.\n"
    )


def test_convert(tmp_path):
    source = "-"
    for name in ("a.pzl", "b.txt", "c.logic"):
        assert run("logic", "convert", source, str(tmp_path / name), stdin=PUDDINGS).returncode == 0
        source = str(tmp_path / name)
        assert solve_logic(source)[0] == solve_logic(PUDDINGS)[0]
    assert (
        "1. Ann is one place above pie.\n   = [Ann] 1 above [pie]\n"
        in (tmp_path / name).read_text()
    )
    assert "only a one-correct list" in run("logic", "convert", "grid-easy", source + ".pzl").stderr


def test_a_cancel_stops_the_reading_too():
    budget = unpuzzle.Budget()
    budget.cancel()
    results = unpuzzle.solve_logic("grid-easy", budget=budget)
    assert (list(results), results.stopped, results.status, results.clues) == ([], "time", None, [])


@pytest.mark.parametrize("clues", ["", "Bo has the dog.", "Bo has the cat."])
def test_the_results_have_every_field_of_the_json(clues):
    text = f"Name: Ann, Bo, Cy\nPet: cat, dog, eel\n\nAnn has the cat.\n{clues}"
    results = unpuzzle.solve_logic(text, redundant=True)
    fields = results.top_level()
    assert {name: getattr(results, name) for name in fields} == fields
    assert fields.keys() & {"redundant", "differences", "clash"}
