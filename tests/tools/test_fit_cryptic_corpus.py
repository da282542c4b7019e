"""The fit's clues come from JSON Lines, or from a folder of crosswords."""

import gzip
import json
from hashlib import sha256

import pytest

from tests.support import crosswords
from tools.fit_cryptic.cases import Solved, cases_among
from tools.fit_cryptic.corpus import read_corpus
from unpuzzle import InputError

FORMATS = {
    "a.json": crosswords.guardian(),
    "a.txt": crosswords.ACROSS_LITE_TEXT,
    "a.xd": crosswords.XD,
    "a.exolve": crosswords.EXOLVE,
    "a.jpz": crosswords.JPZ,
}
ROW = {"clue": "Café's nap (4-2)", "answer": "doze-up", "direction": "Down", "puzzle": 3}


def save(path, puzzle):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(puzzle.encode() if isinstance(puzzle, str) else crosswords.as_bytes(puzzle))


@pytest.mark.parametrize("name", FORMATS)
def test_any_format_gives_whole_answers_with_their_breaks(tmp_path, name):
    save(tmp_path / name, FORMATS[name])
    cases = cases_among(read_corpus(tmp_path).clues)
    assert [(case.answer, case.direction) for case in cases] == [
        *[(answer, "across") for answer in ("carts", "range types")],
        *[(answer, "down") for answer in ("caret", "run up", "seeds")],
    ]


@pytest.mark.parametrize("puzzle", [crosswords.ipuz(), crosswords.across_lite()])
def test_a_clue_with_no_enumeration_takes_its_length_from_the_grid(tmp_path, puzzle):
    save(tmp_path / "a", puzzle)
    cases = cases_among(read_corpus(tmp_path).clues)
    assert [case.letters.upper() for case in cases] == crosswords.ANSWERS


def test_a_folder_has_each_puzzle_once_and_says_what_it_passed_over(tmp_path, capsys):
    for name in ("a.xd", "a.jpz"):
        save(tmp_path / name, FORMATS[name])
    save(tmp_path / "more" / "pig.xd", crosswords.PIG_XD)
    save(tmp_path / "notes.txt", "Buy milk")
    save(tmp_path / ".hidden", "Buy eggs")
    save(tmp_path / "prize.ipuz", crosswords.ipuz(solution=None))
    corpus = read_corpus(tmp_path)
    assert (len(corpus.clues), {each.puzzle for each in corpus.clues}) == (8, {0, 1})
    notes, prize = capsys.readouterr().out.splitlines()
    assert "notes.txt: it is not a crossword" in notes
    assert prize.endswith("prize.ipuz: it has no solution")

    (tmp_path / "more" / "pig.xd").rename(tmp_path / "0.xd")
    assert read_corpus(tmp_path) == corpus
    save(tmp_path / "0.xd", crosswords.PIG_XD.replace("Porker", "Hog"))
    assert read_corpus(tmp_path).checksum != corpus.checksum


@pytest.mark.parametrize(("name", "pack"), [("a.jsonl", bytes), ("a.jsonl.gz", gzip.compress)])
def test_lines_are_read_with_their_files_checksum(tmp_path, name, pack):
    data = pack(f"{json.dumps(ROW, ensure_ascii=False)}\r\n\r\n".encode("utf-8-sig"))
    (tmp_path / name).write_bytes(data)
    solved = Solved(ROW["clue"], "doze-up", "down", 3)
    assert read_corpus(tmp_path / name) == ([solved], sha256(data).hexdigest())


@pytest.mark.parametrize("line", ["{", "[]", '{"clue": "A (1)", "answer": "a"}'])
def test_a_bad_line_is_named(tmp_path, line):
    (tmp_path / "a").write_text(f"{json.dumps(ROW)}\n{line}")
    with pytest.raises(InputError, match=r"line 2 of .* is not a solved clue"):
        read_corpus(tmp_path / "a")
