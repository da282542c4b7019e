"""A program written against a release keeps working. Never edit tests/released: add to it."""

import pytest

from tests.support.folders import PROJECT
from tests.support.site import Site
from tests.support.surface import all_facts, broken

RELEASES = sorted((PROJECT / "tests" / "released").glob("*.txt"))


def test_all_that_was_released_is_still_there(new_data, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Site(new_data.parent) as site:
        current = all_facts(site)
    assert RELEASES
    for release in RELEASES:
        assert broken(set(release.read_text("utf-8").splitlines()), current) == [], release.name


@pytest.mark.parametrize(
    ("current", "faults"),
    [
        ({"library f", "library f b=1", "library g", "needs library g: x"}, []),
        ({"library g"}, ["library f"]),
        ({"library f", "needs library f: a", "needs library f: b"}, ["needs library f: b"]),
    ],
)
def test_what_counts_as_a_break(current, faults):
    assert broken({"library f", "needs library f: a"}, current) == faults
