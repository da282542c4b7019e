"""Reads the model-written lists in `written/`.

Entries stand between semicolons, under a heading: `## nouns` and `## verbs` are to be inflected,
and `## other` is not. A line that starts with one # is a comment.
"""

from pathlib import Path
from typing import NamedTuple

from tools.build_data.wordnet import NOUN, VERB

FOLDER = Path(__file__).with_name("written")
_PARTS = {"nouns": NOUN, "verbs": VERB, "other": ""}


class Written(NamedTuple):
    text: str
    part: str
    subject: str  # its file's name


def read_written() -> list[Written]:
    found = []
    for path in sorted(FOLDER.glob("*.txt")):
        part = ""
        for line in path.read_text("utf-8").splitlines():
            if line.startswith("##"):
                part = _PARTS[line[2:].strip()]
            elif line and not line.startswith("#"):
                found += [Written(text.strip(), part, path.stem) for text in line.split(";")]
    return found
