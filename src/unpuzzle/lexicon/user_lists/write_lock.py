"""Writes to the folder of the user's lists: one writer at a time, and all or nothing."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from unpuzzle.core.errors import InputError
from unpuzzle.lexicon.names import lists_folder

_LOCK_SECONDS = 60


@contextmanager
def writing_lists() -> Iterator[None]:
    """Readers need no lock, since a list is only ever replaced whole."""
    from filelock import FileLock, Timeout

    folder = lists_folder()
    try:
        os.makedirs(folder, exist_ok=True)
        with FileLock(os.path.join(folder, ".lock"), timeout=_LOCK_SECONDS):
            # With the lock held, any draft was left by a writer that was killed.
            for name in os.listdir(folder):
                if name.endswith(".draft"):
                    with suppress(OSError):
                        os.unlink(os.path.join(folder, name))
            yield
    except Timeout:
        raise InputError(f"another program has been writing to {folder} for a minute") from None
    except OSError as error:
        cause = error.strerror or error
        raise InputError(f"cannot write to {folder}: {cause}; nothing was changed") from None
