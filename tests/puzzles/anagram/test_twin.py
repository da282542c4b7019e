"""The kernels against brute force, on generated dictionaries and queries."""

from collections import Counter
from itertools import combinations_with_replacement, permutations

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from unpuzzle import Budget, Dictionary, InputError, anagrams
from unpuzzle.language.ngrams import english_ngrams
from unpuzzle.lexicon.folding import words_of
from unpuzzle.puzzles.anagram._cheapest import Cheapest
from unpuzzle.puzzles.anagram._phrasing import Phrasing
from unpuzzle.puzzles.anagram._pool import Pool
from unpuzzle.puzzles.anagram.phrase_weights import phrase_weights
from unpuzzle.puzzles.anagram.query import read_query
from unpuzzle.puzzles.anagram.spaces import Spaces

# 64 letters, which is as many as a dictionary can have.
WIDE = "abcdefghijklmnopqrstuvwxyzαβγδεζηθικλμνξοπρστυφχψωбвгджзийклмнпф"


def bag(words):
    return tuple(sorted(words))


def brute_force(
    entries, fodder, max_words, lengths=None, pattern=None, include=(), exclude=(), min_length=1
):
    """Each result's sorted words. Listed entries that differ in order alone are both there."""

    def has_letters(words):
        letters = "".join(words)
        return len(letters) == len(fodder) and not Counter(fodder.replace("_", "")) - Counter(
            letters
        )

    def is_allowed(words):
        chosen = Counter(words) - Counter(include)
        return not Counter(include) - Counter(words) and all(
            len(word) >= min_length and word not in exclude for word in chosen
        )

    def suits(order):
        known = zip(pattern or "", "".join(order), strict=False)
        return all(p in ("?", letter) for p, letter in known) and (
            not lengths or list(map(len, order)) == lengths
        )

    units = sorted({words_of(entry) for entry in entries} | {(word,) for word in include})
    bags = set()
    for size in range(1, max_words + 1):
        for chosen in combinations_with_replacement(units, size):
            words = [word for unit in chosen for word in unit]
            if len(words) > max_words:
                continue
            # An included word that is not listed may stand alone, unless a phrase supplies it.
            supplied = Counter(word for unit in chosen if len(unit) > 1 for word in unit)
            loose = Counter(u[0] for u in chosen if len(u) == 1 and u[0] not in entries)
            if has_letters(words) and loose <= Counter(include) - supplied:
                bags.add(bag(words))
    found = Counter()
    for words in filter(is_allowed, bags):
        if any(map(suits, permutations(words))):
            orders = {words_of(e) for e in entries if bag(words_of(e)) == words}
            found[words] = max(1, sum(map(suits, orders)))
    return found, suits


@st.composite
def queries(draw, words, most_words):
    """A dictionary, and a query that is built from it and so usually has answers."""
    vocabulary = draw(st.lists(words, min_size=2, max_size=9, unique=True))
    some = st.sampled_from(vocabulary)
    phrases = st.tuples(st.sampled_from(" -"), st.lists(some, min_size=2, max_size=3))
    entries = vocabulary[draw(st.integers(0, min(3, len(vocabulary) - 1))) :]
    entries += [joint.join(parts) for joint, parts in draw(st.lists(phrases, max_size=4))]
    chosen = draw(st.lists(st.sampled_from(entries), min_size=1, max_size=most_words))
    answer = [word for entry in chosen for word in words_of(entry)][:most_words]
    letters = "".join(answer)
    blanks = draw(st.sampled_from([0, 0, 0, 1, 2, 5]))
    fodder = "".join(draw(st.permutations(letters)))[blanks:].ljust(len(letters), "_")
    options = {"max_words": draw(st.integers(len(answer), most_words))}
    if draw(st.booleans()):
        options |= {"lengths": list(map(len, answer)), "max_words": len(answer)}
    if draw(st.integers(0, 3)) == 0:
        options["pattern"] = "".join(draw(st.sampled_from([x, "?", "?"])) for x in letters)
    if draw(st.integers(0, 3)) == 0:
        options["include"] = draw(st.permutations(answer))[: draw(st.integers(1, 2))]
    if draw(st.integers(0, 3)) == 0:
        options["exclude"] = [draw(some)]
    if draw(st.integers(0, 5)) == 0:
        options["min_length"] = 2
    return entries, fodder, options


def check_every_mode(entries, fodder, options):
    dictionary = Dictionary.from_words(entries)
    try:
        count = anagrams(fodder, dictionary=dictionary, count=True, **options).count
    except InputError:
        assume(False)
    expected, suits = brute_force(entries, fodder, **options)
    assert count == expected.total()
    listed = {words_of(entry) for entry in entries}
    for limit in (None, 100_000):
        results = anagrams(fodder, dictionary=dictionary, limit=limit, **options)
        found = [(words_of(result.text), result.listed) for result in results]
        assert Counter(bag(words) for words, _ in found) == expected
        assert all(suits(words) and is_listed == (words in listed) for words, is_listed in found)
        assert results.stopped is None


@given(queries(st.text("abc", min_size=1, max_size=3), most_words=5))
def test_few_letters_often_repeated(query):
    check_every_mode(*query)


@given(queries(st.text("aeinrst", min_size=1, max_size=5), most_words=4))
def test_ordinary_words(query):
    check_every_mode(*query)


@given(
    queries(
        st.lists(
            st.sampled_from([WIDE[i : i + 8] for i in range(0, 64, 8)] + ["aaaa", "ф"]),
            min_size=1,
            max_size=3,
        )
        .flatmap(lambda pieces: st.permutations("".join(pieces)))
        .map("".join),
        most_words=4,
    )
)
def test_fodder_too_long_for_one_machine_word(query):
    check_every_mode(*query)


@pytest.mark.parametrize("blanks", [0, 3])
def test_every_letter_of_the_widest_alphabet(blanks):
    entries = [WIDE[:20], WIDE[20:], WIDE[:40], WIDE[40:], WIDE[:36], WIDE[19::-1]]
    fodder = WIDE + WIDE[blanks:36] + "_" * blanks
    expected, _ = brute_force(entries, fodder, 3)
    assert expected.total() == 3
    results = anagrams(fodder, dictionary=Dictionary.from_words(entries), limit=None)
    assert Counter(bag(words_of(result.text)) for result in results) == expected


def test_phrases_that_share_a_bound_word_give_one_result():
    entries = ["hong kong", "king kong", "hong", "king"]
    found = anagrams("gnoh gnok gnik", dictionary=Dictionary.from_words(entries), limit=None)
    assert [bag(result.text.split()) for result in found] == [("hong", "king", "kong")]


def test_a_count_beyond_64_bits_is_refused_not_wrapped():
    words = [f"{n:b}".replace("0", "a").replace("1", "b")[1:] for n in range(2, 2048)]
    with pytest.raises(InputError, match="too many"):
        anagrams("ab" * 50, dictionary=Dictionary.from_words(words), max_words=100, count=True)


def test_count_is_the_number_of_partitions():
    dictionary = Dictionary.from_words("a" * length for length in range(1, 101))
    assert anagrams("a" * 100, dictionary=dictionary, max_words=100, count=True).count == 190569292


ENGLISH = (
    "a I at as is it in an the tea sea eat ate set sit its tin ant net ten east neat rain tries"
)
NO_CONTEXT = dict.fromkeys("context start end opens collocation names".split(), 0)


def cheapest(query, dictionary, wanted, gains):
    budget = Budget()
    pool = Pool(dictionary.index, next(Spaces(query, dictionary, budget).main()), budget)
    weights = phrase_weights()._replace(gains=phrase_weights().gains | gains)
    phrasing = Phrasing(pool, english_ngrams(), weights, [], budget)
    found = Cheapest(pool, wanted, budget)
    found.search(1 << 60)
    costs = phrasing.order(found, 0, found.size)
    return sorted((cost, phrasing.spell(found, slot)[1]) for slot, cost in enumerate(costs))


@given(
    st.lists(st.sampled_from(ENGLISH.split()), min_size=2, max_size=6),
    st.integers(1, 12),
    st.booleans(),
    st.integers(0, 1),
)
def test_pruning_loses_none_of_the_cheapest(words, wanted, with_lengths, blanks):
    dictionary = Dictionary.from_words(ENGLISH.split())
    lengths = list(map(len, words)) if with_lengths else None
    query, _ = read_query("".join(words)[blanks:] + "_" * blanks, lengths=lengths, max_words=6)
    # With room for every anagram, nothing is pruned.
    everything = cheapest(query, dictionary, 50_000, NO_CONTEXT)
    assert 0 < len(everything) < 50_000
    best = cheapest(query, dictionary, wanted, NO_CONTEXT)
    assert [cost for cost, _ in best] == [cost for cost, _ in everything[:wanted]]


@given(st.lists(st.sampled_from(ENGLISH.lower().split()), min_size=2, max_size=3))
def test_word_order_is_the_best_of_all_permutations(words):
    model = english_ngrams()

    def cost(order):
        return sum(model.cost(*order[: at + 1]) for at in range(len(order)))

    query, _ = read_query("".join(words), include=words)
    [(_, order)] = cheapest(query, Dictionary.from_words(words), 1, NO_CONTEXT | {"context": 1})
    assert cost(order) == min(map(cost, permutations(words)))
