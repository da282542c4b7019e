"""Phrases that no dictionary lists, but that a likely anagram makes."""

from collections.abc import Iterator
from itertools import islice

from unpuzzle.core.budget import Budget
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.puzzles.cryptic.parser import Parser
from unpuzzle.puzzles.cryptic.reading import Node
from unpuzzle.puzzles.enumeration import Enumeration

# For each bag of letters, the likeliest first. A unit is about three nanoseconds.
_WORK = (20_000_000, 3_000_000, 3_000_000)
_PHRASES_FOR_A_BAG = 12
_MOST_LINK_WORDS = 2


def unlisted_phrases(
    parser: Parser, enumeration: Enumeration, known: str, dictionary: Dictionary, budget: Budget
) -> Iterator[tuple[str, str, float]]:
    """Each as it is shown and folded, with its cost as an anagram in nats."""
    from unpuzzle.language._ngrams import COSTS_PER_NAT
    from unpuzzle.puzzles.anagram.query import Query, letters_left
    from unpuzzle.puzzles.anagram.ranking import Ranking
    from unpuzzle.puzzles.anagram.weights import answer_cost

    bags = [
        bag
        for bag in _likely_bags(parser, enumeration.letters)
        if not dictionary.alphabet.missing(bag.letters)
        and letters_left(bag.letters, known.replace("?", "")) is not None
    ]
    for bag, work in zip(bags, _WORK, strict=False):
        fodder = tuple(key for part in bag.parts for key in _fodder(parser, part))
        query = Query(bag.letters, fodder, enumeration, enumeration.words, pattern=known)
        found = Ranking(query, dictionary, budget).first_batch(work)
        for cost, text, words, _ in islice(found, _PHRASES_FOR_A_BAG):
            cost = answer_cost(cost, False, len(words), enumeration.letters)
            yield text, " ".join(words), cost / COSTS_PER_NAT


def _fodder(parser: Parser, part: Node) -> list[str]:
    is_plain = part.device == "fodder"
    return parser.clue.key(part.first, part.end).split() if is_plain else [part.letters]


def _likely_bags(parser: Parser, letters: int) -> list[Node]:
    """Whole ones that are plain fodder, or that reach nearly to an end of the clue."""
    size, weights = len(parser.clue), parser.model.weights

    def cost(node: Node) -> float:
        stray = min(node.first, size - node.end, _MOST_LINK_WORDS)
        return node.cost + weights["word"] * (node.end - node.first - stray)

    bags: dict[str, Node] = {}
    for node in sorted((n for n in parser.leaves.anagrams if len(n.letters) == letters), key=cost):
        is_near = min(node.first, size - node.end) <= _MOST_LINK_WORDS or not node.parts[1:]
        if is_near and cost(node) - weights["anagram_letter"] * letters < weights["dearest_bag"]:
            bags.setdefault("".join(sorted(node.letters)), node)
    return list(bags.values())
