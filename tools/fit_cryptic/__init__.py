"""Fits the cryptic solver's models from solved clues."""
