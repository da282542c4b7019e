from unpuzzle.language._prose import Prose

def keywords_for(prose: Prose, row: bytes, bound: int) -> list[tuple[int, bytes, bytes]]:
    """The cost, under `bound`, and the two words of each keyword; the first word may be empty.

    `row` has an alphabet's codes in some order, with 255 for each that is unknown.
    """
