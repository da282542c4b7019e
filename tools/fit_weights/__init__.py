"""Fits the solvers' weights again. docs/weights.md has the method."""
