"""Setting new puzzles."""
