"""Words traced through the neighbouring cells of a board."""
