import pytest

from benchmarks.limits import QUICK, refusal
from tests.support.folders import PROJECT

MANUAL = (PROJECT / "docs" / "limits.md").read_text("utf-8")


@pytest.mark.parametrize("excess", QUICK, ids=lambda each: f"{each.words[0]} {each.figure}")
def test_a_refusal_names_the_limit_under_a_memory_cap(excess, tmp_path, new_data):
    message, _ = refusal(excess, tmp_path)
    assert excess.figure in message
    assert f" {excess.figure} " in MANUAL
