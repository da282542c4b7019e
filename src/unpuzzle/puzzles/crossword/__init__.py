"""A crossword: its grid, its lights and their clues."""
