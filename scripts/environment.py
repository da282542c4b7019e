"""Makes .venv, and compiles the kernels into it. `setup` and `setup.cmd` call this when need be.

An argument names extras of pyproject.toml to add, with commas between them. It needs only the
standard library.
"""

import os
import shlex
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import NoReturn

PROJECT = Path(__file__).resolve().parent.parent
ENVIRONMENT = PROJECT / ".venv"
IS_WINDOWS = sys.platform == "win32"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if IS_WINDOWS else "bin/python")
INSTALL_A_COMPILER = """Install one, or leave CC unset to use one from PyPI:
  Debian, Ubuntu: sudo apt install build-essential python3-dev
  Fedora:         sudo dnf install gcc python3-devel
  macOS:          xcode-select --install"""


def fail(cause: str) -> NoReturn:
    print(f"unpuzzle: {cause}", file=sys.stderr)
    sys.exit(2)


def works(*words: str | Path) -> bool:
    try:
        return subprocess.run(words, capture_output=True).returncode == 0
    except OSError:
        return False


def choose_compiler() -> bool:
    """Whether this machine has one. Python may have been built with one that it lacks."""
    if named := os.environ.get("CC"):
        if not works(*shlex.split(named), "--version"):
            fail(f'the C compiler "{named}" was not found. {INSTALL_A_COMPILER}')
        return True
    for compiler in () if IS_WINDOWS else (sysconfig.get_config_var("CC") or "cc", "cc"):
        if works(*shlex.split(compiler), "--version"):
            os.environ["CC"] = compiler
            return True
    return False


def is_ready(stamp: Path) -> bool:
    """As `setup` tells for itself, without starting Python."""
    if not (
        PYTHON.exists() and stamp.exists() and stamp.read_text("utf-8").strip() == str(PROJECT)
    ):
        return False
    sources = [PROJECT / name for name in ("pyproject.toml", "setup.py", "constraints.txt")]
    sources += (PROJECT / "src").rglob("*.p[xy][xd]")
    return all(
        path.suffix == ".pyd" or path.stat().st_mtime <= stamp.stat().st_mtime for path in sources
    )


def install(*words: str) -> None:
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.run(
        [*pip, "--constraint", "constraints.txt", *words], stdout=sys.stderr
    ).returncode:
        fail("the set-up failed; the cause is above")


def main(extra: str = "") -> None:
    os.chdir(PROJECT)
    if is_ready(ENVIRONMENT / f"ready-{extra or 'run'}"):
        return
    has_compiler = choose_compiler()
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        fail(
            "Python's C headers are missing. Install python3-dev (Debian, Ubuntu) or python3-devel."
        )
    print("unpuzzle: setting up .venv, which takes a minute or two", file=sys.stderr)
    # An environment does not survive being moved.
    home = ENVIRONMENT / "home"
    is_here = home.exists() and home.read_text("utf-8").strip() == str(PROJECT)
    if not (is_here and works(PYTHON, "-c", "import tomllib")):
        if not works(sys.executable, "-m", "venv", "--clear", ENVIRONMENT):
            fail("could not make .venv. On Debian or Ubuntu: sudo apt install python3-venv")
        home.write_text(f"{PROJECT}\n", "utf-8")
    install("setuptools", "Cython", *["ziglang"] * (not has_compiler))
    if not has_compiler:
        os.environ["UNPUZZLE_ZIG"] = "1"
    install("--no-build-isolation", "--editable", f".[{extra}]" if extra else ".")
    works(PYTHON, "-m", "compileall", "-q", "src")
    for name in {"run", extra, *extra.split(",")} - {""}:
        (ENVIRONMENT / f"ready-{name}").write_text(f"{PROJECT}\n", "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:2])
