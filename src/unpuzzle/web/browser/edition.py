"""What the pages need to know of a static site."""

from typing import NamedTuple


class Edition(NamedTuple):
    version: str  # changes with any of its files
    relay: str  # through which other sites can be fetched, if there is one
