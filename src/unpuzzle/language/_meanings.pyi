from collections.abc import Iterable

from unpuzzle.core.sections import Sections
from unpuzzle.language._tables import Vocabulary

FOLLOW: int
FULL_WEIGHT: int

class Profile:
    """The nodes that some terms activate, as a vector of length one."""

    def closeness(self, other: Profile) -> float:
        """The cosine: 0 for nothing in common, 1 for the same."""

class Graph:
    @property
    def vocabulary(self) -> Vocabulary: ...
    def __init__(self, sections: Sections) -> None: ...
    def base_forms(self, term: int) -> list[str]: ...
    def profile(
        self, terms: Iterable[int], faintest: float, own_term: float, own_term_boost: float
    ) -> Profile: ...
