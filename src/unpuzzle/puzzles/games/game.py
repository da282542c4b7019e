"""What the site needs to know of a word game."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple


class Game(NamedTuple):
    """A puzzle is a short text, which its link holds."""

    sizes: range
    usual_size: int
    set_new: Callable[[int, Random], str]
    read: Callable[[str], dict[str, Any]]  # all that its page needs, the answers too
