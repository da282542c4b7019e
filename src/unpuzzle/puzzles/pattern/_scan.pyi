from unpuzzle.core.budget import Budget
from unpuzzle.lexicon.index._index import Index
from unpuzzle.puzzles.familiarity import Band
from unpuzzle.puzzles.pattern.model import Bounds, Node

def scan(
    index: Index, pattern: Node, bounds: Bounds, phrases: bool, band: Band, budget: Budget
) -> memoryview:
    """The numbers of the words, and perhaps the phrases, that are in the band and match."""
