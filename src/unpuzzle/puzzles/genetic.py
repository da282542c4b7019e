"""A genetic algorithm over the arrangements of some letters."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

POPULATION = 30

_TOURNAMENT = 3
_CROSSOVER_RATE = 0.2
# A population that has not improved in this many generations has settled on a non-word.
_PATIENCE = 80
_RETRIES = 3
_MOST_REMEMBERED = 500_000


class Generation(NamedTuple):
    number: int
    evaluations: int  # of fitness, so far
    born: list[bytes]  # the arrangements that are new in it
    ranked: list[tuple[float, bytes]]  # the population, fittest first
    seen: int  # different arrangements, so far


def crossover(mother: bytes, father: bytes, random: Random) -> bytes:
    """A stretch of one parent in its place, and the other letters in the other parent's order."""
    start, end = sorted(random.sample(range(len(mother) + 1), 2))
    others = bytearray(father)
    for letter in mother[start:end]:
        others.remove(letter)
    return bytes(others[:start] + mother[start:end] + others[start:])


def mutation(parent: bytes, random: Random) -> bytes:
    """Swaps two stretches, which keeps whole the syllables within and between them."""
    if len(parent) < 2:
        return parent
    if random.random() < 0.3:
        b, d = (at + 1 for at in sorted(random.sample(range(len(parent)), 2)))
        a, c = b - 1, d - 1
    else:
        a, b, d = sorted(random.sample(range(len(parent) + 1), 3))
        c = b if random.random() < 0.7 else random.randrange(b, d)
    return parent[:a] + parent[c:d] + parent[b:c] + parent[a:b] + parent[d:]


def generations(
    letters: bytes, fitness: Callable[[bytes], float], random: Random
) -> Iterator[Generation]:
    """Without end. No arrangement is judged twice, which keeps the population varied."""
    seen: set[bytes] = set()
    ranked: list[tuple[float, bytes]] = []
    number = evaluations = stale = 0

    def parent() -> bytes:
        return ranked[min(random.choices(range(len(ranked)), k=_TOURNAMENT))][1]

    def child() -> bytes:
        if not ranked:
            return bytes(random.sample(letters, len(letters)))
        if random.random() < _CROSSOVER_RATE:
            own = crossover(parent(), parent(), random)
        else:
            own = parent()
        for _ in range(_RETRIES):
            if own in seen:
                own = mutation(own, random)
        return own

    while True:
        number += 1
        if len(seen) > _MOST_REMEMBERED:
            seen.clear()
        born = []
        for _ in range(POPULATION):
            if (own := child()) not in seen:
                seen.add(own)
                born.append(own)
        evaluations += len(born)
        best = ranked[:1]
        ranked = sorted(ranked + [(fitness(own), own) for own in born], reverse=True)[:POPULATION]
        yield Generation(number, evaluations, born, ranked, len(seen))
        stale = stale + 1 if ranked[:1] == best else 0
        if stale == _PATIENCE:
            ranked, stale = [], 0
