from unpuzzle.language._prose import Prose

def keywords_for(prose: Prose, row: bytes, bound: int) -> list[tuple[int, bytes, bytes]]:
    """The cost, under `bound`, and the two words of each keyword; the first word may be empty.

    `row` has an alphabet's codes in some order, with 255 for each that is unknown.
    """

def slid_keywords_for(prose: Prose, coded: bytes, bound: int) -> list[tuple[int, bytes, int]]:
    """The cost, the word and the slide of each keyword whose alphabet, slid along itself, fits.

    `coded` has each plain letter's coded one, or 255.
    """
