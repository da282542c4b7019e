"""Clues as they stand in a crossword."""
