import json

import puz
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.command import run
from tests.support.crosswords import ANSWERS, across_lite, answers, as_bytes, guardian, ipuz, read
from unpuzzle import InputError, read_crossword, solve_clue
from unpuzzle.lexicon.folding import letters_of
from unpuzzle.puzzles.crossword.markup import Span, read_markup
from unpuzzle.sources.crossword_file import parse_crossword


@pytest.mark.parametrize("make", [guardian, ipuz, across_lite])
def test_every_format_gives_the_same_grid(make):
    crossword = read(make())
    assert answers(crossword) == ANSWERS
    assert [light.number for light in crossword.lights] == list("145123")
    assert [at for at, cell in enumerate(crossword.cells) if not cell.is_open] == [6, 8, 16, 18]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_json_in_other_encodings(encoding):
    text = json.dumps(guardian(), ensure_ascii=False, indent=1).replace("\n", "\r\n")
    assert parse_crossword(text.encode(encoding)).lights[0].text.endswith("élan (5)")


def test_a_guardian_date_may_be_in_seconds_and_is_never_dropped_in_silence():
    in_seconds, unclear = read(guardian(date=1_781_737_200)), read(guardian(date="Thursday"))
    assert (in_seconds.date, list(in_seconds.notes)) == ("18 June 2026", [])
    assert (unclear.date, len(unclear.notes)) == ("", 1)
    assert "Thursday" in unclear.notes[0]


def test_guardian_numbers_may_have_a_point_but_a_direction_is_never_guessed():
    puzzle = json.loads(json.dumps(guardian()), parse_int=float)
    assert answers(read(puzzle)) == ANSWERS
    assert read(puzzle) == read(guardian())
    puzzle["entries"][3]["direction"] = "down."
    with pytest.raises(InputError, match="not across or down"):
        read(puzzle)


@pytest.mark.parametrize(
    ("name", "path"),
    [
        ("crosswords/quick-cryptic/100", "quick-cryptic/100"),
        ("crosswords/weekend-crossword/7", "weekend/7"),
        ("crosswords/cryptic", None),
        ("crosswords/sudoku/100", None),
        (100, None),
        (None, None),
    ],
)
def test_guardian_data_knows_its_path(name, path):
    assert read(guardian(id=name)).guardian_path == path


def test_linked_clues_are_one_answer():
    crossword = read(guardian())
    assert crossword.group_of(1) == crossword.group_of(2) == (1, 2)
    assert [crossword.lengths(position) for position in (1, 2)] == ["5,5", "5"]
    assert list(crossword.word_breaks()) == [(12, "down", "-")]
    assert crossword.date == "18 June 2026"


def test_see_links_to_a_clue_whose_enumeration_covers_both():
    puzzle = across_lite()
    puzzle.clues[4:] = ["Stoves (2,3,5)", "See 4"]
    assert read(puzzle).group_of(2) == (1, 2)
    assert list(read(puzzle).word_breaks()) == [(11, "across", " ")]
    puzzle.clues[4] = "Stove (5)"
    assert read(puzzle).group_of(2) == (2,)


def test_untidy_groups_still_open():
    data = guardian()
    data["entries"][0]["group"] = ["1-across", "99-down"]
    data["entries"][3]["group"] = ["1-down", "5-across"]
    data["entries"][5]["clue"] = "No enumeration"
    crossword = read(data)
    assert [crossword.group_of(at) for at in range(4)] == [(0,), (1, 2), (1, 2), (3,)]
    assert crossword.notes == [
        'a linked clue names "99-down", which is not in the puzzle',
        "1 down was taken to stand alone, as its lengths (5) say, and not as linked",
    ]
    assert crossword.lengths(5) == "5"


def test_a_solution_that_is_missing_or_withheld_is_not_kept():
    bare = guardian()
    for entry in bare["entries"]:
        del entry["solution"]
    for data in (bare, guardian(solutionAvailable=False), ipuz(solution=None)):
        crossword = read(data)
        assert crossword.why_no_solution
        assert not any(cell.solution for cell in crossword.cells)


def test_markup_keeps_four_styles_and_all_else_as_text():
    assert read_markup("H<sub>2</sub>O <EM><b>is</b></EM> <span>wet</span>") == (
        Span("H"),
        Span("2", ("sub",)),
        Span("O "),
        Span("is", ("b", "i")),
        Span(" "),
        Span("wet"),
    )
    assert read_markup("<script>x</script> 1 < 2 &lt;i&gt; R&D") == (
        Span("<script>x</script> 1 < 2 <i> R&D"),
    )
    literal = "<a joke> <!-- no comment cut&copy </sigh> <b"
    assert read_markup(f"{literal}<br/>&eacute;") == (Span(literal), Span("\n"), Span("é"))


def test_puz_rebus_circles_notes_and_saved_letters():
    puzzle = across_lite()
    puzzle.extensions[puz.Extensions.Rebus] = bytes([2] + [0] * 24)
    puzzle.extensions[puz.Extensions.RebusSolutions] = b" 1:CH;"
    puzzle.extensions[puz.Extensions.Markup] = bytes([0, 0x80] + [0] * 23)
    puzzle.fill = "-A" + puzzle.fill[2:]
    puzzle.clues[0] = "\x93Maps\x94"
    crossword = read(puzzle)
    first, second = crossword.cells[:2]
    assert (answers(crossword)[0], crossword.lights[0].text) == ("CHARTS", "“Maps”")
    assert [first.accepts(guess) for guess in ("CH", "c", "H")] == [True, True, False]
    assert (second.circled, second.saved) == (True, "A")
    assert crossword.instructions == (Span("A note"),)


def test_a_locked_puz_plays_without_its_key_and_unlocks_with_it():
    puzzle = across_lite()
    puzzle.lock_solution(4321)
    assert "locked" in read(puzzle).why_no_solution
    assert answers(read(puzzle)) == [None] * 6
    assert answers(read(puzzle, key=4321)) == ANSWERS
    with pytest.raises(InputError, match="1234 is not the key"):
        read(puzzle, key=1234)


def test_ipuz_bars_shapes_and_continued_clues():
    data = ipuz(styles={"ring": {"shapebg": "circle"}})
    data["puzzle"][0][1] = {"cell": 0, "style": "ring", "value": "A"}
    data["puzzle"][0][4] = {"cell": 3, "style": {"barred": "L"}}
    data["clues"]["Across"][1:] = [{"number": 4, "clue": "Stoves", "continued": [{"number": 5}]}]
    crossword = read(data)
    assert answers(crossword)[0] == "CART"
    assert (crossword.cells[3].bar_right, crossword.cells[1].circled) == (True, True)
    assert crossword.cells[1].given == "A"
    assert (crossword.group_of(2), crossword.lights[2].text) == ((1, 2), "See 4")
    assert crossword.lights[4].text == "Approach (3-2)"


@pytest.mark.parametrize(
    ("lengths", "linked", "group"),
    [
        ("(5)", ["4-across", "5-across"], (1,)),
        ("(5,5)", ["4-across", "3-down", "5-across"], (1, 2)),
        ("(5,5)", ["5-across", "4-across"], (1, 2)),
        ("(5,6)", ["4-across", "5-across"], (1, 2)),
    ],
)
def test_an_enumeration_is_trusted_over_a_link(lengths, linked, group):
    data = guardian()
    data["entries"][1]["clue"] = f"Stoves {lengths}"
    for entry in data["entries"]:
        entry["group"] = linked if entry["id"] in linked else [entry["id"]]
    crossword = read(data)
    assert (crossword.group_of(1), crossword.group_of(5)) == (group, (5,))
    assert crossword.group_of(2) == (group if 2 in group else (2,))
    assert lengths in crossword.notes[0]


def test_older_links_in_which_each_light_has_its_own_lengths_are_kept():
    data = guardian()
    data["entries"][1]["clue"], data["entries"][2]["clue"] = "Stoves (5)", "See 4 (5)"
    assert (read(data).group_of(1), read(data).notes) == ((1, 2), [])


def test_a_solution_is_available_once_its_date_has_passed():
    for due, expected in ((1_500_000_000_000, ANSWERS), (3_900_000_000_000, [None] * 6)):
        data = guardian(solutionAvailable=False, dateSolutionAvailable=due)
        assert answers(read(data)) == expected


@pytest.mark.parametrize(
    ("fields", "group"),
    [
        ({"number": ["4", "5"]}, (1, 2)),
        ({"number": "4, 5"}, (1, 2)),
        ({"number": [4, 3], "label": "4, 3d"}, (1, 5)),
        ({"numbers": [4, 2]}, (1, 4)),
        ({"number": [4, 1], "label": "4 & 1 down"}, (1, 3)),
    ],
)
def test_ipuz_linked_clues(fields, group):
    data = ipuz()
    data["clues"]["Across"][1] = {"clue": "Linked (5,5)", **fields}
    crossword = read(data)
    assert (crossword.group_of(1), answers(crossword), crossword.notes) == (group, ANSWERS, [])


@pytest.mark.parametrize("origin", [0, 1])
def test_ipuz_clues_are_placed_by_their_cells_even_round_a_corner(origin):
    data = ipuz()
    corner = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]
    data["clues"]["Across"][0] = {
        "number": "A",
        "clue": "Bent (4,1)",
        "cells": [[x + origin, y + origin] for x, y in corner],
    }
    crossword = read(data)
    assert (crossword.lights[0].number, crossword.lights[0].answer) == ("A", "CARUN")
    assert (7, "down", " ") in list(crossword.word_breaks())


def test_a_long_rebus_is_never_cut_short():
    data = ipuz()
    data["solution"][0][0] = "SUPERCALIFRAGILISTIC"
    assert answers(read(data))[0] == "SUPERCALIFRAGILISTICARTS"
    data["solution"][0][0] = "C" * 101
    assert "more than 100 letters" in read(data).why_no_solution


def test_puz_files_as_other_programs_write_them():
    unknown, shaped, unicode = across_lite(), across_lite(), across_lite()
    unknown.solution = unknown.fill.replace("-", "?")
    assert read(unknown).why_no_solution == "the file has no solution"
    shaped.solution, shaped.fill = (s.replace(".", ":") for s in (shaped.solution, shaped.fill))
    assert (read(shaped).cells[6].kind, answers(read(shaped))) == ("void", ANSWERS)
    unicode.clues[0] = "Naïve “wagons”".encode().decode("latin-1")
    assert read(unicode).lights[0].text == "Naïve “wagons”"
    edited = parse_crossword(as_bytes(across_lite()).replace(b"Wagons", b"Drays!"))
    assert (edited.lights[0].text, "checksum" in edited.notes[0]) == ("Drays!", True)


def diagramless():
    puzzle = across_lite()
    puzzle.puzzletype = puz.PuzzleType.Diagramless
    return puzzle


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (as_bytes(diagramless()), "diagramless"),
        (as_bytes(ipuz(kind=["http://ipuz.org/crossword/diagramless#1"])), "diagramless"),
        (as_bytes(ipuz(kind=["http://ipuz.org/sudoku#1"])), "sudoku"),
        (as_bytes(across_lite())[:70], "damaged"),
        (as_bytes(guardian())[:70], "damaged JSON"),
        (as_bytes(guardian(dimensions={"cols": 500, "rows": 5})), "500 by 5"),
        (as_bytes(guardian(entries=[])), "no cells"),
        (b'{"a": 1}', "neither ipuz nor"),
        (b"Dear Sir", "not a crossword"),
        (as_bytes(ipuz(dimensions={"width": "five", "height": 5})), 'width is "five"'),
        (as_bytes(across_lite())[:-20], "cut short"),
        (b"", "empty"),
        (b" " * 1_000_001, "larger than the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_played_is_refused_by_name(data, cause):
    with pytest.raises(InputError, match=cause):
        parse_crossword(data)


ODD_VALUES = st.sampled_from([None, True, -1, 0, 3, 1.5, 10**30, "", "x", "#", [], [[]], {}, ["1"]])


@given(st.sampled_from([guardian, ipuz]), st.data())
def test_any_field_can_be_wrong(make, data):
    puzzle = make()
    for _ in range(data.draw(st.integers(1, 3))):
        node = puzzle
        while node:
            key = data.draw(
                st.sampled_from(list(node if isinstance(node, dict) else range(len(node))))
            )
            if not isinstance(node[key], dict | list) or not data.draw(st.integers(0, 5)):
                node[key] = json.loads(json.dumps(data.draw(ODD_VALUES)))
                break
            node = node[key]
    try:
        crossword = read(puzzle)
    except InputError:
        return
    reached = {cell for light in crossword.lights for cell in light.cells}
    assert reached == {at for at, cell in enumerate(crossword.cells) if cell.kind == "letter"}
    assert all(at in crossword.group_of(at) for at in range(len(crossword.lights)))
    assert {cell for cell, _, _ in crossword.word_breaks()} <= reached


def test_the_sample_is_sound():
    crossword = read_crossword("sample")
    assert "Model-written" in crossword.author
    solved = 0
    for light, answer in zip(crossword.lights, answers(crossword), strict=True):
        found = [letters_of(each.text) for each in solve_clue(light.text, limit=1)]
        solved += found == [answer.lower()]
    assert solved >= 5


def test_show_gives_answers_only_when_asked(tmp_path):
    path = tmp_path / "puzzle.json"
    path.write_bytes(as_bytes(guardian()))
    shown = run("crossword", "show", str(path)).stdout
    assert "4, 5  Anger, pesty, stirs stoves (5,5)\n" in shown
    assert not any(answer in shown.replace(" ", "") for answer in ANSWERS)
    assert " C   A   R   T   S\n" in run("crossword", "show", str(path), "--solutions").stdout
    see = {"text": "See 4", "number": 5, "direction": "across", "lengths": "5"}
    assert json.loads(run("crossword", "show", str(path), "--json").stdout)["results"][2] == see
    solved = run("crossword", "show", "-", "--json", "--solutions", stdin=path.read_text())
    assert json.loads(solved.stdout)["results"][2] == {**see, "answer": "TYPES"}


def test_show_names_a_missing_file():
    done = run("crossword", "show", "nowhere.puz")
    assert (done.returncode, done.stdout) == (2, "")
    assert '"nowhere.puz" is neither a file nor a Guardian path' in done.stderr
