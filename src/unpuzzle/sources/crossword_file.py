"""Reads a crossword in any format, telling them apart by content."""

import io
import json

from unpuzzle.core.errors import InputError
from unpuzzle.core.text import decode_text
from unpuzzle.puzzles.crossword.model import Crossword
from unpuzzle.sources import across_lite, across_lite_text, exolve, jpz, saved_page, xd
from unpuzzle.sources.guardian_json import read_guardian
from unpuzzle.sources.ipuz_json import read_ipuz
from unpuzzle.sources.loose_json import as_object

MAX_CROSSWORD_BYTES = 1_000_000
# A browser saves a page together with its pictures.
MAX_SAVED_PAGE_BYTES = 20_000_000

FORMATS = ".puz, .ipuz, .jpz, .xd, Exolve, Across Lite text or Guardian JSON"

_ZIP = b"PK\x03\x04"
_TEXT_FORMATS = (
    (jpz.START, jpz.read_jpz),
    (exolve.START, exolve.read_exolve),
    (across_lite_text.START, across_lite_text.read_across_lite_text),
    (xd.START, xd.read_xd),
)


def parse_crossword(
    data: bytes, name: str = "the file", *, key: int | None = None, encoding: str | None = None
) -> Crossword:
    """`key` unlocks a .puz file's solution."""
    data = without_page(data, name)
    if len(data) > MAX_CROSSWORD_BYTES:
        raise InputError(f"{name} is larger than the limit of {MAX_CROSSWORD_BYTES:,} bytes")
    if key is not None and not 1000 <= key <= 9999:
        raise InputError("a key has four digits, from 1000 to 9999")
    if data.startswith(_ZIP):
        data = unzipped(data, name)
    if across_lite.MAGIC in data[:4096]:
        crossword = across_lite.read_puz(data, key)
    else:
        text = decode_text(data, name, encoding)
        crossword = _from_text(text.content, name)
        crossword.notes.extend(text.notes)
    if not any(light.cells for light in crossword.lights):
        raise InputError(f"{name} has no cells to fill in")
    return crossword


def without_page(data: bytes, name: str) -> bytes:
    """From a saved page, its puzzle. Anything else is left as it is."""
    documents = saved_page.documents_in(data, name)
    if documents is None:
        return data
    for document in documents:
        if puzzle := saved_page.puzzle_in(document, name, MAX_CROSSWORD_BYTES):
            return puzzle
    raise InputError(
        f"{name} is a web page, but has no Guardian or Exolve crossword in it, "
        "and no Crossword Compiler script"
    )


def unzipped(data: bytes, name: str) -> bytes:
    import zipfile
    import zlib

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # A Mac adds files of its own.
            files = [
                each
                for each in archive.infolist()
                if not (each.is_dir() or "__MACOSX" in each.filename or "/." in f"/{each.filename}")
            ]
            if len(files) != 1:
                raise InputError(f"{name} is a zip archive of {len(files)} files; unpack it")
            # Other methods are unpacked whole, however little is asked for.
            if files[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise InputError(f"{name} is zipped in an unusual way; unpack it")
            with archive.open(files[0]) as file:
                data = file.read(MAX_CROSSWORD_BYTES + 1)
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise InputError(f"{name} is a zip archive that cannot be opened: {error}") from None
    if len(data) > MAX_CROSSWORD_BYTES:
        raise InputError(
            f"{name} is larger when unpacked than the limit of {MAX_CROSSWORD_BYTES:,} bytes"
        )
    return data


def _from_text(content: str, name: str) -> Crossword:
    text = content.strip()
    if text.startswith("ipuz("):
        text = text.removeprefix("ipuz(").rstrip(";").removesuffix(")").strip()
    if text.startswith("{"):
        return _from_json(text, name)
    for sign, read in _TEXT_FORMATS:
        if sign.search(text):
            # Notes count lines from the top of the file.
            return read("\n" * content[: content.index(text[0])].count("\n") + text)
    raise InputError(f"{name} is {'not a crossword in ' + FORMATS if text else 'empty'}")


def _from_json(text: str, name: str) -> Crossword:
    try:
        data = json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name} is damaged JSON: {error}") from None
    for each in (data, as_object(data.get("data")), as_object(data.get("crossword"))):
        if "entries" in each:
            return read_guardian(each)
    if "kind" in data or "puzzle" in data:
        return read_ipuz(data)
    raise InputError(f"{name} is JSON, but neither ipuz nor a Guardian crossword")
