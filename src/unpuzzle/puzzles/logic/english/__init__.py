"""Clues in English: reading them, and wording them."""
