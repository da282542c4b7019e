"""What dictionaries are called, and where the user's own are kept."""

import os

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.core.folders import data_folder
from unpuzzle.lexicon.folding import composed

FULL, COMMON, GAME, MINE = "full", "common", "game", "mine"
BUILT_IN = (FULL, COMMON, GAME)

_ENDING = ".txt"
_LONGEST_NAME = 40
_WINDOWS_DEVICES = ("con", "prn", "aux", "nul", "com#", "lpt#")


def lists_folder() -> str:
    return os.path.join(data_folder(), "dictionaries")


def as_name(text: str) -> str | None:
    """In lower case, since some disks ignore it. No name has a dot or slash, so none is a path."""
    name = composed(text).strip().lower()
    is_plain = name[:1].isalnum() and all(char.isalnum() or char in " -_" for char in name)
    is_device = (name[:-1] + "#" if name[-1:].isdigit() else name) in _WINDOWS_DEVICES
    return name if is_plain and not is_device and len(name) <= _LONGEST_NAME else None


def require_name(text: str) -> str:
    name = as_name(text)
    if name is None:
        raise InputError(
            f"{quoted(text)} cannot name a dictionary: use up to {_LONGEST_NAME} letters, digits, "
            "spaces, - and _, and not the name of a Windows device"
        )
    return name


def name_for_file(path: str) -> str:
    return os.path.basename(path).partition(".")[0]


def path_of(name: str) -> str:
    return os.path.abspath(os.path.join(lists_folder(), require_name(name) + _ENDING))


def known_name(text: str) -> str | None:
    """The name of the built-in or kept dictionary that this means, if there is one."""
    name = as_name(text)
    if name is None or name in (*BUILT_IN, MINE) or os.path.isfile(path_of(name)):
        return name
    return None


def require_known(text: str) -> str:
    name = known_name(text)
    if name is None:
        raise InputError(
            f"there is no dictionary called {quoted(text)}; there are {', '.join(all_names())}"
        )
    return name


def named_source(text: str) -> str:
    """A source that can mean only this dictionary, even if it is deleted in the meantime."""
    name = require_known(text)
    return name if name in (*BUILT_IN, MINE) else path_of(name)


def all_names() -> list[str]:
    try:
        files = sorted(os.listdir(lists_folder()))
    except OSError:
        files = []
    kept = [file.removesuffix(_ENDING) for file in files if file.endswith(_ENDING)]
    return list(dict.fromkeys([*BUILT_IN, MINE, *(n for n in kept if known_name(n) == n)]))
