"""Reads a clue for each candidate: the sieve, the chart and the definitions."""
