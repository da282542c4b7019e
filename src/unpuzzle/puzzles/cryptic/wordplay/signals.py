"""What each span of a clue may be doing there, other than standing for letters."""

from collections import defaultdict
from collections.abc import Iterable

from unpuzzle.puzzles.cryptic.grammar.clue import Clue
from unpuzzle.puzzles.cryptic.grammar.reading import Mark, Signal, Span
from unpuzzle.puzzles.cryptic.grammar.roles import BETWEEN, LINKS, LONGEST_PHRASE
from unpuzzle.puzzles.cryptic.model.fitted import Model

_MOST_LINK_WORDS = 4
_OF_ANY_WORD = ("link", "leads_to", "comes_from")


class Roles:
    """`signals` has the indicators, by role and place. `runs` has the link words, by role."""

    def __init__(self, clue: Clue, model: Model, direction: str | None, dearest: float) -> None:
        self._clue, self._model = clue, model
        self._rows = {
            span: model.roles_of(clue.key(*span), span[1] - span[0] == 1)
            for span in clue.spans(LONGEST_PHRASE)
        }
        self._words: dict[tuple[int, int, str], Signal] = {}
        self.runs = {role: self._runs(role, dearest) for role in LINKS}
        self.signals: dict[tuple[str, str], list[Signal]] = defaultdict(list)
        weights = model.weights
        for (first, end), row in self._rows.items():
            for role, place, surprise, cost in row.indicators:
                if cost > dearest and role != "anagram":
                    continue
                if role == "rising" and direction == "across":
                    cost += weights["rising_across"]
                mark = Mark(first, end, role, place, surprise)
                self.signals[role, place].append(Signal(first, end, cost, (mark,)))
        links = self.runs["link"].values()
        self.near_links = [run for run in links if run.cost < weights["near_link"]]
        self._links_from = _by(self.near_links, "first")
        self._links_to = _by(self.near_links, "end")
        self._reaching: dict[tuple[str, str, bool, bool], list[Signal]] = {}

    def word(self, first: int, end: int, role: str) -> Signal:
        """The span as a whole, in a role that has no place."""
        if known := self._words.get((first, end, role)):
            return known
        surprise = self._rows[first, end].words.get(role, self._model.weights["unseen_role"])
        weights = self._model.weights
        cost = weights[f"{role}_mark"] + weights[f"{role}_surprise"] * surprise
        signal = Signal(first, end, cost, (Mark(first, end, role, BETWEEN, surprise),))
        return self._words.setdefault((first, end, role), signal)

    def phrase(self, first: int, end: int, whole: str, parts: tuple[str, str, str]) -> Signal:
        """The span is costed as a whole, or else by its first, middle and last words."""
        if end - first == 1:
            return self.word(first, end, whole)
        opens, within, closes = parts
        best = joined(
            self.word(at, at + 1, opens if at == first else closes if at == end - 1 else within)
            for at in range(first, end)
        )
        if (first, end) in self._rows and whole in self._rows[first, end].words:
            return min(best, self.word(first, end, whole), key=cost_of)
        return best

    def _runs(self, role: str, dearest: float) -> dict[Span, Signal]:
        best: dict[Span, Signal] = {}
        for (first, end), row in sorted(self._rows.items(), key=lambda each: each[0][::-1]):
            is_known = role in row.words or (end == first + 1 and role in _OF_ANY_WORD)
            if is_known and (last := self.word(first, end, role)).cost <= dearest:
                earlier = range(max(end - _MOST_LINK_WORDS, 0), first)
                befores = filter(None, (best.get((start, first)) for start in earlier))
                for run in (last, *(joined((before, last)) for before in befores)):
                    old = best.get((run.first, end))
                    if run.cost <= (old.cost if old else 1.3 * dearest):
                        best[run.first, end] = run
        return best

    def reaching(self, role: str, place: str, *, back: bool, on: bool) -> list[Signal]:
        """The indicators, each also with the link words before it (`back`) or after it (`on`)."""
        found = self.signals.get((role, place), [])
        if not found or (role, place, back, on) in self._reaching:
            return found and self._reaching[role, place, back, on]
        if back:
            found = found + [joined((a, b)) for b in found for a in self._links_to[b.first]]
        if on:
            found = found + [joined((a, b)) for a in found for b in self._links_from[a.end]]
        return self._reaching.setdefault((role, place, back, on), cheapest(found))


def cost_of(signal: Signal) -> float:
    return signal.cost


def joined(signals: Iterable[Signal]) -> Signal:
    one, *others = signals
    first, end, cost, marks = one
    for other in others:
        end, cost, marks = other.end, cost + other.cost, marks + other.marks
    return Signal(first, end, cost, marks)


def cheapest(signals: Iterable[Signal]) -> list[Signal]:
    """Each span keeps only its cheapest."""
    best: dict[Span, Signal] = {}
    for signal in signals:
        old = best.get(signal[:2])
        if old is None or signal.cost < old.cost:
            best[signal[:2]] = signal
    return list(best.values())


def _by(signals: list[Signal], edge: str) -> dict[int, list[Signal]]:
    found = defaultdict(list)
    for signal in signals:
        found[getattr(signal, edge)].append(signal)
    return found
