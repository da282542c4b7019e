"""The letters that each span of a clue can make, whatever the answer."""
