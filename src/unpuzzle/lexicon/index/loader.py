"""Finds the index of some word lists in the cache, or builds it."""

import os
import stat
from _thread import LockType, allocate_lock
from collections.abc import Callable, Sequence
from functools import lru_cache

from unpuzzle.core.cache import cached, file_state
from unpuzzle.core.errors import InputError, quoted
from unpuzzle.core.folders import data_folder
from unpuzzle.core.sections import Sections
from unpuzzle.core.shipped import shipped_stamp
from unpuzzle.lexicon.names import (
    BUILT_IN,
    GAME,
    MINE,
    all_names,
    known_name,
    named_source,
    path_of,
)

# Raise this whenever folding, list reading or the index's layout changes.
_INDEX_VERSION = 8

Source = str | os.PathLike[str]
Places = tuple[str, ...]

_DERIVED: dict[str, tuple[str, Sections]] = {}
_TURNS: dict[str, LockType] = {}


def place_of(source: Source) -> str:
    """A built-in name, `mine`, `-`, or an absolute path. A path object is never a name."""
    if isinstance(source, str):
        if known_name(source):
            return named_source(source)
        if source == "-":
            return source
    return os.path.abspath(os.path.expanduser(source))


def open_base(places: Places, encoding: str | None) -> Sections:
    """The index of all but `mine`."""
    others = tuple(place for place in places if place != MINE)
    stamp = _stamp(others, encoding)
    return _load(others, encoding, stamp) if stamp else _build(others, encoding)


def open_overlay(places: Places, encoding: str | None, base: Sections) -> Sections | None:
    """What `mine` hides in the base; and what it adds, if it is among the places."""
    if not os.path.exists(path_of(MINE)):
        return None
    others, adds = tuple(place for place in places if place != MINE), MINE in places
    mine = _stamp((path_of(MINE),), None)
    if "stamp" in base and mine:
        overlay = _load_overlay(others, encoding, os.fsdecode(bytes(base["stamp"])), mine, adds)
    else:
        overlay = _build_overlay(others, base, adds)
    return overlay if adds or len(overlay["shadowed"]) else None


def keep_index(path: str, sections: Sections) -> None:
    """Cache an index that was built while its list was being written."""
    cached(_cache_name((path,)), _stamp((path,), None) or "", lambda: sections)


def forget_index(path: str) -> None:
    from unpuzzle.core.cache_writer import forget

    forget(_cache_name((path,)))


def derived(
    sections: Sections, kind: str, build: Callable[[], Sections], version: str = ""
) -> Sections:
    """A further index made from this one, and cached if this one is, until `version` changes."""
    if "stamp" not in sections:
        return build()
    name = f"{str(sections['name'], 'utf-8')}.{kind}"
    stamp = os.fsdecode(bytes(sections["stamp"])) + version
    # Threads take turns, since each build can need a hundred megabytes.
    with _TURNS.setdefault(name, allocate_lock()):
        held = _DERIVED.get(name)
        if held is None or held[0] != stamp:
            held = _DERIVED[name] = stamp, cached(name, stamp, build)
    return held[1]


def state_of_mine() -> str:
    """Changes whenever the private list does, or the folder that it is in."""
    path = _path_of_mine(data_folder())
    try:
        return path + file_state(os.stat(path))
    except OSError:
        return path


@lru_cache(maxsize=1)
def _path_of_mine(folder: str) -> str:
    """Remembered, since working it out takes a tenth of a Boggle board's time."""
    return path_of(MINE)


def _stamp(places: Places, encoding: str | None) -> str | None:
    """What changes when the lists do. A pipe has nothing of the kind, and is never cached."""
    states = [_state(place) for place in places]
    if None in states:
        return None
    applies = not set(places).issubset(BUILT_IN)
    return f"{_INDEX_VERSION} {encoding if applies else None} {states}"


def _state(place: str) -> str | None:
    if place in BUILT_IN:
        return shipped_stamp(place)
    if place == "-":
        return None
    try:
        status = os.stat(place)
    except (OSError, ValueError) as error:
        raise InputError(
            f"{quoted(place, width=200)} is neither a dictionary ({', '.join(all_names())}) "
            f"nor a file that can be read: {getattr(error, 'strerror', error)}"
        ) from None
    return f"{place} {file_state(status)}" if stat.S_ISREG(status.st_mode) else None


def _cache_name(places: Places) -> str:
    if set(places).issubset((*BUILT_IN, MINE)):
        return "+".join(places) or "empty"
    from zlib import crc32

    return f"list-{crc32(ascii(places).encode()):08x}"


@lru_cache(maxsize=8)
def _load(places: Places, encoding: str | None, stamp: str) -> Sections:
    return cached(_cache_name(places), stamp, lambda: _build(places, encoding))


@lru_cache(maxsize=8)
def _load_overlay(
    places: Places, encoding: str | None, stamp: str, mine: str, adds: bool
) -> Sections:
    base = _load(places, encoding, stamp)
    name = _cache_name((*places, MINE)) if adds else f"{_cache_name(places)}.hidden"
    return cached(name, stamp + mine, lambda: _build_overlay(places, base, adds))


def _build(places: Sequence[str], encoding: str | None) -> Sections:
    from unpuzzle.lexicon.formats.reader import read_list
    from unpuzzle.lexicon.index.builder import index_lists
    from unpuzzle.lexicon.wordlist import read_built_in

    lists, notes = [], []
    for place in places:
        if place in BUILT_IN:
            lists.append(read_built_in(place))
        else:
            reading = read_list(place, encoding)
            lists.append(reading.words)
            notes += reading.notes
    built_in = " ".join(place for place in places if place in BUILT_IN)
    sections = index_lists(lists, notes, with_scores=not set(places).issubset(BUILT_IN))
    return {**sections, "built_in": built_in.encode()}


def _build_overlay(places: Places, base: Sections, adds: bool) -> Sections:
    from unpuzzle.lexicon.formats.mine_file import read_mine
    from unpuzzle.lexicon.index.overlay import build_overlay

    return build_overlay(base, read_mine(), adds=adds, plain_only=places == (GAME,))
