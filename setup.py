"""Compiles the kernels. All else is in pyproject.toml."""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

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


class BuildWithZig(build_ext):
    """For a machine with no C compiler: PyPI's ziglang is one, for every system."""

    def build_extension(self, extension: Extension) -> None:
        target = Path(self.get_ext_fullpath(extension.name))
        target.parent.mkdir(parents=True, exist_ok=True)
        library = Path(sys.base_prefix, "libs", f"python3{sys.version_info.minor}.lib")
        linking = {"win32": [library], "darwin": ["-undefined", "dynamic_lookup"]}
        compiler = [sys.executable, "-m", "ziglang", "cc", "-shared", "-O2", "-s", "-fwrapv"]
        headers = f"-I{sysconfig.get_path('include')}"
        words = [*compiler, "-DNDEBUG", headers, *extension.sources, "-o", target]
        subprocess.run([*words, *linking.get(sys.platform, ["-fPIC"])], check=True)


kernels = [
    Extension(".".join(path.with_suffix("").parts[1:]), [path.as_posix()], extra_compile_args=FLAGS)
    for path in sorted(Path("src").rglob("*.pyx"))
]
setup(
    ext_modules=cythonize(
        kernels, build_dir="build/cython", include_path=["src"], compiler_directives=DIRECTIVES
    ),
    cmdclass={"build_ext": BuildWithZig} if os.environ.get("UNPUZZLE_ZIG") else {},
    options={"build_ext": {"parallel": os.cpu_count()}},
)
