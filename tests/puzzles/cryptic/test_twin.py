"""The cryptic solver's kernels agree with plain twins."""

from array import array
from functools import cache
from itertools import pairwise, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.clues import CLUES
from unpuzzle import Budget, Dictionary
from unpuzzle.puzzles.cryptic.answers._shelf import shelve_texts
from unpuzzle.puzzles.cryptic.answers.candidates import candidates_in
from unpuzzle.puzzles.cryptic.grammar.devices import EDITS, JOINS, IfTwins
from unpuzzle.puzzles.cryptic.grammar.reading import ALL_IN_ONE, KINDS
from unpuzzle.puzzles.cryptic.grammar.roles import BETWEEN, LEADING, TRAILING
from unpuzzle.puzzles.cryptic.model._lore import Phrase
from unpuzzle.puzzles.cryptic.model._network import Network
from unpuzzle.puzzles.cryptic.model.fitted import shipped_model
from unpuzzle.puzzles.cryptic.parse._chart import Chart
from unpuzzle.puzzles.cryptic.parse._definitions import Definitions
from unpuzzle.puzzles.cryptic.parse._judge import Judge
from unpuzzle.puzzles.cryptic.parse._sieve import sift
from unpuzzle.puzzles.cryptic.parse.parser import TABLES
from unpuzzle.puzzles.cryptic.query import read_clue
from unpuzzle.puzzles.cryptic.rank.search import Search
from unpuzzle.puzzles.cryptic.wordplay._offers import Change, Offers, Replacement
from unpuzzle.puzzles.cryptic.wordplay.leaves import CHANGES

NONE = float("-inf")
SPLIT = 1.5
# With these, a reading gains only what its offers and indicators do.
BARE = dict.fromkeys(("word", "letter", "all_in_one", "all_in_one_meaning"), 0) | {"split": SPLIT}


def runs(places):
    return 1 + sum(b > a + 1 for a, b in pairwise(places))


def plain_gain(answer, size, strings, bags, gains):
    """The best way for all the tokens to make the answer, by trying every way."""

    def gain(role, place, first, end):
        return gains.get((TABLES.index((role, place)), first, end), NONE)

    def signalled(role, first, end):
        """The span's inner parts, when an indicator stands at one end of it."""
        for at in range(first + 1, end):
            yield gain(role, LEADING, first, at), at, end
            yield gain(role, TRAILING, at, end), first, at

    @cache
    def best(first, end, places, back):
        if runs(places) > 2:
            return NONE
        letters = "".join(answer[at] for at in places)[:: -1 if back else 1]
        found = [strings.get((first, end, letters), NONE)]
        found += [
            each
            for (*span, bag), each in bags.items()
            if span == [first, end]
            and sorted(bag) == sorted(letters)
            and bag != letters
            and not back
        ]
        for join in JOINS:
            found.append(joined(first, end, places, back, join, (join, BETWEEN)))
            for sign, *span in signalled(join, first, end):
                if sign > NONE:
                    found.append(sign + joined(*span, places, back, join, ("link", BETWEEN)))
        for sign, *span in signalled("reversal", first, end) if places[1:] and not back else ():
            found.append(sign + best(*span, places, True))
        return max(found)

    def joined(first, end, places, back, join, between):
        found = [NONE]
        for one, other, cost in divisions(places, join, back):
            for middle in range(first + 1, end):
                for resume in range(middle, end):
                    if (sign := gain(*between, middle, resume)) > NONE:
                        parts = best(first, middle, one, back) + best(resume, end, other, back)
                        found.append(sign + parts - cost)
        return max(found)

    return best(0, size, tuple(range(len(answer))), False)


def divisions(places, join, back):
    """The letters of the first part and of the second, and the cost of a gap between them."""
    for cut in range(1, len(places)):
        if join in ("before", "after"):
            low, high = places[:cut], places[cut:]
            parts = (low, high) if (join == "before") != back else (high, low)
            yield *parts, SPLIT * (high[0] > low[-1] + 1)
        for resume in range(cut + 1, len(places)) if join in ("around", "inside") else ():
            outer, inner = places[:cut] + places[resume:], places[cut:resume]
            if (outer[cut - 1] + 1, outer[cut] - 1) == (inner[0], inner[-1]):
                yield *((outer, inner) if join == "around" else (inner, outer)), 0


@st.composite
def charts(draw):
    size, answer = draw(st.integers(2, 5)), draw(st.text("ab", min_size=2, max_size=5))
    random = draw(st.randoms(use_true_random=True))
    spans = [(a, b) for a in range(size) for b in range(a + 1, min(a + 2, size) + 1)]

    def some(keys, share):
        return {key: random.randrange(-20, 20) / 4 for key in keys if random.random() < share}

    words = ["a", "b", "aa", "ab", "ba", "bb", "aab", "bab", "abb"]
    strings = some([(*span, word) for span in spans for word in words], 0.3)
    bags = some([(*span, random.choice(words[6:])) for span in spans], 0.3)
    tables = range(TABLES.index(("link", BETWEEN)) + 1)
    gains = some([(table, *span) for table in tables for span in spans], 0.15)
    gains |= some([(table, at, at) for table in (0, tables[-1]) for at in range(size)], 0.8)
    return answer, size, strings, bags, gains


def bare_parts(answer, size, strings, bags=None):
    lore, weights = shipped_model().lore, shipped_model().weights | BARE
    offers = Offers(lore, size, len(answer), "", weights, -500)
    for (first, end, letters), gain in strings.items():
        offers.add_letters(letters, Change(), first, end, -gain, 0)
    for (first, end, letters), gain in (bags or {}).items():
        offers.add_anagram(letters, False, first, end, -gain, 0)
    return lore, weights, offers


def kernel_gain(answer, size, offers, gains, lore, weights):
    idle = TABLES.index(("idle", BETWEEN))
    rows = [(*key, gain) for key, gain in gains.items()] + [(idle, 0, 0, 0), (idle, size, size, 0)]
    chart = Chart(offers, rows, weights)
    chart.set_beam(32, -200)
    whole = Definitions(lore, [(0, size, Phrase(lore, "", 0), 0)], [], weights)
    found = Judge(chart, whole, KINDS, weights).read(shelve_texts(lore, [(answer, 0)]), 0)
    gain = found[KINDS.index(ALL_IN_ONE)]
    return NONE if gain is None else gain


@given(charts())
def test_the_chart_finds_the_best_of_all_ways(case):
    answer, size, strings, bags, gains = case
    lore, weights, offers = bare_parts(answer, size, strings, bags)
    assert kernel_gain(answer, size, offers, gains, lore, weights) == plain_gain(*case)


@pytest.mark.parametrize(
    ("edit", "old", "new", "word", "made"),
    [
        ("behead", "", "", "plane", "lane"),
        ("curtail", "", "", "plane", "plan"),
        ("peel", "", "", "plane", "lan"),
        ("core", "", "", "plane", "plne"),
        ("core", "", "", "letter", "leer leter"),
        ("half", "", "", "planet", "pla net"),
        ("shift", "", "", "ate", "tea eat"),
        ("twice", "", "", "ma", "mama"),
        ("replace", "a", "", "banal", "bnal banl"),
        ("replace", "an", "o", "plant", "plot"),
    ],
)
def test_an_edit_offers_these_letters_and_not_the_word_itself(edit, old, new, word, made):
    for answer in (*made.split(), word):
        lore, weights, offers = bare_parts(answer, 1, {})
        offers.add_letters(word, Replacement(old, new) if old else CHANGES[edit], 0, 1, 0, 0)
        assert kernel_gain(answer, 1, offers, {}, lore, weights) == (NONE if answer == word else 0)


@given(st.sampled_from(sorted(EDITS)), st.text("abest", min_size=4, max_size=9))
def test_the_kernel_does_to_a_real_word_what_an_edit_declares(device, word):
    """It would not, if the edit looked at the word's letters."""
    for made in EDITS[device].made_from(word):
        twins, answer = made if isinstance(made, IfTwins) else ("", made)
        if len(set(twins)) < 2:
            lore, weights, offers = bare_parts(answer, 1, {})
            offers.add_letters(word, CHANGES[device], 0, 1, 0, 0)
            assert kernel_gain(answer, 1, offers, {}, lore, weights) == 0


@given(st.lists(st.text("abc", min_size=4, max_size=4), unique=True), st.randoms(), st.booleans())
def test_the_sieve_ranks_by_the_best_tile(words, random, has_known):
    """No two tiles fit one word without overlapping, so being greedy loses nothing."""
    tiles = {text: random.randrange(1, 40) for text in ("abc", "bca", "cab", "aab", "bbcc")}
    strings = {(at, at + 1, text): gain for at, (text, gain) in enumerate(tiles.items())}
    lore, weights, offers = bare_parts("abcd", len(tiles) + 1, strings)
    last = Definitions(lore, [(len(tiles), len(tiles) + 1, Phrase(lore, "", 0), 0)], [], weights)
    shelf = shelve_texts(lore, [(word, -place / 100) for place, word in enumerate(words)])
    places = sift(shelf, offers, last, 1, b"?b" * has_known, 5, -1000, -1000, weights, Budget())
    fitting = [word for word in words if word[1] == "b" or not has_known]
    fitting.sort(
        key=lambda word: -max([0, *(gain for text, gain in tiles.items() if text in word)])
    )
    assert [words[place] for place in places] == fitting[:5]


def plain_tiling(word, tiles, reversal, container):
    """The best of a tile that is the word, the word backwards, or round another tile."""
    plain = [tiles.get(word, NONE), tiles.get(word[::-1], NONE) + reversal]
    nested = [
        tiles.get(word[:gap] + word[resume:], NONE) + container + inner
        for gap in range(1, len(word))
        for resume in range(gap + 1, len(word))
        for inner in [plain_tiling(word[gap:resume], tiles, reversal, container)]
    ]
    return max(plain + nested)


def plain_row(word, tiles, reversal, container):
    """The best row of tiles, with any letters left bare."""
    rows = [
        max(plain_tiling(word[:end], tiles, reversal, container), 0)
        + plain_row(word[end:], tiles, reversal, container)
        for end in range(1, len(word) + 1)
    ]
    return max(rows, default=0)


@given(st.randoms(use_true_random=True), st.integers(-8, 0), st.integers(-8, 0))
def test_the_sieve_lays_reversals_and_containers(random, reversal, container):
    """No word repeats a letter, so no tile can be laid twice, and being greedy loses nothing."""
    every = ["".join(each) for each in permutations("abcde")]
    words = random.sample(every, 40)
    texts = {word[: random.randint(2, 3)] for word in random.sample(every, 8)}
    tiles = {text: random.randrange(10, 40) for text in sorted(texts)}
    strings = {(at, at + 1, text): gain for at, (text, gain) in enumerate(tiles.items())}
    lore, weights, offers = bare_parts("abcde", len(tiles) + 1, strings)
    last = Definitions(lore, [(len(tiles), len(tiles) + 1, Phrase(lore, "", 0), 0)], [], weights)
    shelf = shelve_texts(lore, [(word, -place / 100) for place, word in enumerate(words)])
    places = sift(shelf, offers, last, 1, b"", 40, reversal, container, weights, Budget())
    expected = sorted(words, key=lambda word: -plain_row(word, tiles, reversal, container))
    assert [words[place] for place in places] == expected


@given(st.lists(st.integers(1, 4), min_size=1, max_size=3), st.randoms())
def test_a_network_is_its_layers(hidden, random):
    widths, numbers = [*hidden, 1], []
    inputs = values = [random.randrange(-4, 5) / 2 for _ in range(widths[0])]
    for before, width in pairwise(widths):
        rows = [[random.randrange(-4, 5) / 2 for _ in range(width)] for _ in range(before + 1)]
        numbers += [number for row in rows for number in row]
        sums = [
            sum(v * row[at] for v, row in zip([1, *values], rows, strict=True))
            for at in range(width)
        ]
        values = [max(each, 0) for each in sums]
    assert Network(bytes(widths), array("f", numbers).tobytes())(inputs) == sums[0]


@pytest.mark.parametrize("text", [each[0] for each in CLUES])
def test_a_readings_gain_is_the_sum_of_the_weights_that_it_uses(text):
    """The kernels add up a gain, and Python lists its weights. The fit needs them to agree."""
    clue, shape, _ = read_clue(text)
    search = Search(clue, "across", candidates_in(Dictionary()), Budget())
    finalists, _ = search.shaped(shape, "")
    assert len(finalists) > 10
    for each in finalists:
        usage = each.parser.usage_of(each.reading)
        cost = sum(search.model.weights[name] * amount for name, amount in usage.items())
        assert -cost == pytest.approx(each.reading.gain, abs=0.01)
