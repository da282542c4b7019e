"""The forms in which word lists are read and written."""
