"""Puzzles as they are printed or saved, and the exact notation for clues."""
