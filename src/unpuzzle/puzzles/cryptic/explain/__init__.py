"""What the user is told: pieces, explanations and hints."""
