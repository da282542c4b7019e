"""Offers the kernel all the letters that a span can make without a neighbour's."""

from collections.abc import Iterator
from functools import partial

from unpuzzle.core.budget import Budget
from unpuzzle.puzzles.cryptic.answers.proposers import Bag
from unpuzzle.puzzles.cryptic.grammar.devices import EDITS, Edit, IfTwins
from unpuzzle.puzzles.cryptic.grammar.reading import Node
from unpuzzle.puzzles.cryptic.grammar.roles import BETWEEN
from unpuzzle.puzzles.cryptic.model._lore import Phrase
from unpuzzle.puzzles.cryptic.wordplay._offers import (
    AsPart,
    AsSound,
    Change,
    Offers,
    Rearrangement,
    Replacement,
)
from unpuzzle.puzzles.cryptic.wordplay.anagrams import anagrams, likely_bags
from unpuzzle.puzzles.cryptic.wordplay.selections import hidden_words, selections
from unpuzzle.puzzles.cryptic.wordplay.sound_plays import sound_plays
from unpuzzle.puzzles.cryptic.wordplay.sources import Nodes, Sources

_SCRAPS_FOR_A_SPAN = 4
_LONGEST_SCRAP = 4
_SHORTEST_TRIMMED = 4
_LESS = "less"


def _plan(edit: Edit, size: int) -> Iterator[list[int]]:
    """The edit is run on a word whose letters are their own places, to see where each one goes."""
    for made in edit.made_from("".join(map(chr, range(size)))) if size >= edit.shortest else ():
        yield [*map(ord, "".join(made) if isinstance(made, IfTwins) else f"\0\0{made}")]


_AS_GIVEN, _AS_PART = Change(), AsPart()
# What each device does to the one word that its indicator stands beside.
CHANGES: dict[str, Change] = {
    "example": _AS_PART,
    **{device: Rearrangement(partial(_plan, edit)) for device, edit in EDITS.items()},
    "homophone": AsSound(),
}


class Leaves:
    """`nodes` has the node that each offer's tag names. Its first part may be an open piece."""

    def __init__(
        self, sources: Sources, length: int, within: str, floor: float, budget: Budget
    ) -> None:
        self._sources, self._weights, self._length = sources, sources.weights, length
        lore, tokens = sources.model.lore, len(sources.clue)
        self.offers = Offers(lore, tokens, length, within, sources.weights, floor)
        self.nodes: list[Node] = []

        wholes = Nodes(sources.open_pieces + sources.literals)
        for node in wholes.all:
            self._offer(node, node, _AS_PART)
        for device, change in CHANGES.items():
            for signal, node in sources.beside(device, wholes):
                self._offer(sources.made(device, "", signal, node), node, change)
        budget.check()
        picked = [*selections(sources, length), *self._initials()]
        for node in (*picked, *hidden_words(sources, length), *sound_plays(sources, length)):
            self.offers.add_letters(node.letters, _AS_GIVEN, *self._tagged(node))

        scraps = self._scraps(picked)
        removals = self._removals(scraps)
        for swap, old, new in self._changes(scraps, removals):
            budget.check()
            replacement = Replacement(old, new)
            for node, link in sources.linked(swap, wholes) if sources.may_be_in_answer(new) else ():
                if old in node.letters or not node.letters:
                    usage = (("change_first", swap.first < node.first),)
                    made = sources.made("replace", "", node, swap, *link, usage=usage)
                    self._offer(made, node, replacement)

        extras = [node for node in scraps.all if node.device != "literal"] + self._trimmed()
        extras = [node for node in extras if sources.may_be_in_answer(node.letters)]
        self._anagrams = []
        for node in anagrams(sources, length, Nodes(extras), removals):
            budget.check()
            self._anagrams.append(node)
            is_signalled = any(mark.role == "anagram" for mark in node.marks)
            self.offers.add_anagram(node.letters, not is_signalled, *self._tagged(node))

    def likely_bags(self) -> list[Bag]:
        return likely_bags(self._sources, self._anagrams, self._length)

    def _tagged(self, node: Node) -> tuple[int, int, float, int]:
        self.nodes.append(node)
        return node.first, node.end, node.cost, len(self.nodes) - 1

    def _offer(self, made: Node, source: Node, change: Change) -> None:
        if source.letters:
            self.offers.add_letters(source.letters, change, *self._tagged(made))
        else:
            phrase = self._sources.phrases[source.first, source.end]
            self.offers.add_pieces(phrase, change, *self._tagged(made))

    def _initials(self) -> Iterator[Node]:
        """Setters abbreviate more words than have been counted."""
        cost, usage = self._weights["initial"], (("initial", 1),)
        for at, token in enumerate(self._sources.clue.tokens):
            if len(token.letters) > 2:
                letter = token.letters[0]
                term = self._sources.model.lore.terms.find(letter) or 0
                yield Node(at, at + 1, cost, "initial", letter, usage=usage, term=term)

    def _scraps(self, picked: list[Node]) -> Nodes:
        """Likely ways to make a few letters, for other devices to add or take away."""
        sources, dearest = self._sources, self._weights["dearest_scrap"]
        found = [
            node
            for node in picked + sources.literals
            if len(node.letters) <= _LONGEST_SCRAP
            and node.cost < dearest + 2 * (node.end - node.first - 1)
        ]
        for piece in sources.open_pieces:
            found += sources.likeliest(piece, _SCRAPS_FOR_A_SPAN, dearest, _LONGEST_SCRAP)
        return Nodes(node for node in found if node.letters.isalpha())

    def _trimmed(self) -> list[Node]:
        sources = self._sources
        words = Nodes(run for run in sources.fodder.all if run.end - run.first <= 2)
        return [
            sources.made(device, letters, signal, run)
            for device, edit in EDITS.items()
            if edit.gives_fodder
            for signal, run in sources.beside(device, words)
            if signal.cost < self._weights["dearest_scrap"]
            if len(run.letters) >= max(edit.shortest, _SHORTEST_TRIMMED)
            for letters in edit.made_from(run.letters)[:1]
            if isinstance(letters, str)
        ]

    def _removals(self, scraps: Nodes) -> list[Node]:
        sources = self._sources
        found = [
            sources.made("removal", scrap.letters, signal, scrap)
            for signal, scrap in sources.beside("removal", scraps)
            if signal.cost + scrap.cost < self._weights["dearest_change"]
        ]
        # "Timeless" is without T.
        for at, key in enumerate(sources.clue.keys):
            if key.endswith(_LESS) and (stem := key.removesuffix(_LESS)):
                phrase = Phrase(sources.model.lore, stem, self._weights["dearest_scrap"])
                for rank, (_, term) in enumerate(
                    phrase.pieces(self._weights["dearest_scrap"], 2)[:_SCRAPS_FOR_A_SPAN]
                ):
                    usage = (("lacking", 1 + rank / 2),)
                    letters = sources.model.letters_of(term)
                    found.append(
                        Node(at, at + 1, sources.cost(usage), "lacking", letters, (), (), usage)
                    )
        return found

    def _changes(self, scraps: Nodes, removals: list[Node]) -> Iterator[tuple[Node, str, str]]:
        """Each comes with the letters that it takes out, and those that it puts in."""
        sources, dearest = self._sources, self._weights["dearest_change"]
        yield from ((removal, removal.letters, "") for removal in removals)
        for role in ("replacing", "becoming"):
            for signal in sources.roles.reaching(role, BETWEEN, back=True, on=True):
                for one in scraps.ending[signal.first]:
                    for other in scraps.starting[signal.end]:
                        if signal.cost + one.cost + other.cost < dearest + 2 and (
                            one.letters != other.letters
                        ):
                            old, new = (other, one) if role == "replacing" else (one, other)
                            change = sources.made("exchange", "", old, new, signal)
                            yield change, old.letters, new.letters
