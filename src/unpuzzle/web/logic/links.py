"""A logic puzzle's link holds its whole text, compressed, so the server need keep nothing."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from unpuzzle.core.errors import InputError
from unpuzzle.puzzles.logic.model.sheet import MAX_CHARACTERS

# The server takes 64 kB for a request's address and headers together.
MAX_PACKED = 50_000


def path_to(text: str) -> str:
    packed = urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    if len(packed) > MAX_PACKED:
        raise InputError("this puzzle is too long for a link, so it can be solved but not played")
    return f"/logic?puzzle={packed}"


def unpacked(packed: str) -> str:
    reader = zlib.decompressobj()
    try:
        data = reader.decompress(urlsafe_b64decode(f"{packed}=="), 4 * MAX_CHARACTERS)
        if reader.eof:
            return data.decode()
    except (ValueError, zlib.error):
        pass
    raise InputError("this link is damaged, or was cut short")
