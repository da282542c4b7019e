"""The meanings of whole clauses and sentences."""
