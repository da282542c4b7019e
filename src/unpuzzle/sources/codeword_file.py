"""A codeword's file: a text of its rows, or a coded puzzle from Crossword Compiler."""

from unpuzzle.core.errors import InputError
from unpuzzle.core.text import Text, decode_text, read_bytes, source_name
from unpuzzle.puzzles.crossword.model import Cell

_MAX_BYTES = 1_000_000
_ZIP = b"PK\x03\x04"


def read_codeword_file(path: str, encoding: str | None) -> Text:
    data, name = read_bytes(path, max_bytes=_MAX_BYTES), source_name(path)
    if data.startswith(_ZIP):
        from unpuzzle.sources.crossword_file import unzipped

        data = unzipped(data, name)
    return decode_text(data, name, encoding)


def as_rows(text: str) -> str:
    """A .jpz gives its numbers and given letters, and never its solution. Other text is kept."""
    if not text.lstrip().startswith("<"):
        return text
    from unpuzzle.sources import jpz

    if not jpz.START.search(text.strip()):
        return text
    width, _, cells = jpz.read_jpz_grid(text)
    if any(cell.bar_right or cell.bar_below for cell in cells):
        raise InputError("this .jpz file has bars, but a codeword's answers must end at blocks")
    squares = list(map(_square, cells))
    return "\n".join(" ".join(squares[at : at + width]) for at in range(0, len(squares), width))


def _square(cell: Cell) -> str:
    if cell.kind != "letter":
        return "#"
    if not cell.label.isdecimal():
        raise InputError("this .jpz file is no codeword, since some of its squares have no number")
    return cell.label + cell.given
