"""`permute`: the distinct arrangements of some letters, by either of two methods."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from unpuzzle.core.budget import Budget, search_budget
from unpuzzle.core.errors import InputError, quoted
from unpuzzle.core.results import DEFAULT_LIMIT, Results, require_limit
from unpuzzle.lexicon.folding import composed
from unpuzzle.puzzles.given import require_few_letters, require_short

DEFAULT_METHOD = "recursive"


class Arrangement(NamedTuple):
    text: str


def by_recursion(letters: str) -> Iterator[str]:
    """Each different letter in turn, followed by every arrangement of the others."""
    if len(letters) == 1:
        yield letters
        return
    for first in dict.fromkeys(letters):
        for rest in by_recursion(letters.replace(first, "", 1)):
            yield first + rest


def places_for(letter: str, arrangement: str) -> range:
    """A letter goes no further right than its first twin, so nothing is made twice."""
    return range((arrangement + letter).index(letter) + 1)


def by_interweaving(letters: str) -> Iterator[str]:
    """The last letter, put into every place in each arrangement of the others."""
    if len(letters) == 1:
        yield letters
        return
    last = letters[-1]
    for shorter in by_interweaving(letters[:-1]):
        for at in places_for(last, shorter):
            yield shorter[:at] + last + shorter[at:]


METHODS: dict[str, Callable[[str], Iterator[str]]] = {
    "recursive": by_recursion,
    "interweave": by_interweaving,
}


def _selections(counts: list[tuple[str, int]], size: int) -> Iterator[str]:
    if not size:
        yield ""
    elif size <= sum(count for _, count in counts):
        letter, count = counts[0]
        for taken in range(min(count, size), -1, -1):
            for rest in _selections(counts[1:], size - taken):
                yield letter * taken + rest


def symbols_of(text: str) -> str:
    """No dictionary is involved, so accents and digits stay."""
    require_short("text", text)
    symbols = "".join(filter(str.isalnum, composed(text).lower()))
    if not symbols:
        raise InputError(f"there are no letters in {quoted(text)}")
    require_few_letters("text", len(symbols))
    return symbols


def permute(
    letters: str,
    *,
    method: str = DEFAULT_METHOD,
    subsets: bool = False,
    limit: int | None = DEFAULT_LIMIT,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Results[Arrangement]:
    """Each distinct arrangement of the letters; with `subsets`, of any of them, fewest first."""
    require_limit(limit)
    arrange = METHODS.get(method.lower())
    if arrange is None:
        raise InputError(f"the method must be {' or '.join(METHODS)}, not {quoted(method)}")
    symbols = symbols_of(letters)
    clock = search_budget(time_limit, budget, ranked=limit is not None)

    def found() -> Iterator[Arrangement]:
        counts = list(Counter(symbols).items())
        for size in range(1 if subsets else len(symbols), len(symbols) + 1):
            for selection in _selections(counts, size) if size < len(symbols) else [symbols]:
                for text in arrange(selection):
                    clock.check()
                    yield Arrangement(text)

    return Results(found(), limit=limit)
