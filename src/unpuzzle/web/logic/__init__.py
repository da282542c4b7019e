"""Playing, editing and solving logic puzzles."""
