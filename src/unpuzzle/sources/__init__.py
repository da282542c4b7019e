"""Puzzles from outside: crossword files, and the Guardian's pages."""
