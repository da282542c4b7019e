"""Compounds that no list has, found as pairs of words that keep each other's company."""

import math
from collections.abc import Iterator

import numpy as np

from tools.build_data.sources import Sources
from tools.build_data.sphinx import Trigrams
from tools.build_data.wordnet import ADJECTIVE, ADVERB, NOUN, VERB
from unpuzzle.language.meanings import FUNCTION_WORDS

# A pair must be met this often, in Zipf units, and this many times as often as chance would have.
_LEAST_ZIPF = 2.2
_LEAST_LIFT = 1000
# A pair is a fragment if one content word stands beside it this often: "(class) action lawsuit".
_FRAGMENT = 0.2
_ORDINARY_LEVEL = 50
# These go with any noun.
_DETERMINERS = frozenset(
    """another both each eight eighteen eighty either eleven enough every few fewer fifteen fifty
    five forty four fourteen hundred less least many million billion much neither nine nineteen
    ninety only own same seven seventeen seventy several six sixteen sixty ten thirteen thirty
    thousand three twelve twenty two various whole mister""".split()
)


def strong_collocations(sources: Sources) -> Iterator[str]:
    """An adjective or a noun, and then a noun, both of them ordinary words."""
    model, wordnet = sources.trigrams, sources.wordnet

    def is_mostly(word: str, *parts: str) -> bool:
        uses = {part: wordnet.uses[word, part] for part in (NOUN, VERB, ADJECTIVE, ADVERB)}
        is_plain = len(word) > 2 and word not in FUNCTION_WORDS and word not in _DETERMINERS
        return (
            is_plain
            and sources.scowl.levels.get(word, 99) <= _ORDINARY_LEVEL
            and any((word, part) in wordnet.senses for part in parts)
            and 3 * sum(uses[part] for part in parts) >= sum(uses.values())
        )

    def may_be_a_name(word: str) -> bool:
        return word.capitalize() in sources.scowl.levels

    leads = np.array([is_mostly(word, NOUN, ADJECTIVE) for word in model.words])
    heads = np.array([is_mostly(word, NOUN) for word in model.words])
    alone, pairs = model.unigrams.probability, model.bigrams
    lifts = pairs.probability - alone[pairs.parent]
    zipfs = (pairs.probability + alone[pairs.word]) / math.log(10) + 9
    possible = leads[pairs.word] & heads[pairs.parent] & (zipfs >= _LEAST_ZIPF)
    fragments = _fragments(model)
    for pair in np.flatnonzero(possible & (lifts >= math.log(_LEAST_LIFT))):
        first, second = model.words[pairs.word[pair]], model.words[pairs.parent[pair]]
        # The model has no capitals, so it cannot tell a name from a phrase.
        is_name = may_be_a_name(first) and may_be_a_name(second)
        if first != second and not is_name and (first, second) not in fragments:
            yield f"{first} {second}"


def _fragments(model: Trigrams) -> set[tuple[str, str]]:
    words, (alone, pairs, triples) = model.words, model[1:]
    joints = pairs.probability + alone.probability[pairs.word]
    joint_of = dict(
        zip(zip(pairs.word.tolist(), pairs.parent.tolist(), strict=True), joints, strict=True)
    )
    found = set()
    for first, pair, probability in zip(
        triples.word.tolist(), triples.parent.tolist(), triples.probability.tolist(), strict=True
    ):
        second, third = int(pairs.word[pair]), int(pairs.parent[pair])
        if probability > math.log(_FRAGMENT) and _is_content(words[third]):
            found.add((words[first], words[second]))
        share = joint_of.get((first, second), -math.inf) + probability - joints[pair]
        if share > math.log(_FRAGMENT) and _is_content(words[first]):
            found.add((words[second], words[third]))
    return found


def _is_content(word: str) -> bool:
    return word.isalpha() and word not in FUNCTION_WORDS
