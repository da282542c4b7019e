from unpuzzle.puzzles.cryptogram._judge import Judge
from unpuzzle.puzzles.cryptogram.word_order import Step

MAX_WORDS: int

def search_words(judge: Judge, steps: list[Step], width: int, judged: int) -> None:
    """Give the judge about `judged` keys. Only the first `MAX_WORDS` steps are taken."""
