"""Writes a word list in the form that a file's ending names, and says what that cannot hold."""

import gzip
import os
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.lexicon.entry import ABBREVIATION, FLAG_NAMES, FOREIGN, HIDDEN, PROPER, flag_names
from unpuzzle.lexicon.formats import wordstuff
from unpuzzle.lexicon.formats.collector import flags_by_spelling
from unpuzzle.lexicon.formats.columns import UNCHOSEN, find_layout
from unpuzzle.lexicon.formats.definitions import defined_entry
from unpuzzle.lexicon.formats.lines import ONLY_ENTRIES, split_line, write_lines
from unpuzzle.lexicon.formats.reader import notice_size, sample_of
from unpuzzle.lexicon.formats.table import write_table
from unpuzzle.lexicon.wordlist import WordList

_WORDSTUFF_FLAGS = PROPER | ABBREVIATION | FOREIGN
_START_BYTES = 1 << 18
_ALL_FLAGS = sum(FLAG_NAMES.values())


class Format(NamedTuple):
    title: str
    write: Callable[[WordList], Iterator[str] | Iterator[bytes]]
    flags: int  # those that it can state
    scores: bool
    distinct: bool = False
    reads_spelling: bool = False  # whether reading it back takes flags from capitals


FORMATS = {
    ".txt": Format("Text", write_lines, _WORDSTUFF_FLAGS, True, distinct=True, reads_spelling=True),
    ".csv": Format("CSV", partial(write_table, delimiter=","), _ALL_FLAGS, True),
    ".tsv": Format("TSV", partial(write_table, delimiter="\t"), _ALL_FLAGS, True),
    ".dict": Format(
        "Setters’ WORD;50", partial(write_lines, flags=False), 0, True, reads_spelling=True
    ),
    ".lst": Format(
        "Entries alone",
        partial(write_lines, flags=False, scores=False),
        0,
        False,
        reads_spelling=True,
    ),
    ".dic": Format("WordStuff", wordstuff.write_wordstuff, _WORDSTUFF_FLAGS, False),
}


class Export(NamedTuple):
    data: bytes
    entries: int
    notes: list[str]


def export(words: WordList, file_name: str) -> Export:
    lower = os.path.basename(file_name).lower()
    ending = "." + lower.removesuffix(".gz").rpartition(".")[2]
    if ending not in FORMATS and lower.endswith(".gz") and lower.count(".") == 1:
        ending = ".txt"
    if ending not in FORMATS:
        raise InputError(
            f"{quoted(file_name)} must end in one of {' '.join(FORMATS)}, with or without .gz"
        )
    form = FORMATS[ending]
    words, losses = _fitted(words, form, ending)
    data = b"".join(each.encode() if isinstance(each, str) else each for each in form.write(words))
    if form.reads_spelling and _invites_guessing(data):
        data = ONLY_ENTRIES.encode() + data
    return Export(
        gzip.compress(data, 6, mtime=0) if lower.endswith(".gz") else data,
        len(words.flags),
        [f"a {ending} file cannot hold {loss}" for loss in losses],
    )


def _invites_guessing(data: bytes) -> bool:
    """Whether reading these lines back would take some for a notice, columns or definitions."""
    start = data[:_START_BYTES].decode(errors="ignore")
    sample = sample_of(start)
    is_framed = notice_size(start) or defined_entry(sample)
    return bool(is_framed or find_layout(sample, UNCHOSEN, expected=False))


def _fitted(words: WordList, form: Format, ending: str) -> tuple[WordList, list[str]]:
    losses = []
    if not form.flags & HIDDEN and any(flags & HIDDEN for flags in set(words.flags)):
        words = words.only(not flags & HIDDEN for flags in words.flags)
        losses.append("the hidden entries, so they were left out; .csv can")
    if ending == ".dic":
        kept = bytes(_fits(text) for text, _, _ in words.rows())
        if left_out := kept.count(0):
            words = words.only(kept)
            losses.append(
                f"letters beyond Windows-1252, so {left_out:,} of the entries were left out"
            )
    if words.scores and not form.scores:
        losses.append("scores; .csv can")
    if words.distinct and not form.distinct:
        losses.append(
            f"which letters are distinct; import it with `distinct` set to {words.distinct}"
        )
    if form.reads_spelling:
        odd = (text for text, _, _ in words.rows() if not text.isalpha())
        if misread := next((text for text in odd if not _reads_back(text)), None):
            losses.append(
                f"an entry that reads as a comment or a mark, as {quoted(misread)} does; .csv can"
            )
    lost = 0
    shows = form.reads_spelling and not words.texts.isupper()
    for text, _, flags in words.rows():
        lost |= flags ^ (flags & form.flags | (flags_by_spelling(text) if shows else 0))
    if names := flag_names(lost):
        losses.append(f"which entries are flagged {' or '.join(names)}, in every case; .csv can")
    return words, losses


def _reads_back(text: str) -> bool:
    return split_line(text)[0] == text and not text.endswith(":")


def _fits(text: str) -> bool:
    return text.encode(wordstuff.ENCODING, "ignore").decode(wordstuff.ENCODING) == text
