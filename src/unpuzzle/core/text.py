"""The one reader of users' text files."""

import codecs
import re
import sys
from typing import NamedTuple

from unpuzzle.core.errors import InputError, quoted

STANDARD_INPUT = "-"

# UTF-32's little-endian mark begins with UTF-16's, so it goes first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE_BYTES = 4096
_ADVICE = "; --encoding names another"


class Text(NamedTuple):
    content: str
    notes: tuple[str, ...] = ()

    @property
    def notes_for_a_page(self) -> list[str]:
        """Without their advice, since a page has no --encoding to offer."""
        return [note.removesuffix(_ADVICE) for note in self.notes]


def without_colours(text: str) -> str:
    """Text that was saved from a terminal may have its codes."""
    return re.sub(r"\x1b\[[0-9;]*m", "", text) if "\x1b" in text else text


def source_name(path: str) -> str:
    return "standard input" if path == STANDARD_INPUT else quoted(path, width=200)


def unreadable(path: str, error: OSError) -> InputError:
    return InputError(f"cannot read {source_name(path)}: {error.strerror or error}")


def read_text(path: str, *, max_bytes: int, encoding: str | None = None) -> Text:
    """A file's text, with every line end as a newline."""
    return decode_text(read_bytes(path, max_bytes=max_bytes), source_name(path), encoding)


def read_bytes(path: str, *, max_bytes: int) -> bytes:
    """A file's content, or standard input's for `-`."""
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(max_bytes + 1)
        else:
            with open(path, "rb") as file:
                data = file.read(max_bytes + 1)
    except OSError as error:
        raise unreadable(path, error) from None
    if len(data) > max_bytes:
        raise InputError(f"{source_name(path)} is larger than the limit of {max_bytes:,} bytes")
    return data


def decode_text(
    data: bytes, name: str, encoding: str | None = None, *, partial: bool = False
) -> Text:
    """`partial` data may end in the middle of a character."""
    notes: tuple[str, ...] = ()
    encoding = encoding or _evident_encoding(data)
    try:
        content = data.decode(encoding or "utf-8", "ignore" if partial else "strict")
    except UnicodeError:
        if encoding:
            raise InputError(f"{name} is not {encoding} text; name its encoding") from None
        content = data.decode("cp1252", errors="replace")
        notes = (f"{name} is not UTF-8, so it was read as Windows-1252{_ADVICE}",)
    except (LookupError, ValueError):
        raise InputError(f"there is no text encoding called {quoted(encoding or '')}") from None
    if "\0" in content:
        raise InputError(f"{name} is a binary file, not text")
    content = without_colours(content.removeprefix("\ufeff"))
    return Text(content.replace("\r\n", "\n").replace("\r", "\n"), notes)


def _evident_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # Unmarked UTF-16 has zero bytes (in line ends, at least), all on the same side of each pair.
    even, odd = data[0:_SAMPLE_BYTES:2].count(0), data[1:_SAMPLE_BYTES:2].count(0)
    sample = data[:_SAMPLE_BYTES]
    for encoding, zeros, others in (("utf-16-le", odd, even), ("utf-16-be", even, odd)):
        has_line_end = any(end.encode(encoding) in sample for end in "\r\n")
        if zeros > 20 * others and (
            8 * zeros > len(sample) or (has_line_end and not _is_plain_but_for_zeros(sample))
        ):
            return encoding
    return None


def _is_plain_but_for_zeros(sample: bytes) -> bool:
    """A stray zero before a line end looks like UTF-16, but its other scripts have odd bytes."""
    text = sample.replace(b"\0", b"").decode(errors="replace")[:-1]
    return "\ufffd" not in text and "".join(text.split()).isprintable()
