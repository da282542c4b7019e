"""Devices that pick letters out of the clue's own words."""

from collections.abc import Iterator

from unpuzzle.puzzles.cryptic.grammar.devices import SELECTIONS
from unpuzzle.puzzles.cryptic.grammar.reading import Node, Signal
from unpuzzle.puzzles.cryptic.grammar.roles import LEADING, TRAILING
from unpuzzle.puzzles.cryptic.wordplay.signals import joined
from unpuzzle.puzzles.cryptic.wordplay.sources import Sources


def selections(sources: Sources, length: int) -> Iterator[Node]:
    for device, selection in SELECTIONS.items():
        for signal, fodder in sources.beside(device, sources.fodder):
            words = sources.clue.lettered_words(fodder.first, fodder.end)
            for rank, letters in enumerate(selection.made_from(words) if words else ()):
                if 0 < len(letters) <= length:
                    usage = (
                        ("selection_of_several", len(words) > 1),
                        ("selection_unusual", rank * selection.has_favourite),
                    )
                    yield sources.made(device, letters, signal, fodder, usage=usage)


def hidden_words(sources: Sources, length: int) -> Iterator[Node]:
    """The answer begins in the first word of its fodder and ends in the last."""
    for signal, fodder in sources.beside("hidden", sources.fodder):
        yield from _hidden(sources, length, fodder, signal)
    # "Some returning ...": the reversal stands between the indicator and its fodder.
    roles = sources.roles
    for role in ("reversal", "rising"):
        for place, inward in ((LEADING, True), (TRAILING, False)):
            for turn in roles.reaching(role, place, back=not inward, on=inward):
                for signal in roles.reaching("hidden", place, back=not inward, on=inward):
                    if inward and signal.end == turn.first:
                        both, runs = joined((signal, turn)), sources.fodder.starting[turn.end]
                    elif not inward and turn.end == signal.first:
                        both, runs = joined((turn, signal)), sources.fodder.ending[turn.first]
                    else:
                        continue
                    for fodder in runs:
                        for node in _hidden(sources, length, fodder, both):
                            yield node._replace(device="hidden_back", letters=node.letters[::-1])


def _hidden(sources: Sources, length: int, fodder: Node, signal: Signal) -> Iterator[Node]:
    spare = len(fodder.letters) - length
    if spare > 0 and (words := sources.clue.lettered_words(fodder.first, fodder.end)):
        for start in range(max(spare - len(words[-1]) + 1, 0), min(spare + 1, len(words[0]))):
            usage = (("hidden_at_edge", start in (0, spare)), ("hidden_in_one", len(words) == 1))
            letters = fodder.letters[start : start + length]
            yield sources.made("hidden", letters, signal, fodder, usage=usage)
