"""Runs the command, and reads its results."""

import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "unpuzzle"]


def home_beside(shared_home, folder):
    (shared_home / "cache").mkdir(exist_ok=True)
    (folder / "home").mkdir()
    (folder / "home" / "cache").symlink_to(shared_home / "cache")
    return folder / "home"


def run(*words, stdin=None, env=None):
    return subprocess.run(
        [*COMMAND, *words],
        input=stdin or "",
        env={**os.environ, **(env or {})},
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


def texts(results):
    return [result.text for result in results]
