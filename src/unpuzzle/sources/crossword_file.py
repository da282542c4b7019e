"""Reads a crossword in any format, telling them apart by content."""

import json

from unpuzzle.core.errors import InputError
from unpuzzle.core.text import decode_text
from unpuzzle.puzzles.crossword.model import Crossword
from unpuzzle.sources import across_lite
from unpuzzle.sources.guardian_json import read_guardian
from unpuzzle.sources.ipuz_json import read_ipuz
from unpuzzle.sources.loose_json import as_object

MAX_CROSSWORD_BYTES = 1_000_000

_FORMATS = "Guardian JSON, .puz or .ipuz"


def parse_crossword(
    data: bytes, name: str = "the file", *, key: int | None = None, encoding: str | None = None
) -> Crossword:
    """`key` unlocks a .puz file's solution."""
    if len(data) > MAX_CROSSWORD_BYTES:
        raise InputError(f"{name} is larger than the limit of {MAX_CROSSWORD_BYTES:,} bytes")
    if key is not None and not 1000 <= key <= 9999:
        raise InputError("a key has four digits, from 1000 to 9999")
    if across_lite.MAGIC in data[:4096]:
        crossword = across_lite.read_puz(data, key)
    else:
        text = decode_text(data, name, encoding)
        crossword = _from_json(text.content, name)
        crossword.notes.extend(text.notes)
    if not any(light.cells for light in crossword.lights):
        raise InputError(f"{name} has no cells to fill in")
    return crossword


def _from_json(text: str, name: str) -> Crossword:
    text = text.strip()
    if text.startswith("ipuz("):
        text = text.removeprefix("ipuz(").rstrip(";").removesuffix(")").strip()
    if not text.startswith("{"):
        raise InputError(f"{name} is {'not a crossword in ' + _FORMATS if text else 'empty'}")
    try:
        data = json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name} is damaged JSON: {error}") from None
    for each in (data, as_object(data.get("data")), as_object(data.get("crossword"))):
        if "entries" in each:
            return read_guardian(each)
    if "kind" in data or "puzzle" in data:
        return read_ipuz(data)
    raise InputError(f"{name} is JSON, but not a crossword in {_FORMATS}")
