"""Fits the cryptic solver's models from a file of solved clues."""
