from unpuzzle.puzzles.cryptogram._judge import Judge

def search_letters(judge: Judge, start: int, width: int, judged: int) -> None:
    """Give the judge about `judged` keys, found by reading on from the letter at `start`."""
