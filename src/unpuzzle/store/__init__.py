"""What is kept for the user: puzzles and progress, in SQLite."""
