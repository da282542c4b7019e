"""Where files live."""

import os
import sys

DATA_FOLDER = os.path.join(os.path.dirname(os.path.dirname(__file__)), "data")

# These are platformdirs' answers (a test holds them to that), given without importing it: every
# look-up needs these folders, and the import would cost more than the search.


def cache_folder() -> str:
    """The folder for indexes, which can always be deleted."""
    return _folder("cache", "Cache", "XDG_CACHE_HOME", "~/Library/Caches", "~/.cache")


def data_folder() -> str:
    """The folder for what the user keeps."""
    return _folder("data", "", "XDG_DATA_HOME", "~/Library/Application Support", "~/.local/share")


def _folder(in_home: str, on_windows: str, variable: str, on_macos: str, elsewhere: str) -> str:
    if home := os.environ.get("UNPUZZLE_HOME"):
        return os.path.join(os.path.expanduser(home), in_home)
    if sys.platform == "win32":
        local = os.environ.get("LOCALAPPDATA") or os.path.expanduser(r"~\AppData\Local")
        return os.path.normpath(os.path.join(local, "unpuzzle", on_windows))
    usual = on_macos if sys.platform == "darwin" else elsewhere
    return os.path.join(
        os.environ.get(variable, "").strip() or os.path.expanduser(usual), "unpuzzle"
    )
