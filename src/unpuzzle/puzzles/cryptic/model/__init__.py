"""The fitted tables, vectors and networks, with the names of what they hold."""
