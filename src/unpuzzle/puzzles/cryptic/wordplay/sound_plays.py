"""Two neighbouring pieces that are said as one word, or that exchange their first sounds."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from unpuzzle.language.sounds import sounds_of, spelled_as
from unpuzzle.lexicon.folding import letters_of
from unpuzzle.puzzles.cryptic.grammar.reading import Node
from unpuzzle.puzzles.cryptic.grammar.roles import LEADING, TRAILING
from unpuzzle.puzzles.cryptic.wordplay.sources import Nodes, Sources

_Play = Callable[[list[Node], list[Node], int], Iterator[tuple[Node, Node, str]]]

# How many terms are tried for each piece.
_TRIED = {"spoonerism": 30, "homophone": 12}
_DEAREST_INDICATOR = 3
_SPELLINGS_TRIED = 3
_ONSET = re.compile(r"(?:[^AEIOU ]\S* )*")


def sound_plays(sources: Sources, length: int) -> Iterator[Node]:
    yield from _paired(sources, length, "spoonerism", _swaps)
    yield from _paired(sources, length, "homophone", _run_together)


def _paired(sources: Sources, length: int, device: str, play: _Play) -> Iterator[Node]:
    signals = (sources.roles.signals.get((device, place), ()) for place in (LEADING, TRAILING))
    if not any(signal.cost < _DEAREST_INDICATOR for some in signals for signal in some):
        return
    wholes = sources.open_pieces + sources.literals
    halves = Nodes(each for each in wholes if each.end - each.first < 3)
    pairs = Nodes(
        sources.made(device, "", one, other, *link)
        for one in halves.all
        for other, link in sources.linked(one, halves)
        if other.first > one.first
    )

    @cache
    def closed(half: Node) -> list[Node]:
        return [half] if half.letters else sources.likeliest(half, _TRIED[device], 9, length + 1)

    for signal, pair in sources.beside(device, pairs):
        if signal.cost >= _DEAREST_INDICATOR:
            continue
        marks, usage = signal.marks + pair.marks, (("sounds_paired", 1),)
        span = min(signal.first, pair.first), max(signal.end, pair.end)
        own = signal.cost + pair.cost + sources.cost(usage) - sum(each.cost for each in pair.parts)
        for one, other, letters in play(closed(pair.parts[0]), closed(pair.parts[1]), length):
            cost = own + one.cost + other.cost
            yield Node(*span, cost, device, letters, marks, (one, other), usage)


def _run_together(
    ones: list[Node], others: list[Node], length: int
) -> Iterator[tuple[Node, Node, str]]:
    ends = [(other, "".join(sound)) for other in others for sound in _split_sounds(other.letters)]
    for one in ones:
        for onset, rest in _split_sounds(one.letters):
            for other, end in ends:
                for letters in _spellings(f"{onset}{rest} {end}"):
                    if len(letters) == length and letters != one.letters + other.letters:
                        yield one, other, letters


def _swaps(ones: list[Node], others: list[Node], length: int) -> Iterator[tuple[Node, Node, str]]:
    by_onset = defaultdict(list)
    for other in others:
        for onset, rest in _split_sounds(other.letters):
            by_onset[onset].append((other, rest))
    for one in ones:
        for onset, rest in _split_sounds(one.letters):
            for its_onset, alike in by_onset.items():
                for start in _spellings(its_onset + rest) if onset != its_onset else ():
                    for other, its_rest in alike:
                        for finish in _spellings(onset + its_rest):
                            if len(start + finish) == length:
                                yield one, other, start + finish


@lru_cache(maxsize=4096)
def _split_sounds(word: str) -> list[tuple[str, str]]:
    """Each way to say it, as the consonants that it starts with and the rest."""
    found = ((sound, _ONSET.match(sound)) for sound in sounds_of(word))
    return [(onset[0], sound[onset.end() :]) for sound, onset in found if onset]


@lru_cache(maxsize=16384)
def _spellings(sound: str) -> list[str]:
    return [letters_of(word) for word in spelled_as([sound])[:_SPELLINGS_TRIED]]
