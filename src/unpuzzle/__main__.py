"""The command's entry point."""

import gc


def run() -> int:
    # A look-up is over in a moment, so collecting garbage on the way in or out is a large part of
    # its cost.
    gc.set_threshold(50_000)
    import argparse

    from unpuzzle.cli import main

    # So is argparse's search for translations, and all else that we print is in English.
    vars(argparse)["_"] = lambda message: message

    status = main()
    gc.freeze()
    return status


if __name__ == "__main__":
    raise SystemExit(run())
