"""Finding entries by the shape of their letters."""
