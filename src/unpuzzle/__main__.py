"""The command's entry point. A look-up is over in a moment, so getting in and out is its cost."""

import gc
import os
import sys
from types import SimpleNamespace


def run() -> int:
    gc.set_threshold(50_000)
    _import_argparse_in_english()
    from unpuzzle.cli import main

    status = main()
    if "atexit" not in sys.modules:
        # Nothing waits to be tidied up, and all output has been flushed.
        os._exit(status)
    gc.freeze()
    return status


def _import_argparse_in_english() -> None:
    """All else that we print is, and its search for translations is slow."""
    if "gettext" not in sys.modules:
        english = SimpleNamespace(
            gettext=lambda text: text, ngettext=lambda one, many, n: many if n != 1 else one
        )
        sys.modules["gettext"] = english  # type: ignore[assignment]
        import argparse  # noqa: F401

        del sys.modules["gettext"]


if __name__ == "__main__":
    raise SystemExit(run())
