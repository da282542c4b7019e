"""What is a word: alphabets, entries, word lists and their index."""
