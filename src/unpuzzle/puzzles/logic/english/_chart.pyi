class Tables:
    def __init__(
        self, joins: list[list[tuple[int, int]]], rises: list[list[tuple[int, int]]]
    ) -> None:
        """For each symbol or state: what it joins with and into; what it rises to, at what cost."""

class Chart:
    def __init__(self, tables: Tables, length: int, edges: list[tuple[int, int, int, int]]) -> None:
        """An edge is a start, an end, a symbol and a cost."""
    def cost(self, symbol: int, start: int, end: int) -> int:
        """The least, or -1."""
    def among(self, symbols: list[int], start: int, end: int) -> list[tuple[int, int]]:
        """The cost and position of each of these that covers the span."""
    def splits(self, first: int, second: int, start: int, end: int) -> list[tuple[int, int]]:
        """The cost and place of each way in which the two cover the span between them."""
