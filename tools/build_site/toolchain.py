"""Emscripten and Python 3.14 from conda-forge, and Pyodide and esbuild from npm."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

PROJECT = Path(__file__).parents[2]
WORK = PROJECT / "build" / "site"
TOOLS = Path(os.environ.get("UNPUZZLE_TOOLCHAIN") or WORK / "toolchain")
PYODIDE = PROJECT / "node_modules" / "pyodide"
PYTHON = TOOLS / "bin" / "python3.14"
SITE_PACKAGES = "/lib/python3.14/site-packages"

_FROM_CONDA = ("emscripten=4.0.9", "python=3.14")

Files = dict[str, bytes]


def say(text: str) -> None:
    print(f"build-site: {text}", file=sys.stderr, flush=True)


def run(*words: str | Path, folder: Path = PROJECT) -> None:
    path = os.pathsep.join([str(TOOLS / "bin"), os.environ["PATH"]])
    done = subprocess.run(
        words, cwd=folder, env=os.environ | {"PATH": path}, text=True,
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
    )  # fmt: skip
    if done.returncode:
        sys.exit(f"{done.stdout}\nbuild-site: {words[0]} failed; the cause is above")


def install_emscripten() -> None:
    if not (TOOLS / "ready").exists():
        if not (
            conda := next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), "")
        ):
            sys.exit("build-site: micromamba, mamba or conda is needed, to install Emscripten")
        say("installing Emscripten, which is 2 GB")
        channel = ("--override-channels", "--channel", "conda-forge")
        run(conda, "create", "--yes", "--quiet", "--prefix", TOOLS, *channel, *_FROM_CONDA)
        (TOOLS / "ready").touch()


def install_from_npm() -> None:
    installed = PROJECT / "node_modules" / ".package-lock.json"
    if (
        not installed.exists()
        or installed.stat().st_mtime < (PROJECT / "package-lock.json").stat().st_mtime
    ):
        run("npm", "ci", "--no-audit", "--no-fund")


def made_once(name: str, inputs: Iterable[bytes], make: Callable[[Path], None]) -> Path:
    """A folder that `make` fills, and that is kept for as long as its inputs stay the same."""
    stamp = hashlib.sha256(b"\0".join(inputs)).hexdigest()
    folder = WORK / "made" / name
    record = folder.with_name(f"{name}.stamp")
    if not (record.exists() and record.read_text() == stamp):
        record.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        make(folder)
        record.write_text(stamp)
    return folder


def files_in(folder: Path, under: str = "") -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {f"{under}/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in paths}


if __name__ == "__main__":
    install_emscripten()
