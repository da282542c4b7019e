"""Phrases put together from single words, most natural first.

The kernel finds the sets of words that are cheapest word by word. Only those are then put in order
and judged as phrases. If the reader wants more, the search runs again for a larger batch, so the
first results do not depend on how many are asked for.
"""

from collections.abc import Iterator

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import OutOfTime
from unpuzzle.language.ngrams import english_ngrams
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.puzzles.anagram._cheapest import Cheapest
from unpuzzle.puzzles.anagram._phrasing import Phrasing
from unpuzzle.puzzles.anagram._pool import Pool, word_hash
from unpuzzle.puzzles.anagram.patience import Patience
from unpuzzle.puzzles.anagram.phrase_weights import phrase_weights
from unpuzzle.puzzles.anagram.query import Query
from unpuzzle.puzzles.anagram.spaces import Space, Spaces

_ENDLESS_WORK = 1 << 60
_FIRST_BATCH = {2: 150, 3: 400}
_FIRST_BATCH_FOR_MORE_WORDS = 1500
_BATCH_GROWTH = 8
_ORDERED_AT_ONCE = 100

# A phrase's cost, text and folded words.
Composed = tuple[float, str, tuple[str, ...]]


def _first_batch(query: Query) -> int:
    likely_words = query.max_words
    if not query.enumeration:
        likely_words = min(likely_words, len(query.letters) // 5)
    return _FIRST_BATCH.get(max(likely_words, 2), _FIRST_BATCH_FOR_MORE_WORDS)


def composed_batches(
    query: Query,
    dictionary: Dictionary,
    budget: Budget,
    work: int | None,
    patience: Patience | None = None,
) -> Iterator[Iterator[Composed]]:
    """Ever larger batches, each cheapest first. A batch repeats those before it.

    The first is cut short after `work`. When time is up, the best so far come before OutOfTime.
    So they do once a batch has used up any `patience`, if there is anything to show.
    """
    for space in Spaces(query, dictionary, budget):
        yield from _batches(query, space, dictionary, budget, work, patience)


def _batches(
    query: Query,
    space: Space,
    dictionary: Dictionary,
    budget: Budget,
    work: int | None,
    patience: Patience | None,
) -> Iterator[Iterator[Composed]]:
    alphabet = dictionary.alphabet
    fodder = [word_hash(alphabet.encode(w)) for w in query.fodder_words if not alphabet.missing(w)]
    pool = Pool(dictionary.index, space, budget)
    if space.codes and not pool.class_count:
        return
    phrasing = Phrasing(pool, english_ngrams(), phrase_weights(), fodder, budget)
    # A search is brief only when an entry answers the query.
    wanted, has_an_answer = _first_batch(query), work is not None
    while True:
        found = Cheapest(pool, wanted, budget)
        try:
            found.search(work or (patience.work if patience else _ENDLESS_WORK))
            if patience and not (work or found.finished):
                if found.size or has_an_answer:
                    patience.has_run_out = True
                    raise OutOfTime
                found.search(_ENDLESS_WORK)
        except OutOfTime:
            yield _in_order(phrasing, found, budget)
            raise
        yield _in_order(phrasing, found, budget)
        if found.finished and found.size < wanted:
            return
        budget.check()
        wanted *= _BATCH_GROWTH if found.finished else 1
        work = None


def _in_order(phrasing: Phrasing, found: Cheapest, budget: Budget) -> Iterator[Composed]:
    # What was found is worth a moment beyond the budget.
    grace = None
    costs: list[float] = []
    for start in range(0, found.size, _ORDERED_AT_ONCE):
        costs += phrasing.order(found, start, start + _ORDERED_AT_ONCE)
        if budget.spent and (grace := grace or Budget(0.015)).spent:
            break
    for slot in sorted(range(len(costs)), key=costs.__getitem__):
        yield costs[slot], *phrasing.spell(found, slot)
    if len(costs) < found.size:
        raise OutOfTime
