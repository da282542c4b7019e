"""Exact anagrams: `solver` for fodder that is known, and `clue` to find it in a clue."""
