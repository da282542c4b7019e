"""Finds the package's regular expressions, and writes texts on which they might backtrack."""

import ast
import pkgutil
import re
from importlib import import_module
from pathlib import Path
from re import _constants as op
from re._parser import parse

import unpuzzle

_METHODS = {"compile", "findall", "finditer", "fullmatch", "match", "search", "split", "sub"}
_LITERAL = re.compile(r"(?:\(|= )/(?!\*)((?:\\.|\[(?:\\.|[^]\\])*+\]|[^/\\[])++)/[a-z]*[.,;)]")
_REPEATS = (op.MAX_REPEAT, op.MIN_REPEAT, op.POSSESSIVE_REPEAT)
_CLASSES = {
    op.CATEGORY_DIGIT: "1",
    op.CATEGORY_SPACE: " \n",
    op.CATEGORY_WORD: "a1",
    op.CATEGORY_NOT_DIGIT: "a ",
    op.CATEGORY_NOT_SPACE: "a1.",
    op.CATEGORY_NOT_WORD: " .",
}
_ANY = "aA1 ."
_MOST_SAMPLES = 8


def python_expressions():
    """Each with its place. One that is put together from a function's arguments is left out."""
    for found in pkgutil.walk_packages(unpuzzle.__path__, "unpuzzle."):
        # The browser's host needs Pyodide.
        if found.name.endswith(("__main__", "browser.host")):
            continue
        module = import_module(found.name)
        if not module.__file__.endswith(".py"):
            continue
        nodes = ast.walk(ast.parse(Path(module.__file__).read_text("utf-8")))
        for call in (node for node in nodes if isinstance(node, ast.Call)):
            owner, _, method = ast.unparse(call.func).partition(".")
            if owner == "re" and method in _METHODS:
                flags = [each.value for each in call.keywords if each.arg == "flags"]
                flags += call.args[{"compile": 1, "split": 3, "sub": 4}.get(method, 2) :]
                try:
                    given = [eval(ast.unparse(n), vars(module)) for n in (call.args[0], *flags)]
                except NameError:
                    continue
                yield f"{found.name}:{call.lineno}", re.compile(*given)


def script_expressions():
    """The scripts' literals, with a letter for each Unicode class, which Python lacks."""
    for path in sorted(Path(unpuzzle.__file__).parent.glob("web/static/**/*.js")):
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            for pattern in _LITERAL.findall(line):
                plain = re.sub(r"\\[pP]\{[\w=]+\}", "a", pattern)
                yield f"{path.name}:{number}", re.compile(re.sub(r"\(\?<(?=\w)", "(?P<", plain))


def awkward_texts(pattern, flags, size):
    """Each reaches a repeat, goes round it for `size` characters, and then fails to match."""
    for before, unit in dict.fromkeys(_loops(parse(pattern, flags & ~re.UNICODE), "")):
        for start, again in ((before, unit), ("", before + unit)):
            for end in ("\0", "\0a\n\0"):
                yield start + again * (size // len(again) + 1) + end


def _loops(items, before):
    """For each repeat, a text that leads to it, and some that it repeats."""
    for kind, value in items:
        for inner in _parts(kind, value):
            yield from _loops(inner, before)
        if kind in _REPEATS and value[1] > 1:
            yield from ((before, unit) for unit in _samples(value[2]) if unit)
        before += _choices(kind, value)[0]


def _parts(kind, value):
    if kind is op.BRANCH:
        return value[1]
    if kind is op.ATOMIC_GROUP:
        return [value]
    return [value[-1]] if kind in (*_REPEATS, op.SUBPATTERN, op.ASSERT, op.ASSERT_NOT) else []


def _samples(items):
    """The plainest text that matches, and those that differ from it in one choice."""
    choices = [_choices(*item) for item in items]
    plain = [own[0] for own in choices]
    varied = (
        "".join([*plain[:at], other, *plain[at + 1 :]])
        for at, own in enumerate(choices)
        for other in own[1:]
    )
    return list(dict.fromkeys(["".join(plain), *varied]))[:_MOST_SAMPLES]


def _choices(kind, value):
    if kind is op.LITERAL:
        return [chr(value)]
    if kind is op.RANGE:
        return [chr(value[0])]
    if kind is op.CATEGORY:
        return list(_CLASSES[value])
    if kind in (op.ANY, op.NOT_LITERAL) or (kind is op.IN and value[0][0] is op.NEGATE):
        return list(_ANY)
    if kind is op.IN:
        return [char for item in value for char in _choices(*item)]
    if kind in _REPEATS:
        samples = _samples(value[2])
        return [samples[0] * value[0], *(each * max(value[0], 1) for each in samples)]
    if kind in (op.BRANCH, op.SUBPATTERN, op.ATOMIC_GROUP):
        return [each for inner in _parts(kind, value) for each in _samples(inner)]
    return [""]
