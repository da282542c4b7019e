"""Writes that leave either the old file or the whole new one."""

import contextlib
import os
import stat
import sys
import tempfile
import time
from collections.abc import Iterable
from errno import EACCES

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.core.platform import IN_A_BROWSER

# Windows cannot replace a file while any program has it open.
_IS_WINDOWS = sys.platform == "win32"
_PAUSES = (0.01, 0.03, 0.1, 0.3)


class InUse(PermissionError):
    """Another program has the file open."""


def write_atomically(path: str, *pieces: bytes | memoryview, may_be_mapped: bool = False) -> None:
    """Only its owner can read the file. It is on the disk by the time that this returns.

    If it is held open, it is overwritten where it lies, unless it `may_be_mapped` into memory.
    """
    folder, name = os.path.split(path)
    os.makedirs(folder, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=folder, prefix=f"{name}.", suffix=".draft")
    try:
        with os.fdopen(descriptor, "wb") as file:
            if IN_A_BROWSER:
                # There a file is in memory, and is copied each time that it grows.
                file.truncate(sum(memoryview(piece).nbytes for piece in pieces))
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        if not _replaced(draft, path):
            if may_be_mapped:
                raise InUse
            _overwrite(draft, path)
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


def _replaced(draft: str, path: str) -> bool:
    for pause in (0, *_PAUSES):
        time.sleep(pause)
        try:
            os.replace(draft, path)
        except PermissionError:
            if not (_IS_WINDOWS and os.path.isfile(path)):
                raise
        else:
            return True
    return False


def _overwrite(draft: str, path: str) -> None:
    """A whole copy stands beside the file until it is whole itself."""
    try:
        file = open(path, "r+b")  # noqa: SIM115
    except PermissionError:
        raise InUse(EACCES, f"another program has {os.path.basename(path)} open") from None
    with file:
        os.replace(draft, copy := f"{path}.copy")
        with open(copy, "rb") as source:
            file.writelines(source)
        file.truncate()
        file.flush()
        os.fsync(file.fileno())
    os.unlink(copy)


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


def write_beside(paths: Iterable[str], content: bytes, *, replace: bool) -> tuple[str, bool]:
    """To the first free path, or with `replace` to the first, unless one has it already.

    Returns that path, and whether it was written.
    """
    for path in paths:
        if os.path.exists(path):
            with open(path, "rb") as file:
                if file.read(len(content) + 1) == content:
                    return path, False
            if not replace:
                continue
        write_atomically(path, content)
        return path, True
    raise FileExistsError("every name is taken")
