"""Lists with an entry on each line: plain, setters' `WORD;50`, and WordStuff's `word,A,F,C`."""

import re
from collections.abc import Iterator

from unpuzzle.lexicon.entry import ABBREVIATION, FOREIGN, PROPER
from unpuzzle.lexicon.formats.collector import HEADING, LONGEST_LINE, Collector, flags_by_spelling
from unpuzzle.lexicon.formats.scores import is_score, read_score, written_score
from unpuzzle.lexicon.wordlist import NO_SCORE, WordList

DISTINCT_LINE = "# distinct letters: "
# A file with this comment has no notice, columns or definitions, whatever it looks like.
ONLY_ENTRIES = "# Every line below is an entry.\n"
COMMENT = re.compile(r"^\s*;.*|(^|\s)(#|//).*")
FLAG_LETTERS = {"A": ABBREVIATION, "F": FOREIGN, "C": PROPER}

_SCORE = re.compile(r"(?:[;\t]|,(?=\s*\d+$))\s*([-+]?\.?\d[^;\t]*)(?:[;\t].*)?$")
_FLAGS = re.compile(r"(?:,\s*+[AFC]\s*+){1,9}$", re.IGNORECASE)
_BULLET = re.compile(r"^[-*•]\s+")


def capitalised(text: str, flags: int) -> str:
    """WordStuff keeps its words in lower case, and flags those that take a capital."""
    return text.capitalize() if flags & PROPER and text.islower() else text


def split_line(line: str) -> tuple[str, float, int]:
    """The entry, its score and its flags."""
    if len(line) > LONGEST_LINE:
        return line, NO_SCORE, 0
    line = _BULLET.sub("", COMMENT.sub("", line).strip().rstrip(",; \t"))
    score, flags = NO_SCORE, 0
    if (found := _SCORE.search(line)) and is_score(found[1]):
        line, score = line[: found.start()].rstrip(), read_score(found[1])
    if len(line) > 2 and line[0] == line[-1] == '"' and line.count('"') == 2:
        line = line[1:-1]
    if found := _FLAGS.search(line):
        line = line[: found.start()].rstrip()
        flags = sum(flag for mark, flag in FLAG_LETTERS.items() if mark in found[0].upper())
    return capitalised(line, flags), score, flags


def has_score(line: str) -> bool:
    return split_line(line)[1] is not NO_SCORE


def read_lines(content: str, size: int, collector: Collector) -> None:
    """The first `size` lines are a heading."""
    *heading, content = content.split("\n", size)
    for number, line in enumerate(heading, 1):
        if split_line(line)[0]:
            collector.skip(number, line, HEADING)
    for number, line in collector.awkward_lines(content, 1 + size):
        text, _, score = line.partition(";")
        if text.isalpha() and score.isdecimal():
            collector.add(number, text, read_score(score))
        elif line.rstrip().endswith(":") and not COMMENT.search(line):
            collector.skip(number, line, HEADING)
        else:
            collector.add(number, *split_line(line))


def write_lines(words: WordList, *, flags: bool = True, scores: bool = True) -> Iterator[str]:
    """A flag is written only where the spelling does not show it."""
    if words.distinct and flags:
        yield f"{DISTINCT_LINE}{words.distinct}\n"
    for text, score, own in words.rows():
        if flags and own:
            # A list in capitals throughout shows nothing.
            unshown = own if text.isupper() else own & ~flags_by_spelling(text)
            text += "".join(f",{mark}" for mark, flag in FLAG_LETTERS.items() if unshown & flag)
        written = written_score(score) if scores else ""
        yield f"{text};{written}\n" if written else f"{text}\n"
