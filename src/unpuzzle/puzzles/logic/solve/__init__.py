"""Finding the solutions, by SAT."""
