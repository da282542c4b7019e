"""Compiles the kernels, `regex` and the SAT solver to WebAssembly modules that Pyodide can load."""

import os
import shlex
import shutil
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any

from tools.build_site import sat_solver
from tools.build_site.packages import unpack_source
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
_SAT_MODULE = Path("pysolvers")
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


def _compile(sources: list[Path], name: str, flags: list[str], folder: Path) -> None:
    run("emcc", "-c", "-fPIC", "-DNDEBUG", *flags, *sources, folder=folder)
    objects = sorted(folder.glob("*.o"))
    # Linking at a higher level would run wasm-opt, which is too old in this toolchain.
    exported = f"-sEXPORTED_FUNCTIONS=_PyInit_{name}"
    linking = (*flags, "-O0", "-sSIDE_MODULE=2", exported)
    run("emcc", *linking, *objects, "-o", f"{name}.so", folder=folder)
    for each in objects:
        each.unlink()


def _regex(folder: Path) -> None:
    unpack_source(folder, "regex")


def extensions() -> Files:
    pinned = [(PROJECT / "constraints.txt").read_bytes(), (PYODIDE / "package.json").read_bytes()]
    headers = made_once("headers", pinned, _headers)
    regex = next(made_once("regex-source", pinned, _regex).glob("regex-*/"))
    sat = made_once(
        "sat-source", [*pinned, Path(sat_solver.__file__).read_bytes()], sat_solver.unpack
    )
    # This brings the kernels' C files up to date, and compiles nothing.
    run(sys.executable, "setup.py", "--version")
    jobs = {Path("regex/_regex"): sorted(regex.rglob("_regex*.c"))}
    jobs[_SAT_MODULE] = sat_solver.sources(sat)
    for kernel in sorted((PROJECT / "src").rglob("*.pyx")):
        source = PROJECT / "build" / "cython" / kernel.relative_to(PROJECT).with_suffix(".c")
        jobs[kernel.relative_to(PROJECT / "src").with_suffix("")] = [source]

    def built(module: Path) -> Files:
        flags = [*_FLAGS, *(sat_solver.flags(sat) if module == _SAT_MODULE else ())]
        inputs = [*pinned, *map(str.encode, flags), *map(Path.read_bytes, jobs[module])]
        make = partial(_compile, jobs[module], module.name, [*flags, f"-I{headers}"])
        folder = made_once("-".join(module.parts), inputs, make)
        return files_in(folder, PurePosixPath(SITE_PACKAGES, module.parent).as_posix())

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        files = {path: data for own in pool.map(built, jobs) for path, data in own.items()}
    modules = (path for path in (regex / "regex").glob("*.py"))
    files |= {f"{SITE_PACKAGES}/regex/{path.name}": path.read_bytes() for path in modules}
    # These stand where a wheel would have them, for `licences` to find.
    return files | {
        f"{SITE_PACKAGES}/{regex.name}.dist-info/METADATA": (regex / "PKG-INFO").read_bytes(),
        f"{SITE_PACKAGES}/{regex.name}.dist-info/LICENSE": (regex / "LICENSE.txt").read_bytes(),
        f"{SITE_PACKAGES}/{sat_solver.LICENCE}": (sat / "LICENCE").read_bytes(),
    }
