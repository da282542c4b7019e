"""Puzzles that are not cryptic. Every clue here is model-written."""

from dataclasses import replace

import pytest

from unpuzzle import read_crossword
from unpuzzle.core.budget import Budget
from unpuzzle.puzzles.crossword.markup import read_markup
from unpuzzle.puzzles.crossword.model import Cell, Crossword, Light
from unpuzzle.puzzles.cryptic.grid.light_help import explanation_for, hint_for
from unpuzzle.puzzles.cryptic.grid.plain_hints import gives_away, plain_hints
from unpuzzle.puzzles.cryptic.grid.puzzle_kind import is_cryptic, looks_plain

QUICK = {
    "ENORMOUS": "Very large (8)",
    "RANAWAY": "Fled (3,4)",
    "VIOLIN": "Stringed instrument (6)",
    "STAR": "Vermin sent back to a celebrity (4)",
    "LISTEN": "Silent (anag) (6)",
}
KNOWLEDGE = {
    "LISBON": "Capital city that stands on the Tagus (6)",
    "OBOE": "Instrument to which an orchestra tunes (4)",
    "SATURN": "Planet whose largest moon is Titan (6)",
    "OTTER": "Animal whose home is called a holt (5)",
    "NEON": "Gas that glows red in shop signs (4)",
}
CRYPTIC = {
    "TARGET": "Sailor to obtain goal (6)",
    "STAR": "Vermin sent back to a celebrity (4)",
    "CHARM": "100 Injury and allure (5)",
    "PIG": "Porker (3)",
}


def puzzle(clues, title=""):
    """Each answer has a row to itself."""
    width = max(map(len, clues))
    rows = "".join(answer.ljust(width) for answer in clues)
    cells = tuple(Cell("block") if each == " " else Cell(solution=each) for each in rows)
    lights = tuple(
        Light(str(row + 1), "across", tuple(range(at, at + len(answer))), read_markup(clue))
        for row, (answer, clue) in enumerate(clues.items())
        for at in [row * width]
    )
    return Crossword(width, len(clues), cells, lights, title)


def unsolved(crossword):
    return replace(crossword, why_no_solution="it is a prize puzzle")


def filled(crossword):
    return {at: cell.solution for at, cell in enumerate(crossword.cells)}


@pytest.mark.parametrize("change", [lambda each: each, unsolved])
def test_the_clues_decide_and_not_the_title(change):
    assert not is_cryptic(change(puzzle(QUICK, "Cryptic 1")))
    assert not is_cryptic(change(puzzle(KNOWLEDGE, "Cryptic 2")))
    assert is_cryptic(change(puzzle(CRYPTIC, "Quick 3")))
    assert is_cryptic(change(read_crossword("sample")))


def test_a_fully_checked_grid_with_no_enumerations_needs_no_solving():
    rows = [("across", range(6 * at, 6 * at + 6)) for at in range(6)]
    columns = [("down", range(at, 36, 6)) for at in range(6)]

    def grid(clue):
        lights = (Light("1", way, tuple(cells), read_markup(clue)) for way, cells in rows + columns)
        return Crossword(6, 6, (Cell(),) * 36, tuple(lights))

    assert looks_plain(grid("One who may work for tips"))
    assert not looks_plain(grid("One who may work for tips (6)"))


def test_no_hint_or_explanation_names_wordplay_even_where_some_could_be_read():
    quick = puzzle(QUICK)
    hint, explained = (
        hint_for(quick, 3, 4, {}, Budget()),
        explanation_for(quick, 3, filled(quick), Budget()),
    )
    assert (hint.result, explained.result, explained.answer) == (None, None, "star")
    assert hint.plain.endswith("It starts with S. With every second letter, it is S _ A _.")
    assert "revers" not in hint.plain + explained.plain
    assert explanation_for(quick, 1, filled(quick), Budget()).answer == "ran away"
    assert "rearrange" in explanation_for(quick, 4, filled(quick), Budget()).plain


def test_with_no_solution_a_guess_gives_no_hint_and_no_answer_is_vouched_for():
    quick = unsolved(puzzle({**QUICK, "XYZZY": "Zorble (5)"}))
    assert "I am not sure" in hint_for(quick, 5, 4, {}, Budget()).plain
    inked = {17: "I", 19: "L", 21: "N"}
    assert "It starts with V." in hint_for(quick, 2, 3, inked, Budget()).plain
    assert "not been checked" in explanation_for(quick, 0, filled(quick), Budget()).note


def test_a_number_that_starts_a_puzzles_clue_is_never_its_label():
    cryptic = puzzle(CRYPTIC)
    assert explanation_for(cryptic, 2, filled(cryptic), Budget()).result.pieces[0].words == "100"


@pytest.mark.parametrize(
    ("clue", "answer", "word"),
    [
        ("Stringed instrument", "violin", "fiddle"),
        ("Chess piece", "rook", "castle"),
        ("Swindle", "rook", "cheat"),
        ("Fled", "ran away", "escaped"),
    ],
)
def test_a_meaning_is_in_the_clues_sense(clue, answer, word):
    assert f'"{word}"' in " ".join(plain_hints(clue, answer)[:2])


def test_another_sense_gives_way_to_letters():
    assert plain_hints("Maker of phones", "apple")[0] == "It has 5 letters, with 2 vowels."


@pytest.mark.parametrize("answer", ["a", "ox", "pig"])
def test_the_letters_are_never_all_given(answer):
    assert " ".join(answer.upper()) not in " ".join(plain_hints("Zorble", answer)[2:]).replace(
        "Any", ""
    )


@pytest.mark.parametrize(
    ("word", "answer"),
    [
        *(
            ("happy", "unhappiness"),
            ("run off", "ran away"),
            ("codfish", "cod"),
            ("colour", "color"),
        ),
        *(("geese", "goose"), ("unidentified flying object", "ufo"), ("sadness", "sadly")),
    ],
)
def test_a_root_gives_the_answer_away(word, answer):
    assert gives_away(word, answer)
