import os
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("EXAMPLES", "250")),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

COMMAND = [sys.executable, "-m", "unpuzzle"]


@pytest.fixture(scope="session", autouse=True)
def shared_home(tmp_path_factory):
    """No test touches the user's own folders, and the built-in indexes are built once."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("UNPUZZLE_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture
def new_home(tmp_path, monkeypatch):
    monkeypatch.setenv("UNPUZZLE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def word_list(tmp_path):
    def write(content, name="words.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(path)

    return write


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
