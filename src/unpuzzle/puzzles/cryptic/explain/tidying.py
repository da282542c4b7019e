"""Small changes that bring the best reading nearer to how a solver would put it."""

from unpuzzle.puzzles.cryptic.answers.candidates import Candidate
from unpuzzle.puzzles.cryptic.explain import doubts
from unpuzzle.puzzles.cryptic.grammar.clue import POSSESSIVE
from unpuzzle.puzzles.cryptic.grammar.reading import PARTIAL, Mark, Node, Reading
from unpuzzle.puzzles.cryptic.grammar.roles import BETWEEN
from unpuzzle.puzzles.cryptic.parse.parser import Parser

# These may be counted as putting one part before another, but a solver calls them links.
_PLAIN_JOINS = ("and", "with", "by", "to", "has", POSSESSIVE)


def tidied(reading: Reading, parser: Parser, candidate: Candidate) -> Reading:
    if reading.kind == PARTIAL:
        reading = _with_words_to_spare(_without_far_fetched(reading), parser, candidate)
    return reading._replace(trees=tuple(_with_links(tree, parser) for tree in reading.trees))


def _without_far_fetched(reading: Reading) -> Reading:
    """A partial reading gains from any scrap that fits, but only likely ones are worth showing."""
    kept = [
        (tree, mask)
        for tree, mask in zip(reading.trees, reading.masks, strict=True)
        if doubts.is_likely(tree)
    ]
    return reading._replace(trees=tuple(t for t, _ in kept), masks=tuple(m for _, m in kept))


def _with_words_to_spare(reading: Reading, parser: Parser, candidate: Candidate) -> Reading:
    """Letters that are left over must come from some words, so the definition cannot have all."""
    first, end = reading.definitions[0][:2]
    within = [
        number
        for number, each in enumerate(parser.ends.all)
        if first <= each.first and each.end <= end and each.end - each.first < end - first
    ]
    has_letters = sum(reading.masks).bit_count() < len(candidate.letters)
    if not (within and has_letters) or sum(b - a for a, b in reading.spans) < len(parser.clue):
        return reading
    shorter = parser.ends.defining(candidate.shelf, candidate.place, within)
    return reading._replace(definitions=(max(shorter, key=lambda each: each.meaning),))


def _with_links(tree: Node, parser: Parser) -> Node:
    """Plain joins become links, and an infinitive's "to" goes with its verb."""
    clue, model = parser.clue, parser.model
    verbs = {
        node.first
        for node in tree.nodes()
        if node.device == "piece" and node.first > tree.first and clue.keys[node.first - 1] == "to"
        if model.is_verb(clue.keys[node.first]) and model.is_verb(node.letters)
    }
    taken: set[int] = set()

    def as_link(mark: Mark) -> Mark:
        is_plain = mark[2:4] == ("before", BETWEEN) and clue.key(*mark[:2]) in _PLAIN_JOINS
        return mark._replace(role="link") if is_plain else mark

    def changed(node: Node) -> Node:
        marks = []
        for mark in map(as_link, node.marks):
            if mark.role == "link" and mark.first + 1 == mark.end and mark.end in verbs:
                taken.add(mark.end)
            else:
                marks.append(mark)
        first = node.first - (node.device == "piece" and node.first in taken)
        return node._replace(first=first, marks=tuple(marks), parts=tuple(map(changed, node.parts)))

    return changed(tree)
