from unpuzzle.core.sections import Sections

class Index:
    """Entries are known by number. `codes` are letters, as `Alphabet.encode` gives them."""

    @property
    def letters(self) -> str: ...
    def __init__(
        self,
        sections: Sections,
        overlay: Sections | None = None,
        *,
        barred: int = 0,
        phrases: bool = True,
        min_score: float | None = None,
    ) -> None:
        """Entries with any of the `barred` flags or a lower score are never found."""
    def numbers(self, *, phrases: bool, shortest: int = 1, longest: int = ...) -> memoryview:
        """Every word, or every phrase, of these lengths."""
    def best_first(self, numbers: memoryview, by_flags: bytes) -> memoryview:
        """By commonness, less the penalty that a table of 256 gives for each entry's flags."""
    def fields(self, entry: int) -> tuple[str, int, int]:
        """The text, commonness and flags."""
    def standing(self, entry: int) -> tuple[int, float]:
        """The commonness, and then the score on its list's own scale, or minus infinity."""
    def folded(self, entry: int) -> str:
        """The letters, with one space or hyphen between words."""
    def fitting(
        self, codes: bytes, length: int, *, phrases: bool, with_unlisted_word: bool = False
    ) -> list[int]:
        """The words, or phrases, of `length` letters that some of `codes` can spell."""
    def find(self, codes: bytes, *, phrase: bool) -> int | None:
        """A word, or phrase, with these letters in this order: a word's commonest spelling."""
