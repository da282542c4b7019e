"""`ladder`: the shortest ways from one word to another, a letter at a time."""

import heapq
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from unpuzzle.core.budget import Budget, search_budget
from unpuzzle.core.errors import InputError, quoted
from unpuzzle.core.results import Results, require_limit
from unpuzzle.lexicon.dictionary import (
    FOR_TILES,
    Dictionary,
    DictionaryChoice,
    Kinds,
    chosen_dictionary,
)
from unpuzzle.puzzles._neighbours import Neighbours
from unpuzzle.puzzles.familiarity import familiarity
from unpuzzle.puzzles.given import read_letters, read_words

DEFAULT_LADDERS = 1

# A word this much less familiar costs twice as much, so one obscure rung outweighs several.
_DOUBLING = 8

# For each word on a shortest ladder, the least cost from it to the end, and its next rungs.
Routes = dict[int, tuple[float, list[int]]]


class Ladder(NamedTuple):
    text: str
    words: tuple[str, ...]


def ladder(
    start: str,
    end: str,
    *,
    avoid: str | Iterable[str] = (),
    add_drop: bool = False,
    dictionary: DictionaryChoice = None,
    leave_out: Kinds = (),
    min_score: float | None = None,
    encoding: str | None = None,
    limit: int | None = DEFAULT_LADDERS,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Results[Ladder]:
    """Shortest ladders, the one with the commonest words first. If there is none, a note says why.

    Each step changes a letter, or with `add_drop` may add or drop one. No rung is in `avoid`.
    """
    require_limit(limit)
    lexicon = chosen_dictionary(dictionary, encoding, leave_out, FOR_TILES, min_score=min_score)
    ends = [read_letters("word", word, lexicon.folding) for word in (start, end)]
    avoided = read_words("words to avoid", avoid, lexicon.folding)
    if both := set(ends).intersection(avoided):
        raise InputError(f"{quoted(min(both))} is an end of the ladder, so it cannot be avoided")
    first, last = map(lexicon.find, ends)
    causes = [f"{quoted(word)} is not listed" for word in ends if lexicon.find(word) is None]
    if len(ends[0]) != len(ends[1]) and not add_drop:
        lengths = f"{len(ends[0])} and {len(ends[1])}"
        causes.insert(
            0, f"the words have unequal lengths, {lengths}; allow adding and dropping letters"
        )
    if causes or first is None or last is None:
        return Results((), limit=limit, notes=[*lexicon.notes, *causes])
    budget = search_budget(time_limit, budget, ranked=limit is not None)
    barred = {number for number in map(lexicon.find, avoided) if number is not None}

    def found() -> Iterator[Ladder]:
        neighbours = Neighbours(lexicon.index, add_drop, budget)
        routes = _routes(_layers(neighbours, first, last, barred), neighbours, lexicon)
        for path in (_every_path if limit is None else _cheapest_paths)(routes, first):
            budget.check()
            words = tuple(lexicon.index.fields(number)[0] for number in path)
            yield Ladder(" ".join(words), words)

    results = Results(found(), limit=limit, notes=lexicon.notes)
    if not results and not results.stopped:
        results.notes.append(f"no path of listed words joins {quoted(start)} to {quoted(end)}")
    return results


def _layers(neighbours: Neighbours, first: int, last: int, barred: set[int]) -> list[set[int]]:
    """The words that can be each rung of a shortest ladder, by searching from both ends."""
    sides = [[{first}], [{last}]]
    seen = [barred | {first}, barred | {last}]
    while not (middle := sides[0][-1] & sides[1][-1]):
        side = len(sides[1][-1]) < len(sides[0][-1])
        further = neighbours.around(sides[side][-1]) - seen[side]
        if not further:
            return []
        sides[side].append(further)
        seen[side] |= further
    for layers in sides:
        layers[-1] = middle
        for at in reversed(range(len(layers) - 1)):
            layers[at] &= neighbours.around(layers[at + 1])
    return sides[0] + sides[1][-2::-1]


def _routes(layers: list[set[int]], neighbours: Neighbours, dictionary: Dictionary) -> Routes:
    routes: Routes = {}
    later: set[int] = set()
    for layer in reversed(layers):
        for word in layer:
            onward = sorted(
                later.intersection(neighbours.of(word)), key=lambda w: (routes[w][0], w)
            )
            own = 2 ** (-familiarity(dictionary.entry(word)) / _DOUBLING)
            routes[word] = own + (routes[onward[0]][0] if onward else 0), onward
        later = layer
    return routes


def _cheapest_paths(routes: Routes, first: int) -> Iterator[tuple[int, ...]]:
    """Each path is ranked by how much more than the best it must cost; the longest breaks a tie."""
    waiting: list[tuple[float, int, tuple[int, ...]]] = [(0.0, 0, (first,))] if routes else []
    while waiting:
        excess, _, path = heapq.heappop(waiting)
        onward = routes[path[-1]][1]
        if not onward:
            yield path
        for word in onward:
            more = routes[word][0] - routes[onward[0]][0]
            heapq.heappush(waiting, (excess + more, -len(path), (*path, word)))


def _every_path(routes: Routes, first: int) -> Iterator[tuple[int, ...]]:
    waiting: list[tuple[int, ...]] = [(first,)] if routes else []
    while waiting:
        path = waiting.pop()
        onward = routes[path[-1]][1]
        if not onward:
            yield path
        waiting += [(*path, word) for word in reversed(onward)]
