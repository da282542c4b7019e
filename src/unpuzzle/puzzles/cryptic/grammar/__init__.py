"""A clue's tokens, the table of devices, and what a reading is."""
