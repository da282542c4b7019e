"""Writes that leave either the old file or the whole new one."""

import contextlib
import os
import stat
import tempfile

from unpuzzle.core.errors import InputError, quoted


def write_atomically(path: str, *pieces: bytes | memoryview) -> None:
    """Only its owner can read the file. It is on the disk by the time that this returns."""
    folder, name = os.path.split(path)
    os.makedirs(folder, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=folder, prefix=f"{name}.", suffix=".draft")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    except BaseException:
        with contextlib.suppress(OSError):
            os.unlink(draft)
        raise
    # The new name must reach the disk too. Windows cannot open a folder, and has no need to.
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def write_for_user(path: str, data: bytes) -> None:
    """The same for a file that the user names, which may be a link, a pipe or a device."""
    try:
        # Opening it checks that it may be written, and gives a new one the usual permissions.
        is_new = not os.path.exists(path)
        with open(path, "ab") as file:
            mode = os.fstat(file.fileno()).st_mode
            if not stat.S_ISREG(mode):
                file.write(data)
                return
        target = os.path.realpath(path)
        if is_new:
            os.unlink(target)
        write_atomically(target, data)
        os.chmod(target, stat.S_IMODE(mode))
    except OSError as error:
        raise InputError(f"cannot write {quoted(path, width=200)}: {error.strerror}") from None
