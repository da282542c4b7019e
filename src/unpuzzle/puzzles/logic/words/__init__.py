"""Numbers, units and tokens: the smallest pieces of a puzzle's text."""
