"""Offers the kernel all the letters that a span can make without a neighbour's."""

from collections.abc import Callable, Iterator

from unpuzzle.core.budget import Budget
from unpuzzle.puzzles.cryptic._lore import Phrase
from unpuzzle.puzzles.cryptic._offers import Offers
from unpuzzle.puzzles.cryptic.anagrams import anagrams
from unpuzzle.puzzles.cryptic.reading import BETWEEN, TRIMS, Node
from unpuzzle.puzzles.cryptic.selections import hidden_words, selections
from unpuzzle.puzzles.cryptic.sound_plays import sound_plays
from unpuzzle.puzzles.cryptic.sources import Nodes, Sources

# In the order of those in _offers.pyx.
EDITS = ("as given", "example", *TRIMS, "replace", "homophone")
_AS_GIVEN, _KEEP, _REPLACE = (EDITS.index(each) for each in ("as given", "example", "replace"))
_TRIMMED: dict[str, Callable[[str], str]] = {
    "behead": lambda word: word[1:],
    "curtail": lambda word: word[:-1],
    "peel": lambda word: word[1:-1],
    "core": lambda word: word[: (len(word) - 1) // 2] + word[len(word) // 2 + 1 :],
}
_SCRAPS_FOR_A_SPAN = 4
_LONGEST_SCRAP = 4
_LESS = "less"


class Leaves:
    """`nodes` has the node that each offer's tag names. Its first part may be an open piece."""

    def __init__(
        self, sources: Sources, length: int, within: str, floor: float, budget: Budget
    ) -> None:
        self._sources, self._weights = sources, sources.weights
        lore, tokens = sources.model.lore, len(sources.clue)
        self.offers = Offers(lore, tokens, length, within, sources.weights, floor)
        self.nodes: list[Node] = []

        wholes = Nodes(sources.open_pieces + sources.literals)
        for node in wholes.all:
            self._offer_edit(node, node, _KEEP)
        for edit, device in enumerate(EDITS):
            for signal, node in sources.beside(device, wholes):
                self._offer_edit(sources.made(device, "", signal, node), node, edit)
        budget.check()
        picked = [*selections(sources, length), *self._initials()]
        for node in (*picked, *hidden_words(sources, length), *sound_plays(sources, length)):
            self.offers.add_letters(node.letters, _AS_GIVEN, "", "", *self._tagged(node))

        scraps = self._scraps(picked)
        removals = self._removals(scraps)
        for change, old, new in self._changes(scraps, removals):
            budget.check()
            for node, link in (
                sources.linked(change, wholes) if sources.may_be_in_answer(new) else ()
            ):
                if old in node.letters or not node.letters:
                    usage = (("change_first", change.first < node.first),)
                    made = sources.made("replace", "", node, change, *link, usage=usage)
                    self._offer_edit(made, node, _REPLACE, old, new)

        extras = [node for node in scraps.all if node.device != "literal"] + self._trimmed()
        extras = [node for node in extras if sources.may_be_in_answer(node.letters)]
        self.anagrams = []
        for node in anagrams(sources, length, Nodes(extras), removals):
            budget.check()
            self.anagrams.append(node)
            is_signalled = any(mark.role == "anagram" for mark in node.marks)
            self.offers.add_anagram(node.letters, not is_signalled, *self._tagged(node))

    def _tagged(self, node: Node) -> tuple[int, int, float, int]:
        self.nodes.append(node)
        return node.first, node.end, node.cost, len(self.nodes) - 1

    def _offer_edit(
        self, made: Node, source: Node, edit: int, old: str = "", new: str = ""
    ) -> None:
        if source.letters:
            self.offers.add_letters(source.letters, edit, old, new, *self._tagged(made))
        else:
            phrase = self._sources.phrases[source.first, source.end]
            self.offers.add_pieces(phrase, edit, old, new, *self._tagged(made))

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
            sources.made(device, trim(run.letters), signal, run)
            for device, trim in _TRIMMED.items()
            for signal, run in sources.beside(device, words)
            if signal.cost < self._weights["dearest_scrap"] and len(run.letters) > 3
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
        """Each with the letters that it takes out, and those that it puts in."""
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
