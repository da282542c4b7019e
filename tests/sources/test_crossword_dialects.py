"""Crossword files as other programs write them, and files that ask for too much."""

import json
import plistlib

import puz
import pytest

from tests.support.command import run
from tests.support.crosswords import (
    ACROSS_LITE_TEXT,
    ANSWERS,
    EXOLVE,
    JPZ,
    PIG_CLUES,
    PIG_EXOLVE,
    PIG_XD,
    across_lite,
    answers,
    as_bytes,
    changed,
    guardian,
    guardian_page,
    ipuz,
    read,
)
from unpuzzle import InputError, read_crossword
from unpuzzle.puzzles.crossword.markup import Span

PIG = ["PIG", "PAN", "GNAW"]
PIG_GRID = "PIG\nA#N\nN#A\n##W"


def names(crossword):
    return [light.name for light in crossword.lights]


def test_xd_dots_are_blocks_unless_the_grid_is_unsolved():
    assert answers(changed(PIG_XD, PIG_GRID, PIG_GRID.replace("#", "."))) == PIG
    for grid in ("...\n.#.\n.#.\n##.", "PI.\n.#.\n.#.\n##.", "???\n?.?\n?.?\n..?"):
        crossword = changed(PIG_XD, PIG_GRID, grid)
        assert [len(light.cells) for light in crossword.lights] == [3, 3, 4]
        assert crossword.why_no_solution
    partial = read(b"AT\n..\n\n\nA1. One\nA3. Two\nD1. Three\nD2. Four")
    assert [cell.kind for cell in partial.cells] == ["letter"] * 4


def test_xd_design_and_start():
    design = """## Design
<style>
A, B { background: circle }
B {
  bar-top: true; background-image: url('data:image/png;base64,AA==');
}
c { background-light: #ff0 }
</style>
Ac.
.#.
.#.
##B
## Start
.I.
.#.
.#.
##.
"""
    crossword = read((PIG_XD + design).encode())
    cells = crossword.cells
    assert [at for at, cell in enumerate(cells) if cell.circled] == [0, 11]
    assert (cells[1].shaded, cells[1].given, cells[8].bar_below) == (True, "I", True)
    assert ("GNA" in answers(crossword), crossword.notes) == (True, [])
    assert "does not fit" in read(f"{PIG_XD}## Design\nA {{ }}\nA.".encode()).notes[0]


@pytest.mark.parametrize(
    "rebus",
    ["1=PH,2=GG", "1=PH, 2=GG", "1=PH;2=GG", "1 = PH 2 = GG", "1=PH|F 2=GG", "12=(PH)(GG)|FG"],
)
def test_xd_rebus_fields(rebus):
    assert answers(changed(PIG_XD, "\n\n\nPIG", f"\nRebus: {rebus}\n\n\n1I2"))[0] == "PHIGG"


@pytest.mark.parametrize(
    ("written", "spans"),
    [
        ("{@Porker|https://example.org/a@}", [Span("Porker")]),
        ("{@{*Porker*} | href: https://example.org/a@}", [Span("Porker", ("b",))]),
        ("{#Porker|#f00|#f88#}", [Span("Porker")]),
        ("{/{*Porker*}/}", [Span("Porker", ("b", "i"))]),
        ("{=Porker=}{^2^}", [Span("Porker"), Span("2", ("sup",))]),
        ("{!https://example.org/a.png|A farm|9|9!}", [Span("[picture: A farm]")]),
        ("{!A farm | src: https://example.org/a.png!}", [Span("[picture: A farm]")]),
        ("{a, b} <i>", [Span("{a, b} <i>")]),
    ],
)
def test_xd_markup(written, spans):
    assert list(changed(PIG_XD, "Porker", written).lights[0].clue) == spans


def test_an_xd_clue_with_no_direction_goes_to_each_light_of_its_number():
    assert [light.text for light in changed(PIG_XD, "D2.", "2.").lights] == PIG_CLUES


@pytest.mark.parametrize("option", ["", "exolve-option: rebus-cells\n"])
def test_exolve_cell_decorations_are_dropped(option):
    grid = "exolve-grid:\nP{1}@ I{1,2} G\nA . N\nN . A\n. . W@{2}\nexolve-across"
    crossword = read((PIG_EXOLVE.split("exolve-grid")[0] + option + grid).encode())
    assert (answers(crossword), crossword.cells[0].circled) == (PIG, True)


@pytest.mark.parametrize("label", ["4/5", "4 and 5", "4 & 5a", "4, 5 .", "4,5across"])
def test_exolve_links(label):
    crossword = changed(EXOLVE, "4, 5", label)
    assert (crossword.group_of(1), crossword.lights[1].text) == ((1, 2), "Stoves (5,5)")


@pytest.mark.parametrize(
    ("lengths", "cells", "breaks"),
    [
        ("(4,2)", [0, 1, 2, 5, 8, 11], [(5, "down", " ")]),
        ("(6)*", [0, 1, 2, 5, 8, 11], []),
        ("(5,2)", [0, 1, 2, 2, 5, 8, 11], [(5, "down", " ")]),
    ],
)
def test_linked_lights_share_their_corner_unless_it_is_counted_twice(lengths, cells, breaks):
    text = PIG_EXOLVE.replace("2 Chew (4)", "2 See 1")
    crossword = changed(text, "1 Porker (3)", f"1, 2d Bent {lengths}")
    assert (crossword.answer_cells(0), list(crossword.word_breaks())) == (cells, breaks)
    assert (answers(crossword), crossword.notes) == (PIG, [])


def test_exolve_squares_place_lights():
    text = PIG_EXOLVE.replace("    PIG", "P~IG~").replace("2 Chew (4)", "#c4 [Z] Chew (4)")
    text = text.replace("1 Skillet (3)", "exolve-nodir:\n#a2 #a3 #a4 [Q] Doze (3)\nexolve-down:")
    crossword = changed(text, "1 Porker", "#a4 7 Porker")
    placed = {light.name: light.answer for light in crossword.lights if light.clue}
    assert placed == {"7 across": "PIG", "Z down": "GNAW", "Q": "NAP"}
    assert ([cell.label for cell in crossword.cells[:3]], crossword.notes) == (["7", "", "Z"], [])


def test_jigsaw_clues_are_listed_under_their_heading():
    jigsaw = "exolve-nodir: Find a place\n[B] Skillet (3) [1d]\n[1] Chew (4) GNAW\nexolve-end"
    done = run("crossword", "show", "-", stdin=PIG_EXOLVE.split("exolve-down")[0] + jigsaw)
    assert done.stdout.endswith("\nFind a place\n  B  Skillet (3)\n  1  Chew (4)\n")
    assert done.stderr == ""


def test_an_answer_that_runs_both_ways_says_so():
    data = guardian()
    across, down = data["entries"][0], data["entries"][3]
    across |= {"clue": "Both (5,5)", "humanNumber": "1, 1", "group": ["1-across", "1-down"]}
    down |= {"clue": "See 1", "group": across["group"]}
    exolve = changed(
        EXOLVE.replace("1 Mark (5)* CARET", ""), "1 ~{Wagons}~, with élan (5)", "1, 1 Both"
    )
    for crossword in (read(data), exolve):
        assert names(crossword)[:4] == ["1 across, 1 down", "4, 5 across", "5 across", "1 down"]
    shown = run("crossword", "show", "-", stdin=json.dumps(data)).stdout
    assert "\n1 across, 1 down  Both (5,5)\n" in shown


def test_runs_that_a_file_does_not_call_words_are_no_lights():
    cells = "".join(
        f'<cell x="{at % 2 + 1}" y="{at // 2 + 1}" solution="{letter}"/>'
        for at, letter in enumerate("ATIT")
    )
    rows = f"""<rectangular-puzzle><crossword><grid width="2" height="2">{cells}</grid>
        <word id="1" x="1-2" y="1"/><word id="2" x="1-2" y="2"/>
        <clues><clue word="1" number="1">By</clue></clues></crossword></rectangular-puzzle>"""
    assert answers(read(rows.encode())) == ["AT", "IT"]
    ladder = ipuz(
        dimensions={"width": 2, "height": 2},
        puzzle=[[1, 0], [2, 0]],
        solution=[["A", "T"], ["I", "T"]],
        clues={"Across": [[1, "By"], [2, "That"]]},
    )
    assert answers(read(ladder)) == ["AT", "IT"]


@pytest.mark.parametrize(
    ("written", "title"),
    [
        ("Five</title><:anonymous /><title>", "Five"),
        ("Q & A", "Q & A"),
        ("Five&mdash;five", "Five—five"),
        ("Fi\x0bve", "Five"),
    ],
)
def test_jpz_files_that_are_not_quite_xml(written, title):
    crossword = changed(JPZ, "Five by five", written)
    assert (crossword.title, answers(crossword)) == (title, ANSWERS)


@pytest.mark.parametrize(
    "data", [JPZ, EXOLVE, PIG_XD, ACROSS_LITE_TEXT, json.dumps(guardian()), json.dumps(ipuz())]
)
def test_a_solution_that_is_all_x_is_none(data):
    cells = read(data.encode()).cells
    for answer in (*ANSWERS, "A.U.E", "E.U.D", *PIG_GRID.split()):
        data = data.replace(answer, "".join("X" if c.isalpha() else c for c in answer))
    for letter in {cell.solution for cell in cells} - {""}:
        data = data.replace(f'"{letter}"', '"X"')
    assert answers(read(data.encode())) in ([None] * 6, [None] * 3)


@pytest.mark.parametrize("version", [b"\0\0\0\0", b"    "])
def test_a_puz_with_a_blank_version(version):
    crossword = read(as_bytes(across_lite()).replace(b"1.3\0", version))
    assert (answers(crossword), crossword.notes) == (ANSWERS, [])


SCRIPT = f"var CrosswordPuzzleData = {json.dumps(JPZ.replace('Pips', 'Pips 🍎'))};\n"


def webarchive(page, *scripts, frames=(), form=plistlib.FMT_BINARY):
    def archive(text):
        return {"WebMainResource": {"WebResourceData": text.encode()}}

    resources = [{"WebResourceMIMEType": "image/png", "WebResourceData": bytes(2_000_000)}]
    resources += [
        {"WebResourceMIMEType": "text/javascript", "WebResourceData": each.encode()}
        for each in scripts
    ]
    more = {"WebSubresources": resources, "WebSubframeArchives": list(map(archive, frames))}
    return plistlib.dumps(archive(page) | more, fmt=form)


PADDING = "<p>Words</p>\n" * 200_000
SAVED = {
    "script": SCRIPT.encode(),
    "script with escaped tags": SCRIPT.replace("<", "\\u003c").replace("/", "\\/").encode(),
    "script in a page": f"<!DOCTYPE html><script>{SCRIPT}</script>{PADDING}".encode(),
    "webarchive": webarchive(guardian_page(guardian())),
    "webarchive as XML": webarchive(guardian_page(guardian()), form=plistlib.FMT_XML),
    "webarchive with a script": webarchive("<html>", "let a;", SCRIPT),
    "webarchive with a frame": webarchive("<html>", frames=[f"<script>`\n{EXOLVE}`</script>"]),
    "large Guardian page": (guardian_page(guardian()) + PADDING).encode(),
    "large Exolve page": f"<html>{PADDING}{EXOLVE}".encode(),
}


@pytest.mark.parametrize("name", SAVED)
def test_saved_pages_and_scripts_open(name, word_list):
    crossword = read_crossword(word_list(SAVED[name], "saved"))
    assert (answers(crossword), crossword.notes) == (ANSWERS, [])
    assert ("🍎" in crossword.lights[-1].text) == ("script" in name)


def long_rebus_puz():
    puzzle = across_lite()
    puzzle.width = puzzle.height = 20
    puzzle.solution, puzzle.fill = "A" * 400, "-" * 400
    puzzle.extensions[puz.Extensions.Rebus] = bytes([2] * 400)
    puzzle.extensions[puz.Extensions.RebusSolutions] = b" 1:" + b"B" * 5000 + b";"
    return puzzle


WIDE = "\n".join(["Q" * 50] * 50)
LONG = "Z" * 50_000
REFUSED = {
    "xd rebus": (f"Rebus: Q={LONG}\n\n\n{WIDE}\n\n\nA1. One", "1,000,000 letters"),
    "text rebus": (
        f"<ACROSS PUZZLE>\n<SIZE>\n50x50\n<GRID>\n{WIDE}\n<REBUS>\nQ:{LONG}:Z",
        "1,000,000 letters",
    ),
    "puz rebus": (long_rebus_puz(), "1,000,000 letters"),
    "ipuz style": (
        ipuz(styles={"s": {"mark": {"TL": LONG}}}, puzzle=[[{"style": "s"}] * 5] * 5),
        "1,000,000 letters",
    ),
    "jpz word": (
        JPZ.replace('<cells x="1-5" y="5"/>', '<cells x="1-5" y="5"/>' * 500).replace(
            "</clues>", '<clue word="2"/>' * 500 + "</clues>"
        ),
        "200,000 squares",
    ),
    "long clues": (
        f"exolve-width: 50\nexolve-height: 50\nexolve-grid:\n{WIDE}\nexolve-across:"
        + "\n1 One" * 5000,
        "200,000 squares",
    ),
    "many clues": (PIG_XD + "A1. One\n" * 10_001, "10,000 clues"),
    "many links": (EXOLVE.replace("4, 5", "4" + ",5" * 100), "100 lights"),
    "damaged webarchive": (SAVED["webarchive"][:5000], "damaged .webarchive"),
    "empty webarchive": (webarchive("<html>"), "web page, but has no"),
    "large file": (PIG_XD + " " * 1_000_000, "1,000,000 bytes"),
    "large page": ("<html>" + " " * 20_000_000, "20,000,000 bytes"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_asks_too_much_is_refused_by_name(name, word_list):
    data, cause = REFUSED[name]
    with pytest.raises(InputError, match=cause):
        read_crossword(
            word_list(data.encode() if isinstance(data, str) else as_bytes(data), "file")
        )
