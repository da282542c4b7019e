"""Reads a word list in whatever form it comes."""

import gzip
import re
import zlib
from collections.abc import Iterator
from io import BufferedIOBase, BytesIO
from typing import IO

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.core.text import STANDARD_INPUT, source_name, standard_input, unreadable
from unpuzzle.lexicon.folding import distinct_letters
from unpuzzle.lexicon.formats import stored, wordstuff
from unpuzzle.lexicon.formats.collector import (
    LONGEST_LINE,
    MAX_ENTRIES,
    Collector,
    Progress,
    Reading,
    too_many,
    why_not_an_entry,
)
from unpuzzle.lexicon.formats.columns import NONE, UNCHOSEN, WORD_NAMES, Choices, find_layout
from unpuzzle.lexicon.formats.definitions import defined_entry, without_definition
from unpuzzle.lexicon.formats.lines import DISTINCT_LINE, ONLY_ENTRIES, read_lines, split_line
from unpuzzle.lexicon.formats.table import read_table
from unpuzzle.lexicon.wordlist import lines_in

MAX_LIST_BYTES = 200_000_000

_HEAD_BYTES = 1 << 16
_SAMPLE_LINES = 300
_LONGEST_PREAMBLE = 4000
_GZIP = b"\x1f\x8b"
_OTHER_KINDS = {
    b"PK\x03\x04": "a zip archive or an Office document; unpack it, or save it as text or CSV",
    b"\xd0\xcf\x11\xe0": "an Office document; save it as text or CSV",
    b"%PDF-": "a PDF; save it as text",
    b"{\\rtf": "rich text; save it as plain text",
    b"\xfd7zXZ": "compressed with xz; unpack it, or use gzip",
    b"BZh9": "compressed with bzip2; unpack it, or use gzip",
}
_RULE = re.compile(r"^[ \t]*(-{3,}|={3,})[ \t]*$", re.MULTILINE)
_NOTICE = re.compile(
    r"©|copyright\W+(c\W+)?\d{4}|all rights reserved|licen[cs]ed under|permission (is|to) ",
    re.IGNORECASE,
)
_DISTINCT = re.compile(rf"^{DISTINCT_LINE}(.*)", re.MULTILINE)
_HUNSPELL_FLAGS = re.compile(r"^\S+/\S", re.MULTILINE)
_HUNSPELL_RULES = re.compile(r"^[PS]FX \S+ [YN] \d+", re.MULTILINE)


def read_list(
    path: str,
    encoding: str | None = None,
    distinct: str = "",
    chosen: Choices = UNCHOSEN,
    progress: Progress | None = None,
) -> Reading:
    collector = Collector(source_name(path), distinct, progress)
    try:
        if path == STANDARD_INPUT:
            return read_open_list(standard_input(), path, encoding, chosen, collector)
        with open(path, "rb") as file:
            return read_open_list(file, path, encoding, chosen, collector)
    except OSError as error:
        raise unreadable(path, error) from None


def read_open_list(
    file: IO[bytes], file_name: str, encoding: str | None, chosen: Choices, collector: Collector
) -> Reading:
    name = collector.name
    data = _unpacked(file, name)
    file_name = file_name.lower().removesuffix(".gz")
    if wordstuff.is_wordstuff(data, file_name.endswith(".dic"), encoding):
        wordstuff.read_wordstuff(data, encoding or wordstuff.ENCODING, collector)
        return collector.finish()
    content, notes = stored.decode_list(data, name, encoding)
    del data
    lines = content.count("\n") - _SAMPLE_LINES
    if lines - 2 * content.count("\n\n") > MAX_ENTRIES:
        raise too_many(name)
    if lines > 2 * MAX_ENTRIES:
        raise InputError(f"{name} has more than the limit of {2 * MAX_ENTRIES:,} lines")
    if found := _DISTINCT.search(content, 0, _LONGEST_PREAMBLE):
        collector.distinct = distinct_letters(collector.distinct + found[1])
    if is_stored := content.startswith(stored.FIRST_LINE_START):
        stored.read_stored(content, collector)
    elif content.startswith(ONLY_ENTRIES) and chosen == UNCHOSEN:
        read_lines(content, 0, collector)
    else:
        _read_text(content, file_name, chosen, collector)
    reading = collector.finish(may_be_empty=is_stored)
    return reading._replace(notes=[*notes, *reading.notes])


def _unpacked(file: IO[bytes] | BufferedIOBase, name: str) -> bytes:
    """The start is looked at first, so that a large file of another kind is refused at once."""
    head = file.read(_HEAD_BYTES)
    is_packed = head.startswith(_GZIP)
    try:
        if is_packed:
            file = gzip.GzipFile(fileobj=BytesIO(head + file.read(MAX_LIST_BYTES)))
            head = file.read(_HEAD_BYTES)
        for magic, kind in _OTHER_KINDS.items():
            if head.startswith(magic):
                raise InputError(f"{name} is {kind}")
        if head[257:262] == b"ustar" and b"\0" in head:
            raise InputError(f"{name} is a tar archive; unpack it")
        # No text has so many zeros together, in any encoding.
        if bytes(8) in head:
            raise InputError(f"{name} is a binary file, not text")
        data = head + file.read(MAX_LIST_BYTES + 1 - len(head))
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError(f"{name} is a damaged gzip file: {error}") from None
    if len(data) > MAX_LIST_BYTES:
        when = " when unpacked" if is_packed else ""
        raise InputError(f"{name} is larger{when} than the limit of {MAX_LIST_BYTES:,} bytes")
    return data


def _read_text(content: str, file_name: str, chosen: Choices, collector: Collector) -> None:
    _refuse_hunspell(content[:_HEAD_BYTES], file_name, collector.name)
    heading = notice_size(content) if chosen.skip_lines is None else chosen.skip_lines
    if chosen.separator == NONE:
        return read_lines(content, heading, collector)
    sample = sample_of(content, heading)
    if chosen.skip_lines is None:
        sample[:heading] = [""] * heading
    if layout := find_layout(sample, chosen, expected=file_name.endswith((".csv", ".tsv"))):
        layout = layout._replace(heading=max(layout.heading, heading))
        return read_table(content, sample, layout, collector)
    if entry := defined_entry(sample[heading:]):
        collector.notes.append(
            "took the start of each line as the entry, and the rest as its meaning; an import can "
            "keep whole lines, with `separator` set to none"
        )
        content = "\n".join(
            "\n".join(without_definition(line[:LONGEST_LINE], entry) for line in batch)
            for batch in lines_in(content)
        )
    elif chosen.skip_lines is None:
        collector.notes += _doubts(sample[heading:], heading + 1)
    return read_lines(content, heading, collector)


def notice_size(content: str) -> int:
    """The lines of a licence above a row of dashes, as UKACD has."""
    rule = _RULE.search(content, 0, _LONGEST_PREAMBLE)
    if rule and _NOTICE.search(content, 0, rule.start()) and content[rule.end() :].strip():
        return content.count("\n", 0, rule.end()) + 1
    return 0


def _doubts(sample: list[str], first: int) -> Iterator[str]:
    """What could be an entry is kept, but its owner may have meant it otherwise."""
    lines = ((number, split_line(line)[0]) for number, line in enumerate(sample, first))
    entries = {number: text for number, text in lines if text and not why_not_an_entry(text)}
    is_several = [" " in text or "," in text or ";" in text for text in entries.values()]
    if 2 * sum(is_several) > len(entries):
        yield (
            "each line was taken as one entry or phrase, with its spaces and commas; an import "
            "can take every word, with `word_column` set to all"
        )
    elif len(entries) > 1:
        number, text = next(iter(entries.items()))
        is_title = is_several[0] and not (text.islower() or text.endswith(":"))
        if is_title or WORD_NAMES.fullmatch(text.lower()):
            yield (
                f"kept line {number}, {quoted(text)}, as an entry; if it is a heading, an import "
                "can leave it out, with `skip_lines`"
            )


def sample_of(content: str, heading: int = 0) -> list[str]:
    lines = content[: _HEAD_BYTES + _LONGEST_PREAMBLE * heading].split(
        "\n", heading + _SAMPLE_LINES
    )
    return [line[:LONGEST_LINE] for line in lines[: heading + _SAMPLE_LINES]]


def _refuse_hunspell(head: str, file_name: str, name: str) -> None:
    has_count = head.lstrip().partition("\n")[0].partition("#")[0].strip().isdecimal()
    is_dic = has_count and (file_name.endswith(".dic") or _HUNSPELL_FLAGS.search(head))
    if is_dic or _HUNSPELL_RULES.search(head):
        raise InputError(
            f"{name} is part of a Hunspell dictionary, which lists stems and not words; expand it "
            "with Hunspell's `unmunch X.dic X.aff`, and use what that prints"
        )
