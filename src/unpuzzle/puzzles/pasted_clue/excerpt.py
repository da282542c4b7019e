"""Text that remembers where each of its characters stood in what was pasted."""

import re
from collections.abc import Callable
from typing import NamedTuple


class Excerpt(NamedTuple):
    text: str
    places: tuple[int, ...]

    @classmethod
    def of(cls, text: str) -> "Excerpt":
        return cls(text, tuple(range(len(text))))

    def cut(self, start: int = 0, end: int | None = None) -> "Excerpt":
        """That part, with no space at its ends."""
        part = self.text[start:end]
        start += len(part) - len(part.lstrip())
        end = start + len(part.strip())
        return Excerpt(self.text[start:end], self.places[start:end])

    def replacing(
        self, pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str]
    ) -> "Excerpt":
        """What is put in has the place of what it replaces."""
        return self._edited(
            [
                (*found.span(), text)
                for found in pattern.finditer(self.text)
                if (text := new if isinstance(new, str) else new(found)) != found[0]
            ]
        )

    def unwrapping(self, pattern: re.Pattern[str]) -> "Excerpt":
        """Of each match, only the group `inner` is kept."""
        return self._edited(
            [
                edge
                for found in pattern.finditer(self.text)
                for edge in (
                    (found.start(), found.start("inner"), ""),
                    (found.end("inner"), found.end(), ""),
                )
            ]
        )

    def _edited(self, edits: list[tuple[int, int, str]]) -> "Excerpt":
        text, places, at = "", list[int](), 0
        for start, end, new in edits:
            text += self.text[at:start] + new
            places += self.places[at:start] + self.places[start : start + 1] * len(new)
            at = end
        return Excerpt(text + self.text[at:], (*places, *self.places[at:]))
