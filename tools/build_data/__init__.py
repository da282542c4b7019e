"""Builds `src/unpuzzle/data/` from pinned public packages. See docs/data.md."""
