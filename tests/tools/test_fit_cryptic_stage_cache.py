"""A stage of a fit is made again when its inputs or its code change, and only then."""

import importlib
import linecache
import sys

import pytest

import tools
from tools.fit_cryptic import stamps

FILES = {
    "sums.py": """
from tools.trial import limits
from tools.trial.speed import quickly

def doubled(number):
    'Twice as much.'
    return min(2 * number, limits.MOST)

def halved(number, note: limits.Unused = None):
    from tools.trial.limits import LEAST
    return max(number / 2, LEAST) if "trial_list" else quickly(number)
""",
    "limits.py": "MOST = 100\nMOST += 1\nLEAST = 0\nclass Unused: size = 1\n",
    "speed.py": "quickly = abs\n",
    "trial_list.txt": "apple",
    "fit.py": """
from tools.fit_cryptic.stage_cache import Stages, stage
from tools.trial.sums import doubled, halved

class Fit(Stages):
    def __init__(self, folder, number, extra):
        self.number, self.extra = number, extra
        super().__init__(folder, number=str(number), extra=str(extra))

    @stage
    def first(self):
        return doubled(self.number)

    def _more(self):
        return self.extra + 0

    @stage
    def second(self):
        return halved(self.first) + self._more()
""",
}


@pytest.fixture
def trial(tmp_path):
    (tmp_path / "trial").mkdir()
    for name, text in (FILES | {"__init__.py": ""}).items():
        (tmp_path / "trial" / name).write_text(text)
    return tmp_path / "trial"


@pytest.fixture
def made(trial, monkeypatch, capsys):
    """Runs the fit as a new process would, and gives the stages that it had to make."""
    monkeypatch.setattr(tools, "__path__", [*tools.__path__, str(trial.parent)])
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setitem(stamps._DATA_FILES, "trial_list", trial / "trial_list.txt")

    def forget():
        for name in [name for name in sys.modules if name.startswith("tools.trial")]:
            del sys.modules[name]
        vars(tools).pop("trial", None)
        for each in vars(stamps).values():
            getattr(each, "cache_clear", int)()
        linecache.clearcache()

    def run(number=3, extra=1):
        forget()
        fit = importlib.import_module("tools.trial.fit").Fit(trial / "stages", number, extra)
        assert fit.second > 0
        return [line.split()[1] for line in capsys.readouterr().out.splitlines()]

    assert run() == ["first", "second"]
    yield run
    forget()


def test_inputs_count_only_for_the_stages_that_take_them(made, trial):
    assert made() == []
    assert made(extra=2) == ["second"]
    assert made(number=4, extra=2) == ["first", "second"]
    assert len(list((trial / "stages").iterdir())) == 2


@pytest.mark.parametrize(
    ("file", "old", "new", "stale"),
    [
        ("sums.py", "2 * number", "3 * number", ["first", "second"]),
        ("limits.py", "MOST += 1", "MOST += 2", ["first", "second"]),
        ("limits.py", "LEAST = 0", "LEAST = 1", ["second"]),
        ("speed.py", "abs", "round", ["second"]),
        ("trial_list.txt", "apple", "pear", ["second"]),
        ("fit.py", "extra + 0", "extra + 1", ["second"]),
        ("sums.py", "'Twice as much.'", "'Twofold.'  # A comment\n", []),
        ("limits.py", "size = 1", "size = 2", []),
    ],
)
def test_and_so_does_code(made, trial, file, old, new, stale):
    (trial / file).write_text(FILES[file].replace(old, new))
    assert made() == stale
