from unpuzzle.core.sections import Sections

class Index:
    """Entries are known by number. `codes` are letters, as `Alphabet.encode` gives them."""

    @property
    def letters(self) -> str: ...
    @property
    def size(self) -> int: ...
    def __init__(self, sections: Sections) -> None: ...
    def fields(self, entry: int) -> tuple[str, int, int]:
        """The text, commonness and flags."""
    def folded(self, entry: int) -> str:
        """The letters, with one space or hyphen between words."""
    def fitting(
        self, codes: bytes, length: int, *, phrases: bool, with_unlisted_word: bool = False
    ) -> list[int]:
        """The words, or phrases, of `length` letters that some of `codes` can spell."""
    def find(self, codes: bytes, *, phrase: bool) -> int | None:
        """A word, or phrase, with these letters in this order: a word's commonest spelling."""
