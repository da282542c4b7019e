import os
import shutil
import subprocess
import sys

from tests.support.folders import PROJECT


def test_a_missing_compiler_says_what_to_install(tmp_path):
    shutil.copytree(PROJECT / "scripts", tmp_path / "scripts")
    done = subprocess.run(
        [tmp_path / "scripts" / "run", "anagram", "cat"],
        env={**os.environ, "CC": "no-such-compiler", "PYTHON": sys.executable},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert "C compiler" in done.stderr
    assert "apt install build-essential" in done.stderr
    assert os.listdir(tmp_path) == ["scripts"]
