"""The word games: setting their puzzles, from common and inoffensive words, and their rules."""
