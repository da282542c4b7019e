"""The language model: Sphinx's trigrams, and how words are used in listed phrases.

`unpuzzle.language._ngrams` describes the sections.
"""

import random
from collections import Counter
from itertools import pairwise

import numpy as np

from tools.build_data.packing import as_bytes, lines, sparse_table
from tools.build_data.sources import Sources
from tools.build_data.sphinx import NATS_PER_UNIT, Floats
from unpuzzle.core.sections import Sections
from unpuzzle.language._ngrams import COSTS_PER_NAT, SIGNED_ZERO, Ngrams
from unpuzzle.language.tables import expand
from unpuzzle.lexicon.entry import Entry, frequency
from unpuzzle.lexicon.folding import spelled_words, words_of

# Smoothing, as imagined earlier sightings of a word.
_PRIOR_PLACES = 2
_PRIOR_PAIRS = 5
_PAIR_TRUST = 0.3
_CHECKED_TRIGRAMS = 200_000


def _costs(log_probabilities: Floats) -> Floats:
    return np.minimum(-COSTS_PER_NAT * log_probabilities, 255)


def _signed(nats: Floats) -> bytes:
    return as_bytes(SIGNED_ZERO + COSTS_PER_NAT * nats)


def ngram_sections(sources: Sources, entries: list[Entry]) -> Sections:
    model = sources.trigrams
    phrases = {words_of(entry.text): spelled_words(entry.text.lower()) for entry in entries}
    phrases = {key: words for key, words in phrases.items() if len(key) > 1}
    # "One's" is no entry, so a composed phrase has "ones" in its place.
    phrases = {
        key: ["ones" if w == "one's" else w for w in words] for key, words in phrases.items()
    }
    uses = Counter(word for words in phrases.values() for word in words)

    # Commonest first, so that the gaps between a row's columns are small.
    order = np.argsort(-model.unigrams.probability, kind="stable")
    number = np.argsort(order)
    words = [model.words[old] for old in order] + sorted(uses.keys() - set(model.words))
    numbers = {word: position for position, word in enumerate(words)}

    pair_rows, pair_columns = number[model.bigrams.parent], number[model.bigrams.word]
    pair_order = np.lexsort((pair_columns, pair_rows))
    triple_rows = np.argsort(pair_order)[model.trigrams.parent]
    sections = {
        "words": lines(words),
        "costs": as_bytes(_costs(model.unigrams.probability[order])),
        "backoffs": _signed(-model.unigrams.backoff[order]),
        "bigram_backoffs": _signed(-model.bigrams.backoff[pair_order]),
    }
    pair_costs, triple_costs = _costs(model.bigrams.probability), _costs(model.trigrams.probability)
    sections |= sparse_table("bigram", len(order), pair_rows, pair_columns, pair_costs)
    sections |= sparse_table(
        "trigram", len(pair_order), triple_rows, number[model.trigrams.word], triple_costs
    )

    use_counts = np.array([uses[word] for word in words])
    sections["phrase_uses"] = as_bytes(COSTS_PER_NAT * np.log1p(use_counts))
    usual = len(phrases) / uses.total()
    openers = Counter(phrase[0] for phrase in phrases.values())
    open_counts = np.array([openers[word] for word in words])
    share = (open_counts + _PRIOR_PLACES * usual) / (use_counts + _PRIOR_PLACES)
    sections["opens"] = _signed(np.log(share / (1 - share) * (1 - usual) / usual))

    commonness: Counter[str] = Counter()
    for entry in entries:
        commonness[entry.text.lower()] = max(commonness[entry.text.lower()], entry.commonness)
    pairs = Counter(pair for phrase in phrases.values() for pair in pairwise(phrase))
    lifts = [
        _PAIR_TRUST * count / (uses[first] + _PRIOR_PAIRS) / frequency(commonness[second] or 20)
        for (first, second), count in pairs.items()
    ]
    return sections | sparse_table(
        "collocation",
        len(words),
        [numbers[first] for first, _ in pairs],
        [numbers[second] for _, second in pairs],
        COSTS_PER_NAT * (1 + np.log1p(lifts)),
    )


def check_against_sphinx(sections: Sections, sources: Sources) -> None:
    """Compare stored, backed-off and random trigrams with Sphinx's own reader."""
    from pocketsphinx import NGramModel

    theirs = NGramModel.readfile(str(sources.trigram_file))
    ours = Ngrams(expand(sections))
    words, _, bigrams, trigrams = sources.trigrams
    chance = random.Random(0)
    worst = 0.0
    for _ in range(_CHECKED_TRIGRAMS):
        triple = chance.randrange(len(trigrams.word))
        pair = trigrams.parent[triple]
        gram = [words[n] for n in (trigrams.word[triple], bigrams.word[pair], bigrams.parent[pair])]
        if (replaced := chance.randrange(4)) < len(gram):
            gram[replaced] = chance.choice(words)
        if gram[2] != "<s>":
            expected = -theirs.prob(gram[::-1]) * NATS_PER_UNIT
            worst = max(worst, abs(ours.cost(*gram) / COSTS_PER_NAT - expected))
    print(f"largest difference from Sphinx on {_CHECKED_TRIGRAMS:,} trigrams: {worst:.3f} nats")
    # A cost is at most three rounded numbers.
    if worst > 1.51 / COSTS_PER_NAT:
        raise SystemExit("the trigram model was misread")
