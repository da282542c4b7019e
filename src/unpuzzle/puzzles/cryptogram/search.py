"""Which searches are run, and when they stop: on a count of work, so that results repeat."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

from unpuzzle.language.prose import WEIGHTS
from unpuzzle.puzzles.cryptogram._judge import Judge
from unpuzzle.puzzles.cryptogram.ciphertext import Layout
from unpuzzle.puzzles.cryptogram.excerpt import Excerpt
from unpuzzle.puzzles.cryptogram.word_order import ORDERS, Order, steps_for

# About a second and a half.
MAX_WORK = 1_200_000_000

_NARROW = 300
_GOLDEN_SECTION = 0.381966

# Takes the beam's width, and how many of the keys found to judge.
Attempt = Callable[[int, int], None]


class Search:
    def __init__(self, judge: Judge, excerpt: Excerpt, layout: Layout, chance_cost: float) -> None:
        self.judge, self.excerpt, self.layout = judge, excerpt, layout
        self.chance_cost = chance_cost
        self.orders = list(ORDERS.values())
        self._given: set[int] = set()

    def allow(self, allowed: list[int]) -> None:
        self.judge.allow(allowed)
        self._given = {number for number, mask in enumerate(allowed) if mask.bit_count() == 1}

    def is_convincing(self, cost: float) -> bool:
        return bool(self.chance_cost - cost > WEIGHTS["convincing"] * len(self.excerpt.numbers))

    def run(self, work_limit: int = MAX_WORK) -> None:
        """Wider and wider searches, until the best key is believed."""
        best, unbettered = None, 0
        for attempt, width in self._attempts():
            self._propose(attempt, width)
            if not (leaders := self.judge.leaders()):
                return
            unbettered = unbettered + 1 if leaders[0] == best else 0
            if not unbettered and self.chance_cost - leaders[0][0] > 0:
                self._look_round()
            best = self.judge.leaders()[0]
            plausible = self.chance_cost - best[0] > WEIGHTS["plausible"]
            usual = WEIGHTS[f"{self.layout}_patience"]
            patience = int(self.is_convincing(best[0])) or usual * plausible
            if 0 < patience <= unbettered or self.judge.passage.work > work_limit:
                return

    def glance(self, width: int) -> None:
        """One narrow search."""
        self._propose(next(self._attempts())[0], width)

    def _attempts(self) -> Iterator[tuple[Attempt, int]]:
        if self.layout == "words":
            for width in (_NARROW, 6 * _NARROW):
                yield from ((self._by_words(order), width) for order in self.orders)
            return
        # Many narrow searches beat a wide one: somewhere, the text has a run of common words.
        size = len(self.excerpt.numbers)
        for turn in count():
            start = int(size * (turn * _GOLDEN_SECTION % 1))
            yield self._by_letters(start), _NARROW * max(1, turn // 2 - 1)
            if turn > size:
                return

    def _by_words(self, order: Order) -> Attempt:
        from unpuzzle.puzzles.cryptogram._word_search import MAX_WORDS, search_words

        steps = steps_for(self.excerpt, self._given, order, MAX_WORDS)
        return partial(search_words, self.judge, steps)

    def _by_letters(self, start: int) -> Attempt:
        from unpuzzle.puzzles.cryptogram._letter_search import search_letters

        return partial(search_letters, self.judge, start)

    def _propose(self, attempt: Attempt, width: int, near: bytes = b"") -> None:
        self.judge.lean(near, WEIGHTS["loyalty"], WEIGHTS["refund"])
        letters_judged = 8000 if self.layout == "words" else 2000 if near else 600
        attempt(width, max(3, min(width, letters_judged // len(self.excerpt.numbers))))
        for _, key in self.judge.leaders()[:1]:
            self.judge.improve(key)

    def _look_round(self) -> None:
        """Search near the best key, which finds what differs from it by a whole word or two."""
        near = self.judge.leaders()[0][1]
        self._propose(next(self._attempts())[0], _NARROW, near)
