"""Cryptic clues of every kind: answers, explanations and hints."""
