"""Devices that pick letters out of the clue's own words."""

from collections.abc import Iterator

from unpuzzle.puzzles.cryptic.reading import LEADING, SELECTIONS, TRAILING, Node, Signal
from unpuzzle.puzzles.cryptic.roles import joined
from unpuzzle.puzzles.cryptic.sources import Sources


def selected(device: str, words: list[str]) -> list[str]:
    """What a device may pick from some words."""
    letters = "".join(words)
    if device == "first":
        return ["".join([word[0] for word in words])]
    if device == "last":
        return ["".join([word[-1] for word in words])]
    if device == "alternate":
        return [letters[::2], letters[1::2]] if len(letters) > 2 else []
    if min(map(len, words)) < 2 + (device == "middle" or len(words) == 1):
        return []
    if device == "outer":
        each = "".join([word[0] + word[-1] for word in words])
        return [each, letters[0] + letters[-1]] if words[1:] else [each]
    each = "".join([_middle(word, 1) for word in words])
    return [each, _middle(letters, 1) if words[1:] else _middle(letters, 3)]


def _middle(word: str, least: int) -> str:
    cut = (len(word) - least) // 2
    return word[cut:-cut] if cut > 0 else ""


def selections(sources: Sources, length: int) -> Iterator[Node]:
    for device in SELECTIONS:
        for signal, fodder in sources.beside(device, sources.fodder):
            words = sources.clue.lettered_words(fodder.first, fodder.end)
            for rank, letters in enumerate(selected(device, words) if words else ()):
                if 0 < len(letters) <= length:
                    usage = (
                        ("selection_of_several", len(words) > 1),
                        ("selection_unusual", rank if device != "alternate" else 0),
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
