"""The declarations agree with the functions, and one is enough to make a whole tool."""

import inspect
import json
import re
import shutil
from pathlib import Path

import pytest

import unpuzzle
from tests.support.command import run
from tests.support.folders import PROJECT
from tests.support.site import Site
from unpuzzle.core.errors import worded
from unpuzzle.operations import TOOLS, operations_of, with_pages

IN_THE_LIBRARY = [
    each for each in operations_of(*TOOLS) if each.function.__name__ in unpuzzle.__all__
]


@pytest.mark.parametrize("operation", IN_THE_LIBRARY, ids=lambda each: each.name)
def test_options_are_the_functions_arguments_with_their_defaults(operation):
    taken = inspect.signature(operation.function).parameters
    declared = {option.name: option for option in operation.options if option.name != "all"}
    assert set(declared) == set(taken) - {"budget", "more"}
    for name, option in declared.items():
        usual = taken[name].default
        assert option.required == (usual is inspect.Parameter.empty), name
        assert option.required or option.default == (usual or None), name


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("`a` goes with `b`", "A goes with B"),
        ("it failed; `a` may help; so may `no_such`", "it failed; A may help"),
        ("`no_such` is wrong", "no such is wrong"),
        ('"`a`" is not "x; `c`"; try `b`', '"`a`" is not "x; `c`"; try B'),
        ("a ` must come first", "a ` must come first"),
    ],
)
def test_a_face_names_options_and_leaves_quoted_text_alone(message, shown):
    assert worded(message, {"a": "A", "b": "B"}.get) == shown


def test_the_command_names_an_option_by_its_flag(word_list):
    assert "used with --without" in run("match", "a", "--regex", "--without=b").stderr
    path = word_list("café\nact\n".encode("cp1252"))
    notes = json.loads(run("anagram", "cat", "--dict", path, "--json").stdout)["notes"]
    assert notes[0].endswith("; --encoding names another")


def test_the_manuals_new_finder_has_a_command_a_route_and_a_page(tmp_path, monkeypatch, new_data):
    manual = (PROJECT / "docs" / "architecture.md").read_text("utf-8")
    package = tmp_path / "copy" / "unpuzzle"
    shutil.copytree(Path(unpuzzle.__file__).parent, package)
    *files, (listing, line) = re.findall(r"`([\w/.]+)`:\n\n```\w+\n(.*?)```", manual, re.S)
    assert len(files) == 3
    for name, text in files:
        (package / name).write_text(text, "utf-8")
    listed = (package / listing).read_text("utf-8").replace("TOOLS = {\n", f"TOOLS = {{\n{line}")
    (package / listing).write_text(listed, "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(package.parent))

    assert run("reversal", "stressed").stdout == "desserts\n"
    assert "reversal" in run("--help").stdout
    with Site(new_data.parent) as site:
        get = site.client.get
        assert get("/api/reversal?word=stressed").json()["results"] == [{"text": "desserts"}]
        assert "/api/reversal" in get("/api/openapi.json").json()["paths"]
        assert 'href="/reversal"' in get("/").text
        assert all(part in get("/reversal?word=live").text for part in ("<b>evil", 'value="live"'))


def test_no_page_is_among_the_tools_that_the_menus_pass_over():
    assert with_pages() == [each for each in operations_of(*TOOLS) if each.page]
