"""What a logic puzzle is: as it is written down, and once it is understood."""
