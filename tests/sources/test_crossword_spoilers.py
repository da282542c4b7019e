"""Nothing shows an answer or a setter's hint, however a typed file strays from its format."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.command import run
from tests.support.crosswords import (
    ACROSS_LITE_TEXT,
    JPZ,
    PIG_CLUES,
    PIG_EXOLVE,
    PIG_XD,
    changed,
    ipuz,
)
from unpuzzle import InputError
from unpuzzle.puzzles.crossword.markup import plain
from unpuzzle.sources.crossword_file import parse_crossword

SECRETS = re.compile(r"\b(pig|pan|gnaw|sty|secret)\b", re.IGNORECASE)


def texts(crossword):
    return [light.text for light in crossword.lights]


def shown(crossword):
    about = [crossword.title, crossword.author, crossword.copyright, plain(crossword.instructions)]
    names = [f"{light.name} {light.heading}" for light in crossword.lights]
    return "\n".join([*about, *crossword.notes, *texts(crossword), *names])


def hints(crossword):
    return [plain(hint) for hint in crossword.hints_for(0)]


@pytest.mark.parametrize(
    "line",
    [
        "A1.Porker ~ PIG",
        "A1. Porker~PIG",
        "A1. Porker~pig",
        "A1. Porker ~PIG",
        "A1. Porker\t~\tPIG",
        "A1. Porker \u223c PIG",
        "A1. Porker ~ PIG ~ STY",
        "A1. Porker ~ pig ~ sty",
        "A1. Porker ~ PIG (~3 letters)",
        "A1. Porker ~",
        "A1. Porker PIG",
        "A1. Porker - PIG",
        "A1. Porker [P-I-G]",
        "A1. Porker - pig",
        "A1. Porker (Pig)",
        "A1. PIG ~ Porker",
        "A1. pig: Porker",
        "A1. Porker\n~ PIG",
        "A1.\nPorker ~ PIG",
        "a1. Porker ~ PIG",
        "A1 Porker ~ PIG",
        "A 1) Porker ~ PIG",
        "ACROSS:\nA1. Porker ~ PIG",
        "A1. Porker ~ PIG\n<!-- A1. Sty dweller ~ PIG -->",
        "A1. Porker ~ PIG\n<!--\nsecret\n-->",
        "A1. Porker ~ PIG\nA1^Revealer: secret",
    ],
)
def test_an_irregular_xd_clue_is_read_without_its_answer(line):
    crossword = changed(PIG_XD, "A1. Porker ~ PIG", line)
    assert (texts(crossword), crossword.notes) == (PIG_CLUES, [])
    assert not SECRETS.search(shown(crossword))


@pytest.mark.parametrize(
    ("line", "clue"),
    [
        ("Porker that\nwraps,\ntwice ~ PIG", "Porker that wraps, twice"),
        ("What ~ is not ~ PIG", "What ~ is not"),
        ("Porker (3) HOG", "Porker (3)"),
        ("It weighs ~90 kilos", "It weighs ~90 kilos"),
        ("CH{~4~} maker ~ PIG", "CH4 maker"),
        (r"Not {\~\} at all ~ PIG", "Not ~ at all"),
    ],
)
def test_an_xd_clue_keeps_all_its_own_words(line, clue):
    assert texts(changed(PIG_XD, "Porker ~ PIG", line))[0] == clue


@pytest.mark.parametrize("old", ["Porker ~ PIG", "Chew ~ GNAW"])
@pytest.mark.parametrize(
    "stray", ["PIG", "as in a sty", "Sty dweller ~ PIG", "X9. Secret ~ STY", "A1 Hint: secret"]
)
def test_a_stray_xd_line_is_named_by_its_number_alone(old, stray):
    crossword = changed(PIG_XD, old, f"{old}\n{stray}")
    line = PIG_XD[: PIG_XD.index(old)].count("\n") + 2
    assert texts(crossword) == PIG_CLUES
    assert [note.split(" of the file")[0] for note in crossword.notes] == [f"left out line {line}"]
    assert not SECRETS.search(shown(crossword))


@pytest.mark.parametrize("heading", ["\n\n", "\n", "## Notes\n"])
def test_xd_notes_are_shown_but_for_lines_with_answers(heading):
    notes = "1. One answer is an animal.\nAnswers: PIG, PAN\nGnaw\nGood luck."
    crossword = parse_crossword(f"{PIG_XD}{heading}{notes}".encode())
    assert plain(crossword.instructions) == "1. One answer is an animal. Good luck."
    assert not SECRETS.search(shown(crossword))
    assert len(crossword.notes) == 1


@pytest.mark.parametrize("rows", ["PIG\nA#N\nN#A\n##W", "P I G\nA . N\nN . A\n. . W", "a#n"])
def test_a_solution_below_the_clues_is_no_part_of_the_notes(rows):
    crossword = parse_crossword(f"{PIG_XD}\n\nGood luck.\n{rows}".encode())
    assert plain(crossword.instructions) == "Good luck."


@pytest.mark.parametrize(
    ("text", "last", "more"),
    [
        (PIG_XD, "~ GNAW", "\n\nA1. A secret\nD2. A secret ~ GNAWS"),
        (PIG_EXOLVE, "Chew (4)", "1 A secret (3)\n2 A secret"),
        (re.sub(r" \(\d\)", "", PIG_EXOLVE), "Chew", "1 A secret\n2 A secret"),
    ],
)
def test_a_second_clue_for_a_light_is_withheld(text, last, more):
    crossword = changed(text, last, f"{last}\n{more}")
    assert (len(crossword.lights), hints(crossword)) == (3, [])
    assert crossword.notes[0].startswith("left out lines")
    assert not SECRETS.search(shown(crossword))


@pytest.mark.parametrize(("text", "old"), [(PIG_XD, "\nD2"), (PIG_EXOLVE, "\n    2 Chew")])
def test_two_clues_on_one_line_are_both_read(text, old):
    crossword = changed(text, old, old.replace("\n", " "))
    assert (texts(crossword), crossword.notes) == (texts(parse_crossword(text.encode())), [])


@pytest.mark.parametrize("number", [2, 7])
def test_an_annotation_that_looks_like_the_next_clue_is_not_taken_for_it(number):
    crossword = changed(PIG_EXOLVE, "Skillet (3)", f"Skillet (3) {number} Secret meanings (4)")
    assert texts(crossword) == ["Porker (3)", "Skillet (3)", "Chew (4)"]


@pytest.mark.parametrize("rest", ["2 secret letters", "2 secret letters (4)", "7 Secret (5)"])
@pytest.mark.parametrize("text", [PIG_EXOLVE, re.sub(r" \(4\)", "", PIG_EXOLVE)])
def test_a_wrapped_exolve_hint_may_go_on_with_a_number(text, rest):
    crossword = changed(text, "Skillet (3)", f"Skillet (3)\nHint: It has\n{rest}")
    assert [plain(hint) for hint in crossword.hints_for(1)] == [f"It has {rest}"]
    assert texts(crossword) == texts(parse_crossword(text.encode()))


@pytest.mark.parametrize("end", ["<br>\n", "<br />", "<BR>\r\n"])
def test_exolve_that_a_page_shows_as_text(end):
    text = PIG_EXOLVE.replace("(3)", "(3) secret").replace("  ", "&nbsp;").replace("\n", end)
    crossword = parse_crossword(f"<html><body><p>{text}</p></body></html>".encode())
    assert texts(crossword) == texts(parse_crossword(PIG_EXOLVE.encode()))


@pytest.mark.parametrize(
    "hint", ["A1 ^Hint: Sty dweller", "a1 ^hint: Sty dweller ~ PIG", "A1. Sty dweller ~ PIG"]
)
def test_xd_hints(hint):
    crossword = changed(PIG_XD, "~ PIG\n", f"~ PIG\n{hint}\n")
    assert (texts(crossword), hints(crossword)) == (PIG_CLUES, ["Sty dweller"])


@pytest.mark.parametrize(
    ("line", "clue"),
    [
        ("Porker (1\u20132) in a sty", "Porker (1\u20132)"),
        ("Porker (1/2) in a sty", "Porker (1/2)"),
        ("Porker (1 and 2) in a sty", "Porker (1 and 2)"),
        ("Porker ( 3 ) in a sty", "Porker ( 3 )"),
        ("Porker \uff083\uff09 in a sty", "Porker \uff083\uff09"),
        ("Porker [3] in a sty", "Porker [3]"),
        ("Porker (abbr) in a sty", "Porker (abbr)"),
        ("Porker (3, abbr.) in a sty", "Porker (3, abbr.)"),
        ("Porker (one word) in a sty", "Porker (one word)"),
        ("Porker (3, 1w) in a sty", "Porker (3, 1w)"),
        ("Porker (3) in a sty (1), and secret (2)", "Porker (3)"),
        ("Porker (3) a PIG, as in a sty (3)", "Porker (3)"),
        ("Porker (3) STY dweller (3)", "Porker (3)"),
        ("Porker (3)* in a sty", "Porker"),
        ("Porker PIG, in a sty", "Porker"),
        ("Porker [STY] secret", "Porker"),
        ("Porker (3 PIG", "Porker (3"),
        ("Porker <!-- secret --> (3)", "Porker (3)"),
        ("Porker that\n  wraps (3) in a sty", "Porker that wraps (3)"),
        ("Porker (13) with (a word) more (3) secret", "Porker (13) with (a word) more (3)"),
        ("Porker (3) secret, made from GIP (3)", "Porker (3)"),
        ("Porker (3) is [not] over (3) [] secret", "Porker (3) is [not] over (3)"),
        ("Porker - pig", "Porker"),
        ("Porker (as well) for one", "Porker (as well) for one"),
        ("C# porker (3) # secret", "C# porker (3)"),
    ],
)
def test_where_an_exolve_clue_ends(line, clue):
    crossword = changed(PIG_EXOLVE, "Porker (3)", line)
    assert (texts(crossword)[0], crossword.notes) == (clue, [])


@pytest.mark.parametrize(
    "stray",
    ["in a sty", "Sty dweller (3) PIG", "[PIG] in a sty (3)", "[STY] secret", "2 secret meanings"],
)
def test_a_stray_exolve_line_is_named_by_its_number_alone(stray):
    crossword = changed("\n" + PIG_EXOLVE, "Porker (3)", f"Porker (3)\n{stray}")
    assert [note.split(" of the file")[0] for note in crossword.notes] == ["left out line 13"]
    assert not SECRETS.search(shown(crossword))


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        (PIG_EXOLVE, "Porker (3)", "Porker (\n3) PIG"),
        (PIG_EXOLVE, "1 Porker (3)", "[A] Porker PIG"),
        (PIG_XD, "A1. Porker ~ PIG", "A9. Porker PIG"),
    ],
)
def test_a_clue_with_no_place_shows_no_answer(text, old, new):
    crossword = changed(text, old, new)
    assert "Porker" in shown(crossword)
    assert not SECRETS.search(shown(crossword))


def test_exolve_hints_are_kept_apart():
    lines = "Porker (3)\n Hint: A <i>sty</i>\n dweller\n HINT 2: Secret"
    crossword = changed(PIG_EXOLVE, "Porker (3)", lines)
    assert (hints(crossword), crossword.notes) == (["A sty dweller", "Secret"], [])
    assert not SECRETS.search(shown(crossword))


@pytest.mark.parametrize(
    "lines",
    [
        "exolve-preamble: Enjoy.\nExolve-Explanations:\nPIG",
        "exolve-preamble: Enjoy.\nexolve explanations: PIG",
        "exolve-preamble: Enjoy. <!-- secret -->\n1 Porker (3) PIG",
        "exolve-setter: Nobody\nexolv-explanations:\nPIG",
    ],
)
def test_a_misspelt_exolve_section_is_not_shown_with_the_one_above(lines):
    assert not SECRETS.search(shown(changed(PIG_EXOLVE, "exolve-end", f"{lines}\nexolve-end")))


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [(PIG_EXOLVE, "exolve-grid:", "grid:"), (ACROSS_LITE_TEXT, "<GRID>", "<GIRD>")],
)
def test_a_refusal_does_not_quote_the_grid(text, old, new):
    with pytest.raises(InputError, match=r"^the grid has 0 rows, but its height is \d$"):
        changed(text, old, new)


def test_other_formats_keep_answers_and_hints_out_of_sight():
    tagged = changed(ACROSS_LITE_TEXT, "<SIZE>", "<SOLUTION>\nCARTS\n<SIZE>")
    assert tagged.title == "Five by five"
    assert texts(changed(ACROSS_LITE_TEXT, "Pips", "Pips: SEEDS"))[-1] == "Pips"
    assert texts(changed(JPZ, "Pips", "Pips<hint>Secret</hint>"))[-1] == "Pips"
    data = ipuz()
    data["clues"]["Across"][0] = {"number": 1, "clue": "Wagons", "hints": ["Secret"]}
    crossword = parse_crossword(json.dumps(data).encode())
    assert (texts(crossword)[0], hints(crossword)) == ("Wagons", ["Secret"])


@pytest.mark.parametrize("options", [[], ["--json"], ["--solutions"]])
def test_the_command_prints_no_hint(options):
    text = PIG_EXOLVE.replace("Porker (3)", "Porker (3)\nHint: Secret")
    done = run("crossword", "show", "-", *options, stdin=text)
    assert "Porker (3)" in done.stdout
    assert "Secret" not in done.stdout + done.stderr


ANNOTATED = re.sub(r"Porker \(3\)", "Porker (3) PIG", PIG_EXOLVE).replace("(4)", "(4) [GNAW]")


@given(st.sampled_from([PIG_XD, ANNOTATED]), st.data())
def test_no_slip_in_the_punctuation_shows_an_answer(text, data):
    for _ in range(data.draw(st.integers(1, 2))):
        at = data.draw(st.sampled_from([at for at, c in enumerate(text) if not c.isalnum()]))
        slip = data.draw(st.sampled_from(["", " ", "\n", text[at] * 2, text[at] + "\n"]))
        text = text[:at] + slip + text[at + 1 :]
    try:
        said = shown(parse_crossword(text.encode()))
    except InputError as error:
        said = str(error)
    assert not SECRETS.search(said)
