"""Opening and solving crosswords."""
