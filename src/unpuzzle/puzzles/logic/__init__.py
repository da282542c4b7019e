"""Logic puzzles: one-correct lists, zebra puzzles and grid puzzles."""
