"""The ways to take one of each of several lists of options, cheapest first."""

import heapq
from collections.abc import Iterator

# Each option's cost and text, cheapest first.
Options = list[tuple[float, str]]


def cheapest_choices(options: list[Options]) -> Iterator[tuple[float, tuple[str, ...]]]:
    """A set follows from just one other, by a next choice at or after `moved`."""
    waiting = [(sum(each[0][0] for each in options), (0,) * len(options), 0)]
    while waiting:
        cost, choices, moved = heapq.heappop(waiting)
        yield cost, tuple(each[choice][1] for each, choice in zip(options, choices, strict=True))
        for at, choice in enumerate(choices[moved:], moved):
            if choice + 1 < len(options[at]):
                more = options[at][choice + 1][0] - options[at][choice][0]
                changed = (*choices[:at], choice + 1, *choices[at + 1 :])
                heapq.heappush(waiting, (cost + more, changed, at))
