"""The entries that an answer may be, and the proposers of unlisted ones."""
