"""What differs in a browser, where there are no threads or sockets, and files come when asked for.

`web/browser` replaces these as it starts.
"""

import sys
from collections.abc import Callable
from time import monotonic

IN_A_BROWSER = sys.platform == "emscripten"

# Called with the path of a shipped model, or of an index, just before it is opened.
before_opening: Callable[[str], None] = lambda _: None  # noqa: E731
# Every search reads this often, so it is where a browser lets other work have a turn.
clock: Callable[[], float] = monotonic
