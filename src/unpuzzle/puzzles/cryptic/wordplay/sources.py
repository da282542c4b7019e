"""The leaves of wordplay: spans that stand for a term, for themselves, or are fodder."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from unpuzzle.puzzles.cryptic.grammar.clue import POSSESSIVE, Clue
from unpuzzle.puzzles.cryptic.grammar.reading import Evidence, Mark, Node, Signal, Span, Usage
from unpuzzle.puzzles.cryptic.grammar.roles import IN_PIECE, LEADING, LONGEST_PHRASE, TRAILING
from unpuzzle.puzzles.cryptic.model._lore import Phrase
from unpuzzle.puzzles.cryptic.model.fitted import Effort, Model
from unpuzzle.puzzles.cryptic.wordplay._within import terms_in
from unpuzzle.puzzles.cryptic.wordplay.signals import Roles, joined

_LONGEST_LITERAL = 3


class Nodes:
    """Some nodes, by where they start and end."""

    def __init__(self, nodes: Iterable[Node]) -> None:
        self.all = list(nodes)
        self.starting: dict[int, list[Node]] = defaultdict(list)
        self.ending: dict[int, list[Node]] = defaultdict(list)
        for node in self.all:
            self.starting[node.first].append(node)
            self.ending[node.end].append(node)


class Sources:
    """A piece is *open* until a term is chosen for it. `within` is the answer, if that is known."""

    def __init__(self, clue: Clue, model: Model, roles: Roles, within: str, effort: Effort) -> None:
        self.clue, self.model, self.roles, self.weights = clue, model, roles, model.weights
        self._within = within
        self.phrases: dict[Span, Phrase] = {}
        self._novelty: dict[Span, Signal] = {}
        self.open_pieces: list[Node] = []
        self._in_answer = terms_in(model.lore, within) if within else None
        for first, end in sorted(clue.spans(LONGEST_PHRASE), key=lambda span: span[1] - span[0]):
            if clue.keys[first] != POSSESSIVE or end == first + 1:
                self._add_phrase(first, end, effort)
        self.literals = list(self._runs("literal", _LONGEST_LITERAL))
        self.fodder = Nodes(self._runs("fodder", len(clue)))

    def _add_phrase(self, first: int, end: int, effort: Effort) -> None:
        novelty = self._novelty[first, end] = self.roles.phrase(first, end, "novel", IN_PIECE)
        phrase = Phrase(self.model.lore, self.clue.key(first, end), novelty.cost)
        self.phrases[first, end] = phrase
        pauses = self.clue.pauses(first, end)
        dearest = effort.dearest_guesser - self.weights["word"] * (end - first)
        if not pauses and novelty.cost < dearest:
            words = [at for at in range(first, end) if len(self.clue.keys[at]) > 2]
            heads = [self.phrases[at, at + 1] for at in words if end > first + 1]
            phrase.guess(effort.least_cosine, self._in_answer, tuple(heads))
        elif not phrase.listed:
            return
        usage: Usage = (("piece_pause", pauses),) if pauses else ()
        if self.clue.keys[end - 1] == POSSESSIVE:
            usage += (("piece_possessive", 1),)
        self.open_pieces.append(Node(first, end, self.cost(usage), "piece", "", usage=usage))

    def _runs(self, role: str, longest: int) -> Iterator[Node]:
        clue = self.clue
        words = [self.roles.word(at, at + 1, role) for at in range(len(clue))]
        for first in range(len(clue)):
            run, letters = None, ""
            for end in range(first + 1, min(first + longest, len(clue)) + 1):
                if not clue.tokens[end - 1].letters:
                    break
                run = joined((run, words[end - 1])) if run else words[first]
                letters += clue.tokens[end - 1].letters
                yield Node(first, end, run.cost, role, letters, run.marks)

    def may_be_in_answer(self, letters: str) -> bool:
        within = self._within
        return not within or all(letters.count(each) <= within.count(each) for each in letters)

    def cost(self, usage: Usage) -> float:
        return sum([self.weights[name] * amount for name, amount in usage])

    def closed(self, piece: Node, term: int) -> Node:
        """The open piece, standing for a term."""
        span = piece.first, piece.end
        evidence = Evidence(*self.phrases[span].evidence(term))
        usage: Usage
        if evidence.counted is None:
            marks = self._novelty[span].marks
            usage = (
                ("piece_rarity", evidence.rarity),
                ("piece_cosine", evidence.cosine),
                ("piece_akin", evidence.akin),
                ("piece_means", evidence.means),
                ("piece_letter", len(self.model.lore.terms.word(term))),
            )
        else:
            marks = ()
            usage = (
                ("counted", 1),
                ("counted_surprise", evidence.counted),
                ("counted_cosine", evidence.cosine),
            )
        letters, cost = self.model.letters_of(term), piece.cost + evidence.cost
        return Node(*span, cost, "piece", letters, marks, (), piece.usage + usage, term, evidence)

    def likeliest(self, piece: Node, count: int, dearest: float, longest: int) -> list[Node]:
        found = self.phrases[piece.first, piece.end].pieces(dearest, longest)
        terms = list(dict.fromkeys(term for _, term in found))
        return [self.closed(piece, term) for term in terms[:count]]

    def made(self, device: str, letters: str, *others: Node | Signal, usage: Usage = ()) -> Node:
        """A node of some neighbouring parts and signals."""
        first, end, cost = len(self.clue), 0, self.cost(usage) if usage else 0.0
        marks: list[Mark] = []
        parts = []
        for other in others:
            first, end, cost = min(first, other.first), max(end, other.end), cost + other.cost
            if isinstance(other, Node):
                parts.append(other)
            else:
                marks += other.marks
        return Node(first, end, cost, device, letters, tuple(marks), tuple(parts), usage)

    def beside(self, role: str, nodes: Nodes) -> Iterator[tuple[Signal, Node]]:
        """Each of the nodes, with each indicator of this role that may be working on it."""
        for signal in self.roles.reaching(role, LEADING, back=False, on=True):
            for node in nodes.starting[signal.end]:
                yield signal, node
        for signal in self.roles.reaching(role, TRAILING, back=True, on=False):
            for node in nodes.ending[signal.first]:
                yield signal, node

    def linked(self, node: Node, others: Nodes) -> Iterator[tuple[Node, tuple[Signal, ...]]]:
        """Each of the others that is beside the node, with any link words between them."""
        yield from ((each, ()) for each in others.ending[node.first] + others.starting[node.end])
        for link in self.roles.near_links:
            if link.end == node.first:
                yield from ((other, (link,)) for other in others.ending[link.first])
            elif link.first == node.end:
                yield from ((other, (link,)) for other in others.starting[link.end])
