"""`rack`, `ladder`, `pie` and `boggle`, each beside a plain twin."""

import json
from collections import Counter
from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import Levenshtein

from tests.support.command import run, texts
from unpuzzle import (
    Dictionary,
    InputError,
    boggle,
    decode,
    evolve,
    jumble,
    ladder,
    match,
    pie,
    rack,
)
from unpuzzle.lexicon.user_lists import mine

VALUES = {"a": 1, "b": 3, "q": 10, "u": 1}


def words_of(letters, longest, fewest=1):
    return st.sets(st.text(letters, min_size=1, max_size=longest), min_size=fewest, max_size=60)


@given(words_of("abq", 8), st.text("abq??", min_size=1, max_size=7), st.text("ab????", max_size=8))
def test_rack_agrees_with_its_twin(words, tiles, pattern):
    pattern = pattern if "?" in pattern else ""
    expected = {}
    for word in words:
        shape = pattern or "?" * len(word)
        if len(shape) == len(word) and all(a in ("?", b) for a, b in zip(shape, word, strict=True)):
            played = Counter(b for a, b in zip(shape, word, strict=True) if a == "?")
            blanks = played - Counter(tiles)
            if blanks.total() <= tiles.count("?"):
                score = sum(map(VALUES.get, word)) - sum(map(VALUES.get, blanks.elements()))
                expected[word] = score + 50 * (played.total() == 7), blanks
    found = list(rack(tiles, pattern=pattern, dictionary=Dictionary.from_words(words), limit=None))
    assert {
        play.text.lower(): (play.score, Counter(filter(str.islower, play.text))) for play in found
    } == expected
    assert [play.score for play in found] == sorted((s for s, _ in expected.values()), reverse=True)


def test_rack():
    assert rack("QUIZ?ED")[0][:2] == ("QUIZzED", 75)
    assert rack("vx", pattern="Q?")[0:1] == []
    assert rack("uiz", pattern="Q???")[0] == ("QUIZ", 22, (10, 1, 1, 10))
    assert "LONDON" not in texts(rack("london"))


@given(words_of("abc", 3, 12), st.data(), st.booleans())
def test_ladder_agrees_with_its_twin(words, data, add_drop):
    start, end, avoided = (data.draw(st.sampled_from(sorted(words))) for _ in range(3))
    avoid = {avoided} - {start, end}

    def is_step(a, b):
        return Levenshtein.distance(a, b) == 1 and (add_drop or len(a) == len(b))

    paths, seen = [(start,)], {start} | avoid
    while paths and not any(path[-1] == end for path in paths):
        paths = [
            (*path, word) for path in paths for word in words - seen if is_step(path[-1], word)
        ]
        seen |= {path[-1] for path in paths}
    expected = sorted(path for path in paths if path[-1] == end)
    options = {"dictionary": Dictionary.from_words(words), "avoid": avoid, "add_drop": add_drop}
    for limit in (None, 10_000):
        assert sorted(each.words for each in ladder(start, end, limit=limit, **options)) == expected


def test_ladder(word_list):
    [best] = ladder("DIRT", "Gold")
    assert (len(best.words), best.words[0], best.words[-1]) == (5, "dirt", "gold")
    scored = word_list("cat;50\ndog;50\ncot;60\ncog;5\ndot;70\ncag;2\n")
    assert ladder("cat", "dog", dictionary=scored)[0].text == "cat cot dot dog"
    for start, end, why in (
        ("cat", "mouse", "unequal lengths"),
        ("cat", "xqz", '"xqz" is not listed'),
        ("ugh", "gnu", "no path"),
    ):
        done = run("ladder", start, end)
        assert (done.returncode, why in done.stderr) == (1, True)


@given(
    words_of("abc", 3, 10), st.lists(st.text("abc", min_size=1, max_size=2), min_size=1, max_size=3)
)
def test_pie_agrees_with_its_twin(words, groups):
    expected = [
        (letter, made)
        for letter in "abc"
        for made in product(
            *([w for w in words if sorted(w) == sorted(g + letter)] for g in groups)
        )
    ]
    found = pie(groups, dictionary=Dictionary.from_words(words), limit=None)
    assert sorted((each.letter, each.words) for each in found) == sorted(expected)


def test_pie():
    best = pie(["SUOH", "LBAT", "NRAGO", "ZULPZ"])[0]
    assert (best.letter, best.words) == ("e", ("house", "table", "orange", "puzzle"))


def plain_boggle(board, words):
    def traces(word, path):
        return not word or any(
            word.startswith(tile) and traces(word[len(tile) :], (*path, place))
            for place, tile in board.items()
            if place not in path and (not path or touches(place, path[-1]))
        )

    return {word for word in words if traces(word, ())}


def touches(one, other):
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


@given(words_of("aqu", 6), st.integers(1, 3), st.integers(1, 4), st.integers(1, 3), st.data())
def test_boggle_agrees_with_its_twin(words, height, width, shortest, data):
    tiles = st.sampled_from(["a", "a", "q", "u", "qu", "z", "."])
    board = {place: data.draw(tiles) for place in product(range(height), range(width))}
    rows = [[board[row, column].upper() for column in range(width)] for row in range(height)]
    found = list(
        boggle(rows, min_length=shortest, dictionary=Dictionary.from_words(words), limit=None)
    )
    assert sorted(texts(found)) == sorted(
        w for w in plain_boggle(board, words) if len(w) >= shortest
    )
    for text, _, path in found:
        assert "".join(map(board.get, path)) == text
        assert len(set(path)) == len(path)
        assert all(touches(*step) for step in pairwise(path))


@pytest.mark.parametrize(
    "rows", [["Qu,I,T,E", "xxxx"], "QUITE XXXX", "qu i t e\nx x x x\n", "Qu, I, T, E / X, X, X, X"]
)
def test_boards_as_people_type_them(rows):
    assert boggle(rows)[0] == ("quite", 2, ((0, 0), (0, 1), (0, 2), (0, 3)))


def test_boggle_at_the_limits():
    done = run("boggle", "-", "--json", stdin=("computers" * 6)[:50].join("\n" * 51))
    assert json.loads(done.stdout)["results"][0]["score"] == 11
    hopeless = Dictionary.from_words(["a" * 60 + "b", "aaa"])
    late = boggle(["a" * 9] * 9, dictionary=hopeless, time_limit=0.05)
    assert (texts(late), late.stopped) == (["aaa"], "time")


@pytest.mark.parametrize(
    ("search", "cause"),
    [
        (lambda: boggle(["a" * 51]), "50 by 50"),
        (lambda: boggle("abc ab"), "row 2 has 2 tiles"),
        (lambda: boggle("a1 bc"), "no tile"),
        (lambda: rack("a" * 101), "limit is 100"),
        (lambda: rack("abc", pattern="cab"), "needs a"),
        (lambda: ladder("c?t", "dog"), "only letters"),
        (lambda: pie(["ab"] * 13), "1 to 12"),
        (lambda: evolve("a" * 31), "limit is 30"),
        (lambda: jumble(2), "3 to 15"),
    ],
)
def test_refusals(search, cause):
    with pytest.raises(InputError, match=cause):
        search()


@pytest.mark.parametrize(("word", "other"), [("λόγος", "λόφος"), ("чайка", "майка")])
def test_every_finder_reads_other_alphabets(word, other):
    options = {"dictionary": Dictionary.from_words([word, other])}
    typed = word.upper()
    assert (
        texts(match(f"{typed[:3]}*", **options))
        == texts(decode(f"{typed[:3]}**", **options))
        == [word]
    )
    assert word in texts(match("#@#*", **options))
    played = rack(typed[::-1], **options)
    assert (played[0][:2], "no tile value" in played.notes[0]) == ((typed, 5), True)
    assert ladder(typed, other, **options)[0].words == (word, other)
    assert (word,) in [each.words for each in pie(typed[1:], **options)]
    assert texts(boggle(typed, **options)) == texts(evolve(typed, **options)) == [word]
    assert jumble(5, **options)[0].answers in ((word,), (other,))


def test_finders_follow_mine_at_once(new_data):
    def finds(word):
        return [
            word in texts(match("?" + word[1:], limit=None)),
            word.upper() in texts(rack(word)),
            word in texts(boggle(word)),
            bool(ladder(word, word)),
            (word,) in [each.words for each in pie(word[1:], limit=None)],
        ]

    assert (finds("flurb"), finds("blurb")) == ([False] * 5, [True] * 5)
    mine.add_entries(["flurb"])
    assert ladder("flurb", "blurt")[0].text == "flurb blurb blurt"
    mine.remove_entries(["blurb"])
    assert (finds("flurb"), finds("blurb")) == ([True] * 5, [False] * 5)
