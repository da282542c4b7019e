import json
import zipfile
from itertools import permutations
from math import log
from random import Random
from string import ascii_uppercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.command import run, texts
from unpuzzle import Budget, Dictionary, InputError, codeword, decode, generate_codeword
from unpuzzle.lexicon.entry import frequency
from unpuzzle.lexicon.folding import PLAIN
from unpuzzle.puzzles.codeword import chances
from unpuzzle.puzzles.codeword.grid import Grid
from unpuzzle.puzzles.codeword.grid_text import read_grid
from unpuzzle.puzzles.codeword.search import Search
from unpuzzle.puzzles.codeword.setter import PATTERNS, lights_of

ANSWERS = (
    "harbour lighthouse puzzle quickly ferry captain weather jacket voyage seventy morning "
    "breakfast mixture window thunder"
).split()
SMALL = ((3, 1, 20), (1, 0, 5), (18, 21, 14))


def number_of(letter):
    return (7 * ascii_uppercase.index(letter.upper())) % 26 + 1


def coded(words):
    """Each word in a row of its own, with no crossings."""
    width = max(map(len, words))
    rows = ([*map(number_of, word), *[0] * width][:width] for word in words)
    return [each for row in rows for each in (row, [0] * width)]


def answers_in(filling):
    return [row.strip("#").lower() for row in filling.rows[::2]]


def test_a_grid_is_solved_with_no_given_letters():
    best = codeword(coded(ANSWERS[:14]))[0]
    assert answers_in(best) == ANSWERS[:14]
    assert (best.confidence, best.unsettled, best.unlisted) == ("high", (), ())
    assert best.key[str(number_of("q"))] == "Q"


def test_names_and_phrases_that_no_list_has_are_solved_and_named():
    strangers = ["captainferry", "brakenthorpe", "windowjacket"]
    best = codeword(coded([*ANSWERS[:12], *strangers]))[0]
    assert answers_in(best)[12:] == strangers
    assert best.unlisted == tuple(map(str.upper, strangers))


def test_a_number_that_could_be_either_of_two_letters_is_unsettled():
    found = codeword(coded(["captain", "harbour", "lighthouse", "morning", "thunder", "fine"]))
    assert found[0].unsettled == (number_of("f"),)
    assert found[0].confidence != "high"
    assert {"fine", "wine"} <= {answers_in(each)[-1] for each in found}
    assert sum(each.probability for each in found) <= 1.001


def test_a_given_letter_is_kept_and_settles_its_number():
    grid = coded(["captain", "harbour", "lighthouse", "morning", "thunder", "fine"])
    for known in (f"{number_of('f')}=V", {number_of("f"): "v"}, [f"V = {number_of('f')}"]):
        best = codeword(grid, known=known)[0]
        assert (answers_in(best)[-1], best.unsettled) == ("vine", ())


def test_a_wrong_given_letter_is_pointed_out():
    number = number_of("e")
    found = codeword(coded(ANSWERS[:14]), known=f"{number}=K")
    assert found[0].confidence == "low"
    assert found.notes == [f"check {number}=K: the grid reads much better with {number}=E"]
    assert "=E" not in codeword(coded(ANSWERS[:14]), known=f"{number}=K", hint=1).notes[0]


def test_numbers_at_random_get_no_confident_answer():
    random = Random(1)
    found = codeword([[random.randint(1, 26) for _ in range(9)] for _ in range(9)])
    assert (found[0].confidence, "may be wrong" in found.notes[0]) == ("low", True)


def test_hints_give_one_number_and_no_more(word_list):
    path = word_list("\n".join(" ".join(map(str, row)) for row in coded(ANSWERS[:14])))
    first, second = (
        json.loads(run("codeword", path, f"--hint={n}", "--json").stdout) for n in "12"
    )
    number = number_of("e")
    assert [set(each) for each in first["results"]] == [{"text", "confidence", "number"}]
    assert first["results"][0]["text"].endswith("It is a vowel.")
    assert second["results"][0]["text"] == f"{number} is E."
    assert codeword(path, known=f"{number}=E", hint=2)[0].number != number


@pytest.mark.parametrize(
    "text",
    [
        "3 1 20\n1 # 5\n18 21 14\n",
        " 3  1 20\r\n 1  .  5\r\n18 21 14",
        "3,1,20\n1,0,5\n18,21,14",
        "3, 1, 20,\n1, #, 5,\n18, 21, 14\n\n",
        "3\t1\t20\n1\t\t5\n18\t21\t14",
        '"3";"1";"20"\n"1";"";"5"\n"18";"21";"14"\n;;',
        "03 01 20\n01 ## 05\n18 21 14",
        "3.0,1.0,20.0\n1.0,,5.0\n18.0,21.0,14.0",
        "| 3 | 1 | 20 |\n|---|---|---|\n| 1 | ■ | 5 |\n| 18 | 21 | 14 |",
        "3,1,20/1,0,5/18,21,14",
        "=== Puzzle 7 ===\n3 1 20\n1 # 5\n18 21 14",
        "# Puzzle 7 #\n********\n3 1 20\n1 # 5\n18 21 14\n________",
        "Codeword No. 4,512\n\n3 1 20\n1 X 5\n18 21 14",
    ],
)
def test_a_grid_is_read_however_it_was_typed_or_saved(text):
    assert read_grid(text, (), PLAIN)[0] == Grid(SMALL, {})


@pytest.mark.parametrize(
    "text",
    [
        "3 1 20\n1 # 5\n18 21 14\nGiven: 3=C, 5=E",
        "3 = C and 5 = E\n3 1 20\n1 # 5\n18 21 14",
        "3,1,20\n1,,5\n18,21,14\n3=C,5=E,",
        "3C 1 20\n1 # 5=E\n18 21 14",
        "3 1 20\n1 # 5\n18 21 14\nC=3\n5 is E",
    ],
)
def test_a_file_may_have_its_given_letters(text):
    assert read_grid(text, (), PLAIN) == (Grid(SMALL, {3: "c", 5: "e"}), [])


@pytest.mark.parametrize(("width", "gap"), [(13, " "), (26, "\t"), (9, ",")])
@pytest.mark.parametrize("boxes", ["", "_ _ _\n"])
def test_the_key_below_a_grid_gives_its_letters_and_no_squares(width, gap, boxes):
    key = ["3=C" if number == 3 else str(number) for number in range(1, 27)]
    strip = "".join(f"{gap.join(key[at : at + width])}\n{boxes}" for at in range(0, 26, width))
    grid, notes = read_grid(f"3 1 20\n1 # 5\n18 21 14\n\n{strip}", (), PLAIN)
    assert (grid.rows, grid.known) == (SMALL, {3: "c"})
    assert notes == ["left out the key below the grid, which lists the numbers 1 to 26"]


def test_blocks_may_be_run_together_or_left_empty_at_the_end():
    wanted = ((1, 2, 3, 4), (5, 0, 0, 6), (7, 8, 9, 0))
    for text in ("1 2 3 4\n5 ## 6\n7 8 9 #", "1,2,3,4\n5,,,6\n7,8,9,"):
        assert read_grid(text, (), PLAIN)[0].rows == wanted


@pytest.mark.parametrize(
    ("text", "known", "cause"),
    [
        ("1 2 3\n4 5\n6 7 8", "", "row 2 has 2 squares, but other rows have 3"),
        ("1 2 3\n4 5 6 7\n6 7 8", "", "row 2 has 4 squares"),
        ("1 2 3\n4 l5 6\n6 7 8", "", 'row 2 has "l5"'),
        ("1 2 3\n4 155 6\n6 7 8", "", 'row 2 has "155"'),
        ("hello\nthere\n", "", "there is no grid"),
        ("a\0b", "", "no file can be called"),
        ("1 # 2\n", "", "there is no grid"),
        ("1 2\n", "1=A 2=A", "1=A and 2=A contradict"),
        ("1 2\n", "1=AB", "a number and its letter"),
        ("1 2\n", "1=Ж", "no entry in the dictionary has the letter Ж"),
        (" ".join(map(str, range(1, 28))), "", "27 different numbers, but only 26 letters"),
    ],
)
def test_mistakes_are_named(text, known, cause):
    with pytest.raises(InputError, match=cause):
        codeword(text, known=known)


FIVE = ((1, 2, 3, 4, 5), (6, 0, 7, 0, 8), (9, 1, 2, 3, 4), (5, 0, 6, 0, 7), (8, 9, 1, 2, 3))


@pytest.mark.parametrize("gap", [",", " ", "\t"])
@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize(("top", "side"), [(0, 0), (0, 1), (1, 0), (1, 1)])
def test_the_numbers_of_columns_and_rows_are_no_squares(gap, first, top, side):
    rows = [[number] * side + list(row) for number, row in enumerate(FIVE, first)]
    rows[:0] = [[""] * side + list(range(first, first + 5))] * top
    grid, notes = read_grid("\n".join(gap.join(map(str, row)) for row in rows), (), PLAIN)
    assert (grid.rows, len(notes)) == (FIVE, top + side)


@pytest.mark.parametrize("words", [ANSWERS[:12], "harbour captain weather morning thunder".split()])
def test_a_list_has_a_word_on_each_line(words):
    text = "\n".join(" ".join(str(number_of(letter)) for letter in word) for word in words)
    assert codeword(text)[0].rows == tuple(map(str.upper, words))
    grid = read_grid(text, (), PLAIN)[0]
    assert read_grid(grid.for_a_link(), (), PLAIN)[0] == grid


def as_jpz(rows, given):
    def cell(number):
        hint = 'solution="C" hint="true"' if number == given else 'solution="Q"'
        return f'number="{number}" {hint}' if number else 'type="block"'

    cells = "".join(
        f'<cell x="{x}" y="{y}" {cell(number)}/>'
        for y, row in enumerate(rows, 1)
        for x, number in enumerate(row, 1)
    )
    grid = f'<grid width="{len(rows[0])}" height="{len(rows)}">{cells}</grid>'
    return f"<rectangular-puzzle><coded>{grid}</coded></rectangular-puzzle>"


def test_a_coded_jpz_gives_its_numbers_and_given_letters_and_not_its_solution(word_list, tmp_path):
    text, wanted = as_jpz(SMALL, 3), codeword(SMALL, known="3=C")[0]
    with zipfile.ZipFile(zipped := tmp_path / "zipped.jpz", "w") as archive:
        archive.writestr("puzzle.xml", text)
    assert codeword(text)[0] == codeword(word_list(text))[0] == codeword(zipped)[0] == wanted
    assert run("codeword", str(zipped), "--limit=1").stdout == f"{wanted.text}\n"
    with pytest.raises(InputError, match="no codeword"):
        codeword(text.replace('number="5"', ""))


def test_a_cancelled_search_says_so():
    budget = Budget()
    budget.cancel()
    assert codeword(coded(ANSWERS[:14]), budget=budget).stopped == "time"


WORDS = st.lists(st.text("abcde", min_size=2, max_size=4), min_size=1, max_size=25)
GRIDS = st.lists(st.tuples(*[st.integers(0, 4)] * 4), min_size=1, max_size=4).map(tuple)


@given(WORDS, GRIDS, st.booleans())
def test_the_search_agrees_with_trying_every_key(words, rows, is_helped):
    dictionary = Dictionary.from_words([*words, "abcde"])
    grid = Grid(rows, {1: "c"} if is_helped else {})
    if not grid.runs():
        return
    model = chances.answers_in(dictionary)
    costs, listed = {}, set()
    for letters in permutations("abcde", len(grid.numbers())):
        key = dict(zip(grid.numbers(), letters, strict=True))
        if is_helped and (key.get(1, "c") != "c" or (1 not in key and "c" in letters)):
            continue
        answers = ["".join(key[number] for number in own) for own in grid.runs()]
        each = (model.chances(dictionary.alphabet.encode(answer)) for answer in answers)
        costs[letters] = sum(-10 * log(chances.chance_of(*ways)) for ways in each)
        if set(answers) <= set(words):
            listed.add(letters)
    search = Search(grid, dictionary, Budget())
    assert search.likeliest()[0].cost == pytest.approx(min(costs.values()))
    found = [tuple(key.letters[n] for n in grid.numbers()) for key in search.wholly_listed()]
    assert sorted(found) == sorted(listed)


@given(WORDS, st.text("abcde", min_size=2, max_size=7))
def test_an_answers_chances_agree_with_a_plain_count(words, answer):
    words = {*words, "abcde"}
    dictionary = Dictionary.from_words(words)

    def weight(word):
        return 10 ** (-chances.ending_cost(word[-1]) / 10 / log(10))

    def run_together(text, most):
        if not text:
            return 1
        starts = (size for size in range(1, most + 1) if text[:size] in words)
        return sum(frequency(45) * run_together(text[n:], len(text) - n) for n in starts)

    listed, _, composed = chances.answers_in(dictionary).chances(dictionary.alphabet.encode(answer))
    rivals = sum(weight(word) for word in words if len(word) == len(answer))
    assert listed == pytest.approx(weight(answer) / rivals if answer in words else 0)
    assert composed == pytest.approx(run_together(answer, len(answer) - 1), abs=0)


@pytest.mark.parametrize("size", PATTERNS)
def test_a_new_codeword_has_every_letter_common_words_and_one_solution(size):
    common = Dictionary("common")
    for seed in range(4):
        puzzle = generate_codeword(size, seed=seed)[0]
        grid = read_grid(puzzle.text, (), PLAIN)[0]
        answers = ["".join(puzzle.key[str(number)] for number in own) for own in grid.runs()]
        assert "".join(sorted(set("".join(answers)))) == ascii_uppercase
        assert all(answer in common for answer in answers)
        assert (len(grid.rows), tuple(grid.given()), len(grid.known)) == (size, puzzle.known, 3)
        assert len(Search(grid, Dictionary(), Budget()).wholly_listed()) == 1
        assert codeword(puzzle.text)[0].key == puzzle.key
        assert read_grid(grid.for_a_link(), (), PLAIN)[0] == grid
    assert generate_codeword(size, seed=3)[0] == puzzle


def test_each_pattern_is_symmetric_and_in_one_piece():
    for size, pattern in ((size, each) for size, own in PATTERNS.items() for each in own):
        lights = [set(light) for light in lights_of(pattern)]
        cells, reached = set().union(*lights), lights[0]
        assert cells == {(size - 1 - y, size - 1 - x) for y, x in cells}
        for _ in lights:
            reached = reached.union(*(light for light in lights if light & reached))
        assert (reached, min(map(len, lights)) > 2) == (cells, True)


def test_the_command_solves_what_it_sets():
    puzzle = run("codeword", "--generate", "--size=11", "--seed=2").stdout
    reply = json.loads(run("codeword", "-", "--json", stdin=puzzle).stdout)["results"][0]
    assert (reply["key"], len(reply["rows"])) == (generate_codeword(11, seed=2)[0].key, 11)
    assert "confidence is high" in run("codeword", "-", stdin=puzzle).stderr
    assert "either a FILE" in run("codeword").stderr
    assert "cannot read" in run("codeword", "grid-easy").stderr


def test_decode_takes_numbers_with_spaces_as_squares():
    assert texts(decode("12 5 19 19 5 8", limit=2)) == texts(decode(cipher="ABCCBD", limit=2))
    assert texts(decode("12, 5, 19, 19, 5, 8", known="12=L 19=T 8=R", limit=1)) == ["letter"]
    assert texts(decode("L 5 T T 5 ?", limit=1)) == ["letter"]
    assert "one square" in decode(cipher="12 5 19").notes[0]
    assert "ice cream" in decode("*12 1*2**", limit=None)
