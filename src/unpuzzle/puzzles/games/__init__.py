"""Setting the word games, from common and inoffensive words."""
