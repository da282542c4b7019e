"""The bags of letters that a clue may be asking to have rearranged."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from unpuzzle.puzzles.cryptic.answers.proposers import Bag
from unpuzzle.puzzles.cryptic.grammar.reading import Node, Signal
from unpuzzle.puzzles.cryptic.grammar.roles import BETWEEN
from unpuzzle.puzzles.cryptic.wordplay.sources import Nodes, Sources

_SHORTEST = 3
_MOST_LINK_WORDS = 2


class _Side(NamedTuple):
    """The fodder on one side of a place, and the words that lead from there to it."""

    letters: str
    others: tuple[Node | Signal, ...]
    has_indicator: bool = False


def anagrams(sources: Sources, length: int, extras: Nodes, removals: list[Node]) -> Iterator[Node]:
    """Plain fodder may be any part of the answer. Fodder that has more to it is nearly all."""
    fits = sources.may_be_in_answer
    runs = [run for run in sources.fodder.all if _SHORTEST <= len(run.letters) <= length]
    bags = [_bag(sources, run.letters, length, run) for run in runs if fits(run.letters)]
    # Its indicator may be unknown, or out of reach.
    unsignalled = (("anagram_unsignalled", 1),)
    for bag in (bag for bag in bags if len(bag.letters) == length):
        yield bag._replace(cost=bag.cost + sources.cost(unsignalled), usage=bag.usage + unsignalled)
    befores, afters = _sides(sources)

    def around(first: int, end: int, letters: str, less: str, *middle: Node) -> Iterator[Node]:
        for before in befores[first]:
            wanted = length + len(less) - len(letters) - len(before.letters)
            for after in afters[end][wanted] + afters[end][wanted - 1] * (length > 6):
                if (before.has_indicator and after.has_indicator) or not (
                    (before.letters or after.letters)
                    if middle
                    else before.others[1:] and after.letters and not after.others[1:]
                ):
                    continue
                if (bag := _without(before.letters + letters + after.letters, less)) and fits(bag):
                    node = _bag(sources, bag, length, *before.others, *middle, *after.others)
                    if before.has_indicator or after.has_indicator:
                        yield node
                    else:
                        bags.append(node)

    for at in range(1, len(sources.clue)):
        yield from around(at, at, "", "")
    for extra in extras.all:
        yield from around(extra.first, extra.end, extra.letters, "", extra)
        for other in extras.starting[extra.end]:
            if extra.cost + other.cost < sources.weights["dearest_extras"]:
                letters = extra.letters + other.letters
                yield from around(extra.first, other.end, letters, "", extra, other)
    for removal in removals:
        yield from around(removal.first, removal.end, "", removal.letters, removal)
    # A word may be shortened first, and then rearranged.
    bags += [
        _bag(sources, extra.letters, length, extra)
        for extra in extras.all
        if extra.parts and _SHORTEST < len(extra.letters) <= length
    ]
    dearest = sources.weights["dearest_mixer"]
    for signal, bag in sources.beside("anagram", Nodes(bags)):
        if signal.cost < dearest or (len(bag.letters) == length and not bag.parts[1:]):
            first, end = min(signal.first, bag.first), max(signal.end, bag.end)
            yield Node(
                *(first, end, bag.cost + signal.cost, "anagram", bag.letters),
                *(bag.marks + signal.marks, bag.parts, bag.usage),
            )
    # "Broken pieces, without one": the removal comes after the indicator.
    for removal in removals:
        size = length + len(removal.letters)
        longer = Nodes(run for run in sources.fodder.all if len(run.letters) == size)
        for signal, run in sources.beside("anagram", longer) if longer.all else ():
            whole = sources.made("anagram", "", signal, run)
            if letters := _without(run.letters, removal.letters):
                for _, link in sources.linked(removal, Nodes([whole])):
                    yield _bag(sources, letters, length, signal, run, *link, removal)


def likely_bags(sources: Sources, offered: list[Node], length: int) -> list[Bag]:
    """The whole anagrams that are plain fodder, or that reach nearly to an end of the clue."""
    size, weights = len(sources.clue), sources.weights

    def cost(node: Node) -> float:
        stray = min(node.first, size - node.end, _MOST_LINK_WORDS)
        return node.cost + weights["word"] * (node.end - node.first - stray)

    def words_in(part: Node) -> list[str]:
        is_plain = part.device == "fodder"
        return sources.clue.key(part.first, part.end).split() if is_plain else [part.letters]

    bags: dict[str, Bag] = {}
    for node in sorted((each for each in offered if len(each.letters) == length), key=cost):
        is_near = min(node.first, size - node.end) <= _MOST_LINK_WORDS or not node.parts[1:]
        if is_near and cost(node) - weights["anagram_letter"] * length < weights["dearest_bag"]:
            fodder = tuple(word for part in node.parts for word in words_in(part))
            bags.setdefault("".join(sorted(node.letters)), Bag(node.letters, fodder))
    return list(bags.values())


def _sides(sources: Sources) -> tuple[dict[int, list[_Side]], dict[int, dict[int, list[_Side]]]]:
    """For each place, the sides that end there, and by their size those that start there."""
    edges = range(len(sources.clue) + 1)
    befores = {at: [_Side("", ())] for at in edges}
    afters = {at: defaultdict(list, {0: [_Side("", ())]}) for at in edges}
    for run in sources.fodder.all:
        befores[run.end].append(_Side(run.letters, (run,)))
        afters[run.first][len(run.letters)].append(_Side(run.letters, (run,)))
    mixers = sources.roles.reaching("anagram", BETWEEN, back=True, on=True)
    dearest = sources.weights["dearest_mixer"]
    for signals, mixes in ((sources.roles.near_links, False), (mixers, True)):
        for signal in signals:
            if signal.cost < dearest:
                for run in sources.fodder.ending[signal.first]:
                    befores[signal.end].append(_Side(run.letters, (run, signal), mixes))
                for run in sources.fodder.starting[signal.end]:
                    side = _Side(run.letters, (signal, run), mixes)
                    afters[signal.first][len(run.letters)].append(side)
    return befores, dict(afters)


def _bag(sources: Sources, letters: str, length: int, *others: Node | Signal) -> Node:
    usage = (
        ("anagram_letter", len(letters)),
        ("anagram_short", max(6 - len(letters), 0)),
        ("anagram_part", len(letters) < length),
        ("anagram_extra", sum([isinstance(n, Node) and n.device != "fodder" for n in others])),
    )
    return sources.made("anagram", letters, *others, usage=usage)


def _without(letters: str, less: str) -> str:
    """It is empty if some of those letters are not there to take."""
    for letter in less:
        if letter not in letters:
            return ""
        letters = letters.replace(letter, "", 1)
    return letters
