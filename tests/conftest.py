import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.support.command import home_beside
from tests.support.mock_site import MockSite

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("EXAMPLES", "150")),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def shared_home(tmp_path_factory):
    """No test touches the user's own folders, and the built-in indexes are built once."""
    with pytest.MonkeyPatch.context() as patch:
        home = tmp_path_factory.mktemp("home")
        patch.setenv("UNPUZZLE_HOME", str(home))
        yield home


@pytest.fixture
def new_home(tmp_path, monkeypatch):
    monkeypatch.setenv("UNPUZZLE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def new_data(tmp_path, monkeypatch, shared_home):
    """A home with nothing stored in it, but with the built-in indexes at hand."""
    home = home_beside(shared_home, tmp_path)
    monkeypatch.setenv("UNPUZZLE_HOME", str(home))
    return home / "data"


@pytest.fixture(scope="session", autouse=True)
def _mock_site(tmp_path_factory):
    """No test can reach the real Guardian or the real feed, or sees this machine's fortunes."""
    with MockSite() as site, pytest.MonkeyPatch.context() as patch:
        patch.setenv("UNPUZZLE_GUARDIAN_URL", site.address)
        patch.setenv("UNPUZZLE_FEED_URL", f"{site.address}/feed")
        patch.setenv("UNPUZZLE_FORTUNES", str(tmp_path_factory.mktemp("fortunes")))
        yield site


@pytest.fixture
def mock_site(_mock_site):
    _mock_site.pages.clear()
    _mock_site.requests.clear()
    return _mock_site


@pytest.fixture
def word_list(tmp_path):
    def write(content, name="words.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(path)

    return write


def pytest_terminal_summary(terminalreporter):
    if skipped := terminalreporter.stats.get("skipped"):
        reasons = "; ".join(sorted({each.longrepr[2].partition(": ")[2] for each in skipped}))
        terminalreporter.write_sep(
            "!",
            f"SKIPPED {len(skipped)} tests, since {reasons}",
            red=True,
        )
