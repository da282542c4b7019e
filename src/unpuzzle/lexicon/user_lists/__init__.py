"""Changes to the user's own lists."""
