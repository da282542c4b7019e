class Turns:
    """Shares out a search's first words among the threads that hold it."""
