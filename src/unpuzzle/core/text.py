"""The one reader of users' text files."""

import re
import sys
from typing import BinaryIO, NamedTuple

from unpuzzle.core.errors import InputError, quoted

STANDARD_INPUT = "-"

# Left to choose among all that it knows, a detector garbles word lists, which are unlike prose.
_ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be cp1252".split()


class Text(NamedTuple):
    content: str
    notes: tuple[str, ...] = ()


def without_colours(text: str) -> str:
    """Text that was saved from a terminal may have its codes."""
    return re.sub(r"\x1b\[[0-9;]*m", "", text) if "\x1b" in text else text


def source_name(path: str) -> str:
    return "standard input" if path == STANDARD_INPUT else quoted(path, width=200)


def unreadable(path: str, error: OSError) -> InputError:
    return InputError(f"cannot read {source_name(path)}: {error.strerror or error}")


def standard_input() -> BinaryIO:
    if sys.stdin is None:
        raise InputError("standard input is closed")
    return sys.stdin.buffer


def read_text(path: str, *, max_bytes: int, encoding: str | None = None) -> Text:
    """A file's text, with every line end as a newline."""
    return decode_text(read_bytes(path, max_bytes=max_bytes), source_name(path), encoding)


def read_bytes(path: str, *, max_bytes: int) -> bytes:
    """A file's content, or standard input's for `-`."""
    try:
        if path == STANDARD_INPUT:
            data = standard_input().read(max_bytes + 1)
        else:
            with open(path, "rb") as file:
                data = file.read(max_bytes + 1)
    except OSError as error:
        raise unreadable(path, error) from None
    except InputError:
        raise
    except ValueError:
        raise InputError(f"no file can be called {source_name(path)}") from None
    if len(data) > max_bytes:
        raise InputError(f"{source_name(path)} is larger than the limit of {max_bytes:,} bytes")
    return data


def decode_text(data: bytes, name: str, encoding: str | None = None) -> Text:
    """What cannot be decoded is marked, or is refused if the `encoding` is named."""
    found = encoding or encoding_of(data)
    try:
        content = data.decode(found, "strict" if encoding else "replace")
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise InputError(f"{name} is not {found} text, at line {line:,}") from None
    except (LookupError, ValueError):
        raise InputError(f"there is no text encoding called {quoted(found)}") from None
    if "\0" in content:
        raise InputError(f"{name} is a binary file, not text")
    content = without_colours(content.removeprefix("\ufeff"))
    is_guessed = not encoding and found == "cp1252" and not content.isascii()
    note = f"{name} is not UTF-8, so it was read as Windows-1252; `encoding` names another"
    return Text(content.replace("\r\n", "\n").replace("\r", "\n"), (note,) * is_guessed)


def encoding_of(data: bytes) -> str:
    import chardet

    whole = max(len(data), 1)
    found = chardet.detect(data, max_bytes=whole, include_encodings=_ENCODINGS, compat_names=False)
    return found["encoding"] or "utf-8"
