"""A binary file of named sections, each of which can be used in place once it is mapped.

Layout: a magic line; the CRC-32 of all that follows, as eight hex digits and a newline; a line of
`name=size` pairs; then the sections in that order, each starting on a multiple of 64 bytes.
"""

from collections.abc import Mapping

Sections = Mapping[str, bytes | memoryview]

_MAGIC = b"unpuzzle sections 1\n"
_TABLE_START = len(_MAGIC) + 9
_LONGEST_TABLE = 4096
_ALIGNMENT = 64


def _checksum(*pieces: bytes | memoryview) -> bytes:
    from zlib import crc32

    value = 0
    for piece in pieces:
        value = crc32(piece, value)
    return b"%08x\n" % value


def pack_sections(sections: Sections) -> bytes:
    return b"".join(packed_pieces(sections))


def packed_pieces(sections: Sections) -> list[bytes | memoryview]:
    table = " ".join(f"{name}={len(data)}" for name, data in sections.items())
    pieces: list[bytes | memoryview] = [table.encode() + b"\n"]
    end = _TABLE_START + len(pieces[0])
    for data in sections.values():
        padding = -end % _ALIGNMENT
        pieces += [bytes(padding), data]
        end += padding + len(data)
    return [_MAGIC, _checksum(*pieces), *pieces]


def unpack_sections(data: memoryview, *, verify: bool = True) -> dict[str, memoryview]:
    """Views of the sections. Raises ValueError if the data is damaged."""
    if data[: len(_MAGIC)] != _MAGIC:
        raise ValueError("not a sections file")
    if verify and data[len(_MAGIC) : _TABLE_START] != _checksum(data[_TABLE_START:]):
        raise ValueError("wrong checksum")
    table = bytes(data[_TABLE_START:_LONGEST_TABLE]).partition(b"\n")[0]
    sections = {}
    end = _TABLE_START + len(table) + 1
    for pair in table.decode().split():
        name, size = pair.split("=")
        start = end + -end % _ALIGNMENT
        end = start + int(size)
        sections[name] = data[start:end]
    if end != len(data):
        raise ValueError("wrong size")
    return sections
