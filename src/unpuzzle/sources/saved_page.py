"""Finds the crossword in a page that a browser has saved: as HTML, MHTML or a .webarchive."""

import re

from unpuzzle.core.errors import InputError
from unpuzzle.core.text import decode_text
from unpuzzle.sources import exolve, guardian, jpz
from unpuzzle.sources.loose_json import as_list, as_object

_MHTML = re.compile(rb"^Content-Type: *multipart/related", re.IGNORECASE | re.MULTILINE)
_BOUNDARY = re.compile(rb'boundary="?([^"\r\n;]+)', re.IGNORECASE)
_WEBARCHIVE = re.compile(rb"bplist00|<\?xml[^>]*+>\s*+<!DOCTYPE plist")
_HTML = re.compile(
    rb"[^\w<]*+(?>(?:<(?:!--.*?-->|\?xml[^>]*>)\s*)*)<(?:!doctype html|html|head|body)\b",
    re.IGNORECASE | re.DOTALL,
)
_OPENING_BYTES = 4000
_MOST_DOCUMENTS = 200


def documents_in(data: bytes, name: str) -> list[bytes] | None:
    """The page, and then any frames and scripts saved with it. None if this is no saved page."""
    opening = data[:_OPENING_BYTES]
    if _WEBARCHIVE.match(opening):
        return _from_webarchive(data, name)
    if _MHTML.search(opening):
        return _from_mhtml(data)
    return [data] if _HTML.match(opening) else None


def puzzle_in(document: bytes, name: str, most_bytes: int) -> bytes | None:
    try:
        page = decode_text(document, name).content
    except InputError:
        return None  # It is a picture or a font, whatever it was called.
    if exolve.START.search(page):
        # Notes give the numbers of lines, so the page is kept whole if it can be.
        return document if len(document) <= most_bytes else exolve.first_puzzle(page).encode()
    if puzzle := guardian.puzzle_in(page):
        return puzzle
    script = jpz.SCRIPT.search(page)
    return script[0].encode() if script and "rectangular-puzzle" in script[0] else None


def _may_hold_a_puzzle(kind: object) -> bool:
    return isinstance(kind, str) and ("html" in kind or "script" in kind or kind == "text/plain")


def _from_mhtml(data: bytes) -> list[bytes]:
    from email.parser import BytesParser

    # The library's own search for the parts has no bound on its time.
    boundary = _BOUNDARY.search(data, 0, _OPENING_BYTES)
    pieces = data.split(b"--" + boundary[1], _MOST_DOCUMENTS)[1:] if boundary else []
    parts = (BytesParser().parsebytes(piece.lstrip(), headersonly=True) for piece in pieces)
    wanted = (part for part in parts if _may_hold_a_puzzle(part.get_content_type()))
    return [each for part in wanted if isinstance(each := part.get_payload(decode=True), bytes)]


def _from_webarchive(data: bytes, name: str) -> list[bytes]:
    import plistlib
    from xml.parsers.expat import ExpatError

    try:
        archives = [as_object(plistlib.loads(data))]
    except (ValueError, ExpatError, RecursionError, MemoryError, LookupError, AttributeError):
        raise InputError(f"{name} is a damaged .webarchive page") from None
    # Each frame is an archive of its own, which the loop comes to in its turn.
    for archive in archives:
        frames = as_list(archive.get("WebSubframeArchives"))[: _MOST_DOCUMENTS - len(archives)]
        archives += map(as_object, frames)
    documents = [as_object(each.get("WebMainResource")).get("WebResourceData") for each in archives]
    documents += [
        resource.get("WebResourceData")
        for archive in archives
        for resource in map(as_object, as_list(archive.get("WebSubresources"))[:_MOST_DOCUMENTS])
        if _may_hold_a_puzzle(resource.get("WebResourceMIMEType"))
    ]
    # An archive can name one resource many times.
    return list(dict.fromkeys(each for each in documents if isinstance(each, bytes)))
