"""Where files live."""

import os
import sys

DATA_FOLDER = os.path.join(os.path.dirname(os.path.dirname(__file__)), "data")


def cache_folder() -> str:
    """The folder for indexes, which can always be deleted.

    These are platformdirs' answers (a test holds them to that), given without importing it:
    every look-up needs this folder, and the import would cost more than the search.
    """
    if home := os.environ.get("UNPUZZLE_HOME"):
        return os.path.join(os.path.expanduser(home), "cache")
    if sys.platform == "win32":
        local = os.environ.get("LOCALAPPDATA") or os.path.expanduser(r"~\AppData\Local")
        return os.path.join(local, "unpuzzle", "Cache")
    usual = "~/Library/Caches" if sys.platform == "darwin" else "~/.cache"
    base = os.environ.get("XDG_CACHE_HOME", "").strip() or os.path.expanduser(usual)
    return os.path.join(base, "unpuzzle")
