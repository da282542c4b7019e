"""Reads the private list, which need not exist, and may have been edited by hand."""

import os

from unpuzzle.core.text import decode_text, read_bytes, source_name
from unpuzzle.lexicon.formats import stored
from unpuzzle.lexicon.formats.collector import Collector, Reading
from unpuzzle.lexicon.formats.reader import MAX_LIST_BYTES
from unpuzzle.lexicon.names import MINE, path_of


def text_of_mine() -> str:
    path = path_of(MINE)
    if not os.path.exists(path):
        return stored.FIRST_LINE
    data = read_bytes(path, max_bytes=MAX_LIST_BYTES)
    content = decode_text(data, source_name(path), "utf-8").content
    stored.require_known_format(content, source_name(path))
    return content if content.startswith(stored.FIRST_LINE_START) else stored.FIRST_LINE + content


def read_mine() -> Reading:
    collector = Collector(source_name(path_of(MINE)))
    stored.read_stored(text_of_mine(), collector)
    return collector.finish(may_be_empty=True)
