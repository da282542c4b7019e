"""The models' kernels against plain twins, and the shipped models' good sense."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tools.build_data.packing import lines, sparse_table
from unpuzzle.language._meanings import FOLLOW, FULL_WEIGHT, Graph
from unpuzzle.language._ngrams import SIGNED_ZERO, Ngrams
from unpuzzle.language.meanings import base_forms, profile_of
from unpuzzle.language.ngrams import english_ngrams
from unpuzzle.language.tables import expand

WORDS = ["<s>", "</s>", "a", "b", "é"]
word_numbers = st.integers(0, len(WORDS) - 1)
byte = st.integers(0, 255)


def table(name, rows, cells):
    return sparse_table(
        name, rows, [row for row, _ in cells], [column for _, column in cells], [*cells.values()]
    )


@given(
    st.lists(st.tuples(byte, byte), min_size=5, max_size=5),
    st.dictionaries(st.tuples(word_numbers, word_numbers), st.tuples(byte, byte)),
    st.dictionaries(st.tuples(word_numbers, word_numbers, word_numbers), byte),
    st.lists(word_numbers, min_size=1, max_size=3),
)
def test_backing_off_agrees_with_its_definition(singles, pairs, triples, gram):
    triples = {key: cost for key, cost in triples.items() if key[1:] in pairs}
    grams = {(n,): value for n, value in enumerate(singles)} | pairs
    grams |= {key: (cost, None) for key, cost in triples.items()}

    def cost(key):
        if key in grams:
            return grams[key][0]
        return cost(key[1:]) + grams.get(key[:-1], (0, SIGNED_ZERO))[1] - SIGNED_ZERO

    order = sorted(pairs, key=lambda pair: pair[::-1])
    sections = {
        "words": lines(WORDS),
        "costs": bytes(cost for cost, _ in singles),
        "backoffs": bytes(backoff for _, backoff in singles),
        "bigram_backoffs": bytes(pairs[pair][1] for pair in order),
        "phrase_uses": bytes(5),
        "opens": bytes(5),
        **table("bigram", 5, {pair[::-1]: value[0] for pair, value in pairs.items()}),
        **table("trigram", len(order), {(order.index(k[1:]), k[0]): v for k, v in triples.items()}),
        **table("collocation", 5, {}),
    }
    assert Ngrams(expand(sections)).cost(*(WORDS[n] for n in gram)) == cost(tuple(gram))


@given(st.dictionaries(st.tuples(st.integers(0, 599), st.integers(0, 599)), st.integers(1, 100)))
def test_closeness_agrees_with_a_plain_cosine(weights):
    # Enough links from one term to make its profile grow.
    weights |= {(0, target): 20 for target in range(300, 600)}
    weights = {
        (row % 6, column if column % 2 else column % 6): w for (row, column), w in weights.items()
    }
    links = {edge: weight | FOLLOW * (weight > 50) for edge, weight in weights.items()}
    sections = {"words": lines(map(str, range(600))), "rarities": bytes([3]) * 600}
    graph = Graph(expand(sections | table("link", 600, links)))

    def profile(term):
        active = {term: 1.0}
        for (source, target), weight in weights.items():
            if source == term:
                active[target] = max(active.get(target, 0), weight / FULL_WEIGHT)
        active[term] *= 4
        size = math.hypot(*active.values())
        return {node: weight / size for node, weight in active.items()}

    expected = sum(weight * profile(1).get(node, 0) for node, weight in profile(0).items())
    closeness = graph.profile([0], 2, 0.85, 4).closeness(graph.profile([1], 2, 0.85, 4))
    assert closeness == pytest.approx(expected, abs=1e-4)


def test_context_makes_a_word_likelier():
    model = english_ngrams()
    assert model.cost("of", "the", "world") < model.cost("the", "world") < model.cost("world")
    with pytest.raises(KeyError):
        model.cost("qzxqzx")


def test_the_model_is_a_probability_distribution():
    model = english_ngrams()
    words = map(model.vocabulary.word, range(72_547))
    total = sum(math.exp(-model.cost("of", "the", word) / 10) for word in words)
    assert total == pytest.approx(1, abs=0.03)


@pytest.mark.parametrize(
    ("term", "near", "far"),
    [("oak", "tree", "song"), ("geese", "birds", "trains"), ("dies down", "subside", "purchase")],
)
def test_related_meanings_are_closer(term, near, far):
    profile = profile_of(tuple(term.split()))
    assert profile.closeness(profile_of((near,))) > 5 * profile.closeness(profile_of((far,)))


def test_base_forms():
    assert base_forms("geese") == ("goose",)
    assert base_forms("qzxqzx") == ()
