"""The cryptogram kernels agree with plain Python: in English, and in a language of five letters."""

from itertools import permutations, product

from hypothesis import given
from hypothesis import strategies as st

from tests.support.plain_prose import PlainProse
from unpuzzle import Budget, Dictionary
from unpuzzle.language.prose import prose_of
from unpuzzle.lexicon.dictionary import chosen_dictionary
from unpuzzle.puzzles.cryptogram._judge import Judge
from unpuzzle.puzzles.cryptogram._keywords import keywords_for, slid_keywords_for
from unpuzzle.puzzles.cryptogram._letter_search import search_letters
from unpuzzle.puzzles.cryptogram._passage import Passage
from unpuzzle.puzzles.cryptogram._word_search import search_words
from unpuzzle.puzzles.cryptogram.ciphertext import (
    GAP_BITS,
    JOINED,
    SPACE,
    STOP,
    UNSURE,
    read_ciphertext,
)
from unpuzzle.puzzles.cryptogram.excerpt import Excerpt
from unpuzzle.puzzles.cryptogram.word_order import ORDERS, steps_for

WORDS = "a be ad bad bed cab dab ace bead dead deed cede decade".split()
DICTIONARY = Dictionary.from_words(WORDS)
PROSE = prose_of(DICTIONARY)
KEYS = list(map(bytes, permutations(range(5))))
sentences = st.lists(
    st.sampled_from(WORDS) | st.text("abcde", min_size=1, max_size=3), min_size=1, max_size=4
)


def excerpt_of(words, inner, between):
    numbers = DICTIONARY.alphabet.encode("".join(words))
    marks = [mark for word in words for mark in (between, *[inner] * (len(word) - 1))]
    return Excerpt(numbers, bytes([STOP, *marks[1:], STOP]), list(range(len(numbers))))


def passage_of(excerpt):
    return Passage(PROSE, excerpt.numbers, excerpt.marks, [], -1, Budget())


@given(st.text("abcde", min_size=1, max_size=8))
def test_the_division_into_words_is_the_cheapest(text):
    def cost(breaks):
        words = "".join(map("".join, zip(text, [*breaks, ""], strict=True))).split()
        return PlainProse(DICTIONARY).cost(words, [SPACE] * len(words))

    passage = passage_of(excerpt_of([text], UNSURE, UNSURE))
    assert passage.cost(KEYS[0]) == min(map(cost, product(("", " "), repeat=len(text) - 1)))
    for start, end, _, listed in passage.words(KEYS[0]):
        assert not listed or text[start:end] in WORDS


ENGLISH = """the of a I in it's its don't dont cat's ferry waits for nobody New York John Smith J
    Mary's ice cream zqxv zq'x zzyzx's BBC aasvogel gonna Obama we'll well""".split()
GAPS = [" ", " ", " ", ", ", ". ", " 7 ", " *", ". - "]


@given(st.lists(st.tuples(st.sampled_from(GAPS), st.sampled_from(ENGLISH)), min_size=1, max_size=9))
def test_the_cost_of_english_is_that_of_the_plain_twin(pieces):
    english = chosen_dictionary(None)
    cipher = read_ciphertext("".join(map("".join, pieces)), english, english=True, layout="words")
    marks = [mark for mark in cipher.marks[:-1] if mark & GAP_BITS >= SPACE]
    s_code = english.alphabet.letters.index("s")
    passage = Passage(prose_of(english), cipher.numbers, cipher.marks, [], s_code, Budget())
    expected = PlainProse(english).cost([word.lower() for _, word in pieces], marks)
    assert passage.cost(english.alphabet.encode(cipher.symbols)) == expected


@given(sentences, st.sampled_from([*ORDERS, None]), st.integers(0, 4), st.integers(1, 31))
def test_searches_find_the_cheapest_key(words, order, symbol, mask):
    excerpt = excerpt_of(words, JOINED, SPACE) if order else excerpt_of(words, UNSURE, UNSURE)
    symbol = excerpt.numbers[symbol % len(excerpt.numbers)]
    others = 31 & ~mask if mask.bit_count() == 1 else 31
    judge = Judge(passage_of(excerpt), [mask if n == symbol else others for n in range(5)])
    if order:
        search_words(judge, steps_for(excerpt, set(), ORDERS[order], 9), 2000, 9999)
    else:
        search_letters(judge, len(excerpt.numbers) // 2, 2000, 9999)
    judge.improve(judge.leaders()[0][1])
    allowed = [key for key in KEYS if mask >> key[symbol] & 1]
    # Unknown words' letters are only guessed at, so the promise is for readings without them.
    for key in allowed:
        if all(listed for *_, listed in judge.passage.words(key)):
            assert judge.leaders()[0][0] <= judge.passage.cost(key)
    assert judge.leaders()[0][0] == judge.passage.cost(judge.leaders()[0][1])
    assert all(key in allowed for _, key in judge.leaders())


@given(st.sampled_from(KEYS), st.sets(st.integers(0, 4)))
def test_keywords_are_those_whose_alphabets_fit(key, unknown):
    row = bytes(255 if slot in unknown else code for slot, code in enumerate(key))
    codes = list(map(DICTIONARY.alphabet.encode, WORDS))
    expected = {
        (first, second)
        for first, second in product([b"", *codes], codes)
        if all(
            a in (b, 255) for a, b in zip(row, dict.fromkeys(first + second + KEYS[0]), strict=True)
        )
    }
    assert {(first, second) for _, first, second in keywords_for(PROSE, row, 999)} == expected


@given(st.sampled_from(KEYS), st.sets(st.integers(0, 4), max_size=4))
def test_slid_keywords_are_those_whose_alphabets_fit_themselves(key, unknown):
    coded = bytes(255 if slot in unknown else code for slot, code in enumerate(key))
    expected = set()
    for word, slide in product(map(DICTIONARY.alphabet.encode, WORDS), range(1, 5)):
        mixed = list(dict.fromkeys(word + KEYS[0]))
        if all(coded[plain] in (mixed[(at + slide) % 5], 255) for at, plain in enumerate(mixed)):
            expected.add((word, slide))
    assert {found[1:] for found in slid_keywords_for(PROSE, coded, 999)} == expected
