"""The meanings of noun phrases."""
