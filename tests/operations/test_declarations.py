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
from unpuzzle.lexicon.formats.columns import Choices
from unpuzzle.operations import TOOLS, operations_of, with_pages
from unpuzzle.operations.declaration import FILE
from unpuzzle.puzzles.logic.solve.solutions import solve

OPERATIONS = {each.name: each for each in operations_of(*TOOLS)}
# Where an operation's function passes its other keywords on, this is what takes them.
PASSED_TO = {
    "codeword": unpuzzle.codeword,
    "encrypt": unpuzzle.encrypt,
    "logic solve": solve,
    "dict import": Choices,
    "dict add": lambda proper=False, abbreviation=False, foreign=False, offensive=False: None,
}
# The library's own functions for those operations, and what they call any option otherwise.
IN_THE_LIBRARY = {
    "codeword": (unpuzzle.codeword, {}),
    "encrypt": (unpuzzle.encrypt, {"show_key": None}),
    "logic solve": (unpuzzle.solve_logic, {"text": "source"}),
    "crossword show": (unpuzzle.read_crossword, {"solutions": None}),
}
REQUIRED = "required"


def declared(operation):
    """The keywords that `Operation.run` can pass, with their defaults."""
    keywords = {
        "limit" if option.name == "all" else option.name: option
        for option in reversed(operation.options)
    }
    defaults = {name: REQUIRED if x.required else x.default for name, x in keywords.items()}
    return defaults | ({"budget": None} if "time_limit" in defaults else {})


def taken(function):
    arguments = inspect.signature(function).parameters.values()
    return {
        f"**{each.name}" if each.kind is each.VAR_KEYWORD else each.name: (
            REQUIRED if each.default is each.empty else each.default or None
        )
        for each in arguments
    }


@pytest.mark.parametrize("name", OPERATIONS)
def test_options_are_the_functions_arguments_with_their_defaults(name):
    arguments = taken(OPERATIONS[name].function)
    if name in PASSED_TO:
        assert arguments.popitem()[0].startswith("**")
        # The function itself makes whatever the next one requires.
        others = {key: usual for key, usual in taken(PASSED_TO[name]).items() if usual != REQUIRED}
        arguments = others | arguments
    assert arguments == declared(OPERATIONS[name])


@pytest.mark.parametrize("name", IN_THE_LIBRARY)
def test_so_are_those_of_a_library_function_that_is_not_the_operations(name):
    function, renamed = IN_THE_LIBRARY[name]
    options = declared(OPERATIONS[name])
    expected = {new: usual for old, usual in options.items() if (new := renamed.get(old, old))}
    # The command gives every operation that reads a file an encoding.
    if any(option.given_as == FILE for option in OPERATIONS[name].options):
        expected["encoding"] = None
    assert taken(function) == expected


def test_every_function_of_the_library_is_compared():
    compared = [each.function for each in OPERATIONS.values()]
    compared += [function for function, _ in IN_THE_LIBRARY.values()]
    public = [getattr(unpuzzle, name) for name in unpuzzle.__all__]
    assert set(filter(inspect.isfunction, public)) <= set(compared)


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
