from unpuzzle.core.sections import Sections
from unpuzzle.language._tables import Vocabulary

COSTS_PER_NAT: int
SIGNED_ZERO: int

class Ngrams:
    @property
    def vocabulary(self) -> Vocabulary: ...
    def __init__(self, sections: Sections) -> None: ...
    def cost(self, *words: str) -> int:
        """The cost of the last word after the others. KeyError if it was never counted."""
