"""`match --variables`: the sets of entries that fit some patterns together."""

from array import array
from collections.abc import Iterator

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import OutOfTime
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.puzzles.familiarity import Word, best_first, distinct_words
from unpuzzle.puzzles.pattern._joins import Joins
from unpuzzle.puzzles.pattern.equations import Equations

# Words of one or two letters fit nearly anything, so they wait for this many longer ones.
_SHORT, _BEFORE_SHORT = 2, 30_000
_MOST_HELD_BACK = 100_000


def fitting_sets(equations: Equations, dictionary: Dictionary, budget: Budget) -> Iterator[Word]:
    """In the order of each set's least familiar entry. Those that repeat an entry come last."""
    sets = _numbers(equations, dictionary, budget)
    if len(equations.patterns) == 1:
        yield from distinct_words(dictionary, (number for (number,) in sets), budget)
        return
    fields, dull = dictionary.index.fields, list[Word]()
    try:
        for numbers in sets:
            word = Word("; ".join([fields(number)[0] for number in numbers]))
            if len(set(numbers)) < len(numbers) and len(dull) < _MOST_HELD_BACK:
                dull.append(word)
            else:
                yield word
    except OutOfTime:
        yield from dull
        raise
    yield from dull


def _numbers(
    equations: Equations, dictionary: Dictionary, budget: Budget
) -> Iterator[tuple[int, ...]]:
    joins = Joins(dictionary.index, equations, _in_order(dictionary, budget), budget)
    # A set that fits in two ways comes twice, in one batch or in those that follow a full one.
    seen: set[tuple[int, ...]] = set()
    while batch := joins.next_batch():
        budget.check()
        for numbers in batch:
            if numbers not in seen:
                seen.add(numbers)
                yield numbers
        if joins.is_between_entries:
            seen.clear()


def _in_order(dictionary: Dictionary, budget: Budget) -> memoryview:
    def ranked(**lengths: int) -> bytes:
        kinds = (dictionary.index.numbers(phrases=kind, **lengths) for kind in (False, True))
        order = best_first(dictionary, memoryview(b"".join(kinds)).cast("I"), budget)
        return order.tobytes() if isinstance(order, memoryview) else array("I", order).tobytes()

    longer, cut = ranked(shortest=_SHORT + 1), 4 * _BEFORE_SHORT
    return memoryview(longer[:cut] + ranked(longest=_SHORT) + longer[cut:]).cast("I")
