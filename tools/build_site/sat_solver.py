"""The source of python-sat's compiled module, with Glucose as its only solver.

Its wheels have twenty solvers in that one module. Lingeling is among them, and its licence there
allows only evaluation and research, so no site may hand those wheels out.
"""

import shutil
import sys
from pathlib import Path

from tools.build_site.packages import unpack_source
from tools.build_site.toolchain import run

LICENCE = "pysat/LICENCE.glucose"

_SOLVER = "glucose41"
# python-sat's own build unpacks a solver and rearranges its files in this way.
_PREPARE = f"""import shutil, sys
sys.path.insert(0, "solvers")
import prepare
prepare.extract_archive("solvers/{_SOLVER}.tar.gz", "{_SOLVER}")
shutil.copy("solvers/{_SOLVER}/LICENCE", "..")
prepare.adapt_files("{_SOLVER}")
"""


def unpack(folder: Path) -> None:
    if not shutil.which("patch"):
        sys.exit("build-site: the program patch is needed, to build the SAT solver")
    source = unpack_source(folder, "python-sat")
    run(sys.executable, "-c", _PREPARE, folder=source)
    solver = source / "solvers" / _SOLVER
    run("patch", "-p2", "--input", f"../patches/{_SOLVER}.patch", folder=solver)
    solver.rename(folder / _SOLVER)
    (source / "solvers" / "pysolvers.cc").rename(folder / "pysolvers.cc")
    shutil.rmtree(source)


def sources(folder: Path) -> list[Path]:
    parts = ("core/Solver.cc", "utils/Options.cc", "utils/System.cc")
    return [folder / "pysolvers.cc", *(folder / _SOLVER / part for part in parts)]


def flags(folder: Path) -> list[str]:
    # The last two must be as Pyodide's own were.
    own = ["-std=c++11", "-w", f"-DWITH_{_SOLVER.upper()}", f"-I{folder}"]
    return [*own, "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm"]
