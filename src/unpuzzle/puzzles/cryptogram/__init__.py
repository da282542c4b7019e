"""Simple substitution ciphers: solving them, and setting them."""
