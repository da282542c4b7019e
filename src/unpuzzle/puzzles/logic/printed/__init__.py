"""What a printed puzzle leaves unlisted: categories in its story or its clues, and run-on clues."""
