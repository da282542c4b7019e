"""Compiles the kernels, and the `regex` package, to WebAssembly modules that Pyodide can load."""

import os
import shlex
import shutil
import sys
import tarfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from tools.build_site.packages import download
from tools.build_site.toolchain import (
    PROJECT,
    PYODIDE,
    SITE_PACKAGES,
    TOOLS,
    Files,
    files_in,
    made_once,
    run,
)

_FLAGS = shlex.split(os.environ.get("EMCC_FLAGS", "-O2"))
_SETTINGS = "_sysconfigdata__emscripten_wasm32-emscripten.py"


def _headers(folder: Path) -> None:
    """Python's own, but with the sizes and features of Pyodide's build."""
    shutil.copytree(TOOLS / "include" / "python3.14", folder, dirs_exist_ok=True)
    module: dict[str, Any] = {}
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as library:
        exec(library.read(_SETTINGS), module)
    settings, lines = module["build_time_vars"], []
    for line in (folder / "pyconfig.h").read_text().splitlines():
        words = line.removeprefix("/* ").split()
        if words[:1] in (["#define"], ["#undef"]) and words[1] in settings:
            line = f"#define {words[1]} {settings[words[1]]}" if settings[words[1]] else ""
        lines.append(line)
    (folder / "pyconfig.h").write_text("\n".join(lines))


def _compile(sources: list[Path], name: str, headers: Path, folder: Path) -> None:
    run("emcc", "-c", "-fPIC", "-DNDEBUG", *_FLAGS, f"-I{headers}", *sources, folder=folder)
    objects = sorted(folder.glob("*.o"))
    # Linking at a higher level would run wasm-opt, which is too old in this toolchain.
    exported = f"-sEXPORTED_FUNCTIONS=_PyInit_{name}"
    run("emcc", "-O0", "-sSIDE_MODULE=2", exported, *objects, "-o", f"{name}.so", folder=folder)
    for each in objects:
        each.unlink()


def _regex(folder: Path) -> None:
    download(folder, "--no-binary=:all:", "--no-build-isolation", "regex")
    with tarfile.open(next(folder.glob("*.tar.gz"))) as archive:
        archive.extractall(folder, filter="data")


def extensions() -> Files:
    pinned = [(PROJECT / "constraints.txt").read_bytes(), (PYODIDE / "package.json").read_bytes()]
    headers = made_once("headers", pinned, _headers)
    regex = next(made_once("regex-source", pinned, _regex).glob("regex-*/"))
    # This brings the kernels' C files up to date, and compiles nothing.
    run(sys.executable, "setup.py", "--version")
    jobs = {Path("regex/_regex"): sorted(regex.rglob("_regex*.c"))}
    for kernel in sorted((PROJECT / "src").rglob("*.pyx")):
        source = PROJECT / "build" / "cython" / kernel.relative_to(PROJECT).with_suffix(".c")
        jobs[kernel.relative_to(PROJECT / "src").with_suffix("")] = [source]

    def built(module: Path) -> Files:
        inputs = [*pinned, *map(str.encode, _FLAGS), *map(Path.read_bytes, jobs[module])]
        make = partial(_compile, jobs[module], module.name, headers)
        folder = made_once("-".join(module.parts), inputs, make)
        return files_in(folder, f"{SITE_PACKAGES}/{module.parent.as_posix()}")

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        files = {path: data for own in pool.map(built, jobs) for path, data in own.items()}
    modules = (path for path in (regex / "regex").glob("*.py"))
    return files | {f"{SITE_PACKAGES}/regex/{path.name}": path.read_bytes() for path in modules}
