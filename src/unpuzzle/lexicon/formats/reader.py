"""Reads a word list in whatever form it comes."""

import gzip
import re
import sys
import zlib
from io import BufferedIOBase, BytesIO
from typing import IO

from unpuzzle.core.errors import InputError
from unpuzzle.core.text import STANDARD_INPUT, source_name, unreadable
from unpuzzle.lexicon.folding import distinct_letters
from unpuzzle.lexicon.formats import stored, titles, wordstuff
from unpuzzle.lexicon.formats.collector import (
    HEADING,
    LONGEST_LINE,
    MAX_ENTRIES,
    Collector,
    Progress,
    Reading,
    too_many,
)
from unpuzzle.lexicon.formats.lines import DISTINCT_LINE, read_lines, split_line
from unpuzzle.lexicon.formats.table import find_layout, read_table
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
_DISTINCT = re.compile(rf"^{DISTINCT_LINE}(.*)", re.MULTILINE)
_HUNSPELL_FLAGS = re.compile(r"^\S+/\S", re.MULTILINE)
_HUNSPELL_RULES = re.compile(r"^[PS]FX \S+ [YN] \d+", re.MULTILINE)


def read_list(
    path: str, encoding: str | None = None, distinct: str = "", progress: Progress | None = None
) -> Reading:
    collector = Collector(source_name(path), distinct, progress)
    try:
        if path == STANDARD_INPUT:
            return read_open_list(sys.stdin.buffer, path, encoding, collector)
        with open(path, "rb") as file:
            return read_open_list(file, path, encoding, collector)
    except OSError as error:
        raise unreadable(path, error) from None


def read_open_list(
    file: IO[bytes], file_name: str, encoding: str | None, collector: Collector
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
    elif content.startswith(titles.ONLY_ENTRIES):
        read_lines(content, 1, 0, collector)
    else:
        _read_text(content, file_name, collector)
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


def _read_text(content: str, file_name: str, collector: Collector) -> None:
    _refuse_hunspell(content[:_HEAD_BYTES], file_name, collector.name)
    first = 1
    # A title or a licence, as in UKACD, ends at a row of dashes.
    rule = _RULE.search(content, 0, _LONGEST_PREAMBLE)
    if rule and content[rule.end() :].strip():
        above = content[: rule.start()].splitlines()
        filled = [line.strip() for line in above if line.strip()]
        # Below a column of single words, it only divides the list.
        if len(filled) < 2 or 2 * sum(" " in split_line(line)[0] for line in filled) >= len(filled):
            for number, line in enumerate(above, 1):
                if line.strip():
                    collector.skip(number, line, HEADING)
            first += content.count("\n", 0, rule.end())
            content = content[rule.end() :]
    sample = sample_of(content)
    if layout := find_layout(sample, expected=file_name.endswith((".csv", ".tsv"))):
        return read_table(content, first, layout, collector)
    entries = [text for line in sample if (text := split_line(line)[0])]
    if titles.has_definitions(sample):
        collector.notes.append(
            "took the start of each line as the entry, and the rest as its meaning"
        )
        batches = ((line[:LONGEST_LINE] for line in batch) for batch in lines_in(content))
        content = "\n".join("\n".join(map(titles.without_definition, each)) for each in batches)
        sample = sample_of(content)
    elif 2 * sum("," in text or ";" in text or text.count(" ") > 3 for text in entries) > len(
        entries
    ):
        collector.notes.append("each line was taken as one entry, with its spaces and commas")
    return read_lines(content, first, titles.heading_size(sample), collector)


def sample_of(content: str) -> list[str]:
    return [line[:LONGEST_LINE] for line in content[:_HEAD_BYTES].split("\n")[:_SAMPLE_LINES]]


def _refuse_hunspell(head: str, file_name: str, name: str) -> None:
    has_count = head.lstrip().partition("\n")[0].partition("#")[0].strip().isdecimal()
    is_dic = has_count and (file_name.endswith(".dic") or _HUNSPELL_FLAGS.search(head))
    if is_dic or _HUNSPELL_RULES.search(head):
        raise InputError(
            f"{name} is part of a Hunspell dictionary, which lists stems and not words; expand it "
            "with Hunspell's `unmunch X.dic X.aff`, and use what that prints"
        )
