from array import array

from unpuzzle.puzzles.cryptic.model._lore import Lore

def terms_in(lore: Lore, letters: str) -> array[int]:
    """The terms that could be pieces of this answer, read either way, and their sound-alikes.

    A common one may lose a letter, or two if it is long, and have any gaps. A rare one may lose
    its first or last letter, or have one gap.
    """
