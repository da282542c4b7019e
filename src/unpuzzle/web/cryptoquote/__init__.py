"""The Cryptoquote game."""
