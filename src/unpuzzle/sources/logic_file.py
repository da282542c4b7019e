"""A logic puzzle's text: given as it is, or as a file's or a sample's name."""

import os
import re

from unpuzzle.core.text import STANDARD_INPUT, Text, read_text
from unpuzzle.puzzles.logic.model.sheet import MAX_CHARACTERS
from unpuzzle.sources.logic_samples import samples

Source = str | os.PathLike[str]
_NO_PATH = re.compile(r"\{|[a-z]{3}\. [A-Z]\w* [a-z]")  # a .pzl file's text, or a paragraph


def text_of(source: Source, encoding: str | None) -> Text:
    if isinstance(source, str) and (
        "\n" in source or "\r" in source or (_NO_PATH.search(source) and not os.path.exists(source))
    ):
        return Text(source)
    path = os.fspath(source)
    if path != STANDARD_INPUT and not os.path.exists(path):
        for sample in samples():
            if sample.name == source:
                return Text(sample.text)
    return read_text(path, max_bytes=4 * MAX_CHARACTERS, encoding=encoding)
