"""Softmax regression of the right answer against its rivals, on a solver's own costs.

Nothing here knows how a cost is made. Each weight is nudged, the solver costs the same candidates
again, and the differences are the features. So the fit cannot drift from the product.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from unpuzzle.core.shipped import weights_path
from unpuzzle.language._ngrams import COSTS_PER_NAT

# Gives the costs of some candidates under the weights as they stand, the right one's first.
Contest = Callable[[], Sequence[float]]
Numbers = NDArray[np.float64]

_NEWTON_STEPS = 30
_STEPS_OF_DOUBT = 4


class Start(NamedTuple):
    """Where a weight's fit starts: a guess that owes nothing to any case.

    `step` is its nudge, and the prior's deviation is a few of those. If `value` is an int, then
    the weight is kept whole.
    """

    value: float
    step: float
    least: float = -np.inf


def starts(value: float, step: float, names: str, least: float = -np.inf) -> dict[str, Start]:
    return dict.fromkeys(names.split(), Start(value, step, least))


def improve(
    weights: dict[str, float],
    fitted: Mapping[str, Start],
    contests: Sequence[Contest],
    on_change: Callable[[], object] = lambda: None,
) -> None:
    """Move these weights to where they would be best, if costs went on as they do nearby."""

    def costs_with(**changes: float) -> list[Sequence[float]]:
        before = {name: weights[name] for name in changes}
        weights.update(changes)
        on_change()
        costs = [contest() for contest in contests]
        weights.update(before)
        return costs

    if not contests:
        print(f"no case bears on {', '.join(fitted)}")
        return
    now = costs_with()
    firsts = np.cumsum([0, *map(len, now[:-1])])
    costs = np.concatenate(now)
    nudged = (costs_with(**{name: weights[name] + each.step}) for name, each in fitted.items())
    slopes = np.column_stack([np.concatenate(each) - costs for each in nudged])
    drift = np.array([(weights[name] - each.value) / each.step for name, each in fitted.items()])
    moves = best_moves(costs / COSTS_PER_NAT, slopes / COSTS_PER_NAT, firsts, drift)
    for (name, start), move in zip(fitted.items(), moves, strict=True):
        value = max(weights[name] + float(move) * start.step, start.least)
        weights[name] = round(value) if isinstance(start.value, int) else float(f"{value:.3g}")
    on_change()
    won = np.mean([each[0] <= min(each) for each in costs_with()])
    print(
        f"{len(fitted)} weights from {next(iter(fitted))}: {won:.1%} of {len(now):,} contests won"
    )


def best_moves(
    nats: Numbers, slopes: Numbers, firsts: NDArray[np.int64], drift: Numbers
) -> Numbers:
    """In steps, by Newton's method. `firsts` has the row of each contest's right answer."""
    owner = np.repeat(np.arange(len(firsts)), np.diff([*firsts, len(nats)]))
    prior = _STEPS_OF_DOUBT**-2

    def judged(moves: Numbers) -> tuple[float, Numbers]:
        costs = nats + slopes @ moves
        costs -= np.minimum.reduceat(costs, firsts)[owner]
        totals = np.add.reduceat(np.exp(-costs), firsts)
        loss = np.sum(costs[firsts] + np.log(totals)) + prior * np.sum((drift + moves) ** 2) / 2
        return float(loss), np.exp(-costs) / totals[owner]

    moves = np.zeros(len(drift))
    for _ in range(_NEWTON_STEPS):
        loss, chances = judged(moves)
        apart = slopes - np.add.reduceat(chances[:, None] * slopes, firsts)[owner]
        gradient = apart[firsts].sum(axis=0) + prior * (drift + moves)
        curvature = apart.T @ (chances[:, None] * apart) + prior * np.eye(len(drift))
        step = np.linalg.solve(curvature, gradient)
        while judged(moves - step)[0] > loss + 1e-9:
            step /= 2
        moves = moves - step
    return moves


def save(solver: str, fitted: Mapping[str, float], folder: Path | None = None) -> None:
    """The file's comments and chosen weights stay, and a new weight follows the last fitted one.

    With a `folder`, the file is written there, and the shipped one is left alone.
    """
    path = Path(weights_path(solver))
    text = path.read_text("utf-8")
    for name, value in fitted.items():
        written = (
            str(value) if isinstance(value, int) else np.format_float_positional(value, trim="0")
        )
        line = f"{name:<21} {written:>7}"
        text, count = re.subn(rf"^{name} +\S+", line, text, flags=re.MULTILINE)
        if not count:
            before, heading, chosen = text.partition("\n# Chosen")
            text = f"{before}{line}\n{heading}{chosen}"
    ((folder or path.parent) / path.name).write_text(text, "utf-8")
