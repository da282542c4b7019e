"""A floor under the reader, on the model-written cases that it was developed on."""

import json
from collections import Counter

from benchmarks.logic_reading import CASES, clue_verdict, puzzle_verdict


def cases(kind, step):
    """Only some are taken, to keep the test quick."""
    lines = (CASES / f"{kind}-seen.jsonl").read_text("utf-8").splitlines()
    return list(map(json.loads, lines[::step]))


def test_puzzles_are_solved_and_none_is_given_a_wrong_table():
    tally = Counter(puzzle_verdict(case)[0] for case in cases("puzzles", 3))
    assert tally["right"] >= 59
    assert tally["WRONG"] == tally["WRONG, with a warning"] == 0


def test_clues_are_read_and_few_are_misread(monkeypatch):
    monkeypatch.setattr("benchmarks.logic_reading.SAMPLES", 50)
    tally = Counter(clue_verdict(case)[0] for case in cases("clues", 4))
    assert tally["right"] >= 249
    assert tally["right"] + tally["right, with a warning"] >= 272
    assert tally["MISREAD"] <= 3
    assert tally["MISREAD"] + tally["MISREAD, with a warning"] <= 9
