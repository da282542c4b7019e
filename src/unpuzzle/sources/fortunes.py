"""Reads `fortune` files: texts between lines of one `%`, perhaps with strfile's index beside."""

import codecs
import os
import re
import struct
from collections.abc import Iterable
from contextlib import suppress

from unpuzzle.core.errors import InputError
from unpuzzle.core.text import read_text, unreadable, without_colours

MAX_FORTUNE_BYTES = 5_000_000
USUAL_FOLDERS = (
    "/usr/share/games/fortunes",
    "/usr/share/games/fortune",
    "/usr/share/fortune",
    "/usr/local/share/games/fortunes",
    "/opt/homebrew/share/games/fortunes",
)
INDEX_GIVEN = "a .dat file is only an index; give the fortune file of the same name"

# The index starts with a version, three counts, the flags and the delimiter.
_HEADER = struct.Struct("!16xIc")
_ROTATED = 0x4
_OVERSTRUCK = re.compile("[^\b\n]\b")
_AUTHOR = re.compile(r"\n[ \t]*(?:--|[—―–]|-(?= ))[ \t]*(?=[^\s-])")
_EVERYDAY = re.compile(r"\b(?:the|and|you|that|is|of|to)\b", re.I)


def parse_fortunes(text: str, delimiter: str = "%", *, rotated: bool | None = None) -> list[str]:
    """Each on one line, with any author on a second. If `rotated` is not known, it is judged."""
    if rotated is not False:
        other = codecs.decode(text, "rot13")
        if rotated or len(_EVERYDAY.findall(other)) > 3 * len(_EVERYDAY.findall(text)) + 1:
            text = other
    # Old files have %% or %- between fortunes, and BSD's have comments after %%.
    mark = re.escape(delimiter)
    between = re.compile(rf"^[ \t]*{mark}(?:{mark}.*|-?[ \t]*)$", re.M)
    return list(filter(None, map(_unwrapped, between.split(without_colours(text)))))


def _unwrapped(fortune: str) -> str:
    # Underlining is typed as underscores, as many backspaces, and then the letters.
    for _ in range(min(fortune.count("\b"), 80)):
        fortune = _OVERSTRUCK.sub("", fortune)
    parts = _AUTHOR.split(fortune.strip())
    # Several lines that start with a dash are a list, or a dialogue.
    lines = parts if len(parts) == 2 else [fortune]
    return "\n— ".join(" ".join(line.split()) for line in lines)


def read_fortunes(path: str) -> list[str]:
    text = read_text(path, max_bytes=MAX_FORTUNE_BYTES).content
    with suppress(OSError, struct.error), open(f"{path}.dat", "rb") as index:
        flags, delimiter = _HEADER.unpack(index.read(_HEADER.size))
        # Some builds of strfile write wider fields, and then this is no delimiter.
        if b"!" <= delimiter <= b"~":
            return parse_fortunes(text, delimiter.decode(), rotated=bool(flags & _ROTATED))
    return parse_fortunes(text)


def fortune_files(places: Iterable[str]) -> dict[str, str]:
    """The paths of the fortune files at these files and folders, by name; the first wins."""
    files: dict[str, str] = {}
    for place in places:
        for path in _files_at(place):
            files.setdefault(os.path.basename(path), path)
    return dict(sorted(files.items()))


def _files_at(place: str) -> list[str]:
    try:
        names = set(os.listdir(place))
    except NotADirectoryError:
        if place.endswith(".dat"):
            raise InputError(INDEX_GIVEN) from None
        return [place]
    except OSError as error:
        raise unreadable(place, error) from None
    # Debian marks a file as UTF-8 with a link to it. Offensive files have a folder, or end in -o.
    wanted = (
        name
        for name in names
        if not name.startswith(".")
        and not name.endswith((".dat", "-o"))
        and not (name.endswith(".u8") and name.removesuffix(".u8") in names)
    )
    return list(filter(os.path.isfile, (os.path.join(place, name) for name in wanted)))
