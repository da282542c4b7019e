"""The Python that the browser runs: the standard library, our package and what it needs."""

import io
import re
import sys
import tarfile
import tempfile
import tomllib
import zipfile
from collections.abc import Iterable
from functools import partial
from importlib.metadata import requires
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tools.build_site.toolchain import (
    PROJECT,
    PYODIDE,
    PYTHON,
    SITE_PACKAGES,
    Files,
    files_in,
    made_once,
    run,
)
from unpuzzle.web.pages import COMPILED, write_compiled_templates

# Only the command and the local server use these.
_NOT_NEEDED = {"httpx", "ifaddr", "rich", "shtab", "uvicorn"}
_COMPILED_HERE = {"regex"}
# These have no wheel for Pyodide, but work without their compiled parts.
_WITHOUT_THEIR_C = {"markupsafe", "rapidfuzz"}
_FOR_PYODIDE = ("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32")
_FOR_BUILDING_ONLY = re.compile(r"\.(pyi|pyx|pxd|c|h|hpp|cpp|pyc)$|\.data/|\.libs/|/RECORD$")
_FOR_THIS_MACHINE = re.compile(r"(?<!emscripten)\.(so|pyd|dll)$")
# `sat_solver` says why.
_BUILT_AGAIN = re.compile(r"/pysolvers\.")
_READS_ITSELF = "/anyio/__init__.py"
_NEVER_IMPORTED = re.compile(
    r"^/(unittest|pydoc_data|_pyrepl|xmlrpc|wsgiref|dbm|curses|venv|multiprocessing|pydoc|mailbox|pdb|doctest|turtle)\b"
    r"|/(pydantic/v1|unpuzzle/cli|unpuzzle/web/templates|pysat/(examples|allies))/"
    r"|/(pycard|pyformula)\."
)


def download(folder: Path, *words: str) -> None:
    pins = ("--constraint", PROJECT / "constraints.txt")
    run(sys.executable, "-m", "pip", "download", "--no-deps", *pins, "--dest", folder, *words)


def unpack_source(folder: Path, name: str) -> Path:
    download(folder, "--no-binary=:all:", "--no-build-isolation", name)
    [packed] = folder.glob("*.tar.gz")
    with tarfile.open(packed) as archive:
        archive.extractall(folder, filter="data")
    packed.unlink()
    return folder / packed.name.removesuffix(".tar.gz")


def _with_their_needs(lines: Iterable[str]) -> set[str]:
    names: set[str] = set()
    for each in map(Requirement, lines):
        name = canonicalize_name(each.name)
        if name not in _NOT_NEEDED and (not each.marker or each.marker.evaluate({"extra": ""})):
            names |= {name} | _with_their_needs(requires(name) or ())
    return names


def _download_wheels(names: set[str], folder: Path) -> None:
    download(folder, "--only-binary=:all:", *_FOR_PYODIDE, *sorted(names - _WITHOUT_THEIR_C))
    download(folder, "--only-binary=:all:", *sorted(_WITHOUT_THEIR_C))


def _unzipped(path: Path, under: str = "") -> Files:
    with zipfile.ZipFile(path) as archive:
        names = (name for name in archive.namelist() if not name.endswith("/"))
        return {f"{under}/{name}": archive.read(name) for name in names}


def dependencies() -> Files:
    listed = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"][
        "dependencies"
    ]
    names = _with_their_needs(listed) - _COMPILED_HERE
    inputs = [(PROJECT / "constraints.txt").read_bytes(), *map(str.encode, sorted(names))]
    wheels = sorted(made_once("wheels", inputs, partial(_download_wheels, names)).glob("*.whl"))
    files = {k: v for wheel in wheels for k, v in _unzipped(wheel, SITE_PACKAGES).items()}
    return _for_running(files)


def own_package() -> Files:
    files = files_in(PROJECT / "src" / "unpuzzle", f"{SITE_PACKAGES}/unpuzzle")
    with tempfile.TemporaryDirectory() as folder:
        write_compiled_templates(folder)
        return _for_running(files) | files_in(Path(folder), COMPILED)


def _for_running(files: Files) -> Files:
    unwanted = (_FOR_BUILDING_ONLY, _FOR_THIS_MACHINE, _BUILT_AGAIN, _NEVER_IMPORTED)
    return {k: v for k, v in files.items() if not any(each.search(k) for each in unwanted)}


def compiled(name: str, files: Files, *flags: str) -> Files:
    """With bytecode in place of the sources, which would take seconds to compile at each start."""
    sources = {path: data for path, data in files.items() if path.endswith(".py")}

    def make(folder: Path) -> None:
        for path, data in sources.items():
            (folder / path[1:]).parent.mkdir(parents=True, exist_ok=True)
            (folder / path[1:]).write_bytes(data)
        mode = ("--invalidation-mode", "unchecked-hash", "-s", folder, "-p", "/")
        run(PYTHON, "-X", "no_debug_ranges", *flags, "-m", "compileall", "-bq", *mode, folder)

    inputs = [*map(str.encode, (*sources, *flags)), *sources.values()]
    folder = made_once(f"bytecode-{name}", inputs, make)
    bytecode = {path: data for path, data in files_in(folder).items() if path.endswith(".pyc")}
    kept = {k: v for k, v in files.items() if k not in sources or k.endswith(_READS_ITSELF)}
    return kept | bytecode


def standard_library() -> bytes:
    """A zip that is not compressed, since it is read at every start."""
    files = compiled("library", _for_running(_unzipped(PYODIDE / "python_stdlib.zip")))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, data in files.items():
            archive.writestr(zipfile.ZipInfo(path[1:]), data)
    return packed.getvalue()
