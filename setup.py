"""Compiles the kernels. All else is in pyproject.toml."""

import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

# Without debugging symbols the kernels compile in half the time.
HAS_OWN_LEVEL = "-O" in os.environ.get("CFLAGS", "")
FLAGS = [] if sys.platform == "win32" or HAS_OWN_LEVEL else ["-O2", "-g0"]
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    # These two shorten each kernel's import.
    "binding": False,
    "auto_pickle": False,
}

kernels = [
    Extension(".".join(path.with_suffix("").parts[1:]), [path.as_posix()], extra_compile_args=FLAGS)
    for path in sorted(Path("src").rglob("*.pyx"))
]
setup(
    ext_modules=cythonize(
        kernels, build_dir="build/cython", include_path=["src"], compiler_directives=DIRECTIVES
    ),
    options={"build_ext": {"parallel": os.cpu_count()}},
)
