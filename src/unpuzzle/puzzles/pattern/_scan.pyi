from unpuzzle.core.budget import Budget
from unpuzzle.lexicon._index import Index
from unpuzzle.puzzles.pattern.model import Bounds, Node

def scan(index: Index, pattern: Node, bounds: Bounds, phrases: bool, budget: Budget) -> memoryview:
    """The numbers of the words that match, and of the phrases too if they are wanted."""
