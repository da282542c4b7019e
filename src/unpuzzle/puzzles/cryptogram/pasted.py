"""A cryptogram as a newspaper prints it, with what stands round the coded text."""

import re
from typing import NamedTuple

from unpuzzle.puzzles.cryptogram.headings import without_headings
from unpuzzle.puzzles.given import MAX_LONG_TEXT, require_short

_PAIR = r"""["'“‘]?([^\W\d_])["'”’]?(?: ?= ?|\s(?:equals|stands\sfor|is)\s)["'“‘]?([^\W\d_])\b"""
_PAIRS = rf"""{_PAIR}["'”’]?(?:(?:[,;]|,?\sand)?\s{_PAIR}["'”’]?){{0,25}}+\.?\)?"""
_CLUE = (
    rf"\(?\b(?:today['’]?s )?(?:crypto[a-z]+ )?(?:clue|hint)s?(?: is)?[:\s]{{1,9}}{_PAIRS}"
    rf"|^[ \t]{{0,9}}\(?(?=\S ?=|\S equals ){_PAIRS}[ \t]*$"
)
_OLD_ANSWER = r"^[ \t]{0,9}(?:previous|yesterday['’]?s)(?: \w{1,20}){0,2} ?:.*"
_FLAGS = re.IGNORECASE | re.MULTILINE
# Most texts have none of these, and are spared compiling the expressions.
_SIGNS = ("clue", "hint", "=", "equals", "previous", "yesterday")


class Pasted(NamedTuple):
    coded: str
    clues: list[str]  # each as CODED=PLAIN
    notes: list[str]


def read_pasted_text(text: str) -> Pasted:
    require_short("text", text, MAX_LONG_TEXT)
    clues: list[str] = []
    notes = []
    if any(sign in text.lower() for sign in _SIGNS):
        for found in re.finditer(_CLUE, text, _FLAGS):
            pairs = re.findall(rf"(?<!\w){_PAIR}", found[0], _FLAGS)
            clues += [f"{coded}={plain}".upper() for coded, plain in pairs]
        notes += [f"took {', '.join(clues[:26])} in the text as a clue"] if clues else []
        text = re.sub(_CLUE, "", text, flags=_FLAGS)
        if (old := re.search(_OLD_ANSWER, text, _FLAGS)) and (rest := _without(text, old)).strip():
            text = rest
            notes.append("left out the answer to an earlier puzzle")
    text, left_out = without_headings(text)
    notes += left_out
    if re.search(r"\S[^\S\r\n]{2,}\S", text) and not re.search(r"[^\W\d_]{2}", text):
        text = re.sub(r"(?<=\S)[^\S\r\n](?=\S)", "", text)
        text = re.sub(r"[^\S\r\n]+", " ", text)
        notes.append("the text has a space after every letter, so wider gaps end its words")
    return Pasted(text.strip(), clues, notes)


def _without(text: str, old: re.Match[str]) -> str:
    """An earlier answer runs to the end of its paragraph, unless the puzzle has yet to come."""
    before, after = text[: old.start()], text[old.end() :]
    _, *later = re.split(r"\n\s*\n", after, maxsplit=1)
    return before + "".join(later) if before.strip() or later else after
