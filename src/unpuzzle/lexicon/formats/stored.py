"""The form in which the user's lists are kept: an entry, a score and flags, between tabs."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from itertools import repeat

from unpuzzle.core.errors import InputError
from unpuzzle.core.text import Text, decode_text
from unpuzzle.lexicon.entry import flag_names
from unpuzzle.lexicon.formats.collector import Collector
from unpuzzle.lexicon.formats.lines import DISTINCT_LINE
from unpuzzle.lexicon.formats.scores import read_score, written_score
from unpuzzle.lexicon.formats.table import read_flags
from unpuzzle.lexicon.wordlist import NO_SCORE, WordList, lines_in

FORMAT_VERSION = 1
FIRST_LINE_START = "# unpuzzle word list, format "
FIRST_LINE = f"{FIRST_LINE_START}{FORMAT_VERSION}\n"


def decode_list(data: bytes, name: str, encoding: str | None = None) -> Text:
    """A list that we wrote is UTF-8, whatever is said of the lists beside it."""
    start = FIRST_LINE_START.encode()
    is_ours = data.startswith((start, BOM_UTF8 + start))
    return decode_text(data, name, "utf-8" if is_ours else encoding)


def require_known_format(content: str, name: str) -> None:
    found = re.match(rf"{FIRST_LINE_START}(\d{{1,9}})", content)
    if found and int(found[1]) > FORMAT_VERSION:
        raise InputError(f"{name} was written by a later unpuzzle; upgrade to open it")


def read_stored(content: str, collector: Collector) -> None:
    require_known_format(content, collector.name)
    collector.states_flags = True
    for number, line in collector.awkward_lines(content):
        collector.add(number, *split_stored(line))


def split_stored(line: str) -> tuple[str, float, int]:
    """The entry, its score and its flags. A comment has none of them."""
    if line.startswith("#"):
        return "", NO_SCORE, 0
    text, score, flags = [*line.split("\t"), "", ""][:3]
    return text, read_score(score), read_flags(flags) if flags else 0


def stored_line(text: str, score: float, flags: int) -> str:
    names = " ".join(flag_names(flags)) if flags else ""
    # A space keeps an entry from being read as a comment.
    line = f"{' ' if text.startswith('#') else ''}{text}\t{written_score(score)}\t{names}"
    return line.rstrip("\t") + "\n"


def write_stored(words: WordList) -> Iterator[str]:
    yield FIRST_LINE
    if words.distinct:
        yield f"{DISTINCT_LINE}{words.distinct}\n"
    scores, flags = iter(words.scores or repeat(NO_SCORE)), iter(words.flags)
    for batch in lines_in(words.texts):
        yield "".join(
            [
                stored_line(text, score, own) if own or words.scores or "#" in text else f"{text}\n"
                for text, score, own in zip(batch, scores, flags, strict=False)
            ]
        )
