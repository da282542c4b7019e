"""Stamps a piece of code with all that it can reach, so that a change to any of it is noticed.

Names are followed from one top-level definition to another, across the project's modules. Comments,
docstrings and layout do not count, except in a kernel, which counts whole. A data file counts for
the code that has its name as a string, and a library counts by its version.
"""

import ast
import inspect
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from textwrap import dedent

from tools.fit_cryptic import written
from unpuzzle.core.folders import DATA_FOLDER

# A module, and one of its names or else `_WHOLE`.
Reference = tuple[str, str]

_WHOLE = "*"
_DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef)
_OUR_PACKAGES = ("unpuzzle", "tools", "tests")
# The fit writes these, which must not make it stale.
_OUTPUTS = ("associations", "cryptic", "cryptic_networks")
_DATA_FILES = {
    path.stem.removesuffix("_weights"): path
    for path in (*sorted(Path(DATA_FOLDER).glob("*.*")), *written.FOLDER.glob("*.txt"))
}


def stamp_of(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]


def tree_of(function: Callable[..., object]) -> ast.AST:
    return _parsed(dedent(inspect.getsource(function)))


def stamp_of_code(function: Callable[..., object]) -> str:
    parts, waiting = _survey(function.__module__, tree_of(function))
    seen = set()
    while waiting:
        if (reference := waiting.pop()) not in seen:
            seen.add(reference)
            its_parts, references = _look_up(*reference)
            parts += its_parts
            waiting += references
    return stamp_of(sorted(set(parts)))


@cache
def _look_up(module: str, name: str) -> tuple[list[str], list[Reference]]:
    """What a name's definition is made of, and what it refers to."""
    package = module.partition(".")[0]
    if package not in _OUR_PACKAGES:
        with suppress(metadata.PackageNotFoundError):
            return [f"{package} {metadata.version(package)}"], []
        return [], []
    path = _path_of(module)
    if path.suffix != ".py":
        return _survey_kernel(path)
    if path.stem == "__init__" and name != _WHOLE and find_spec(f"{module}.{name}"):
        return [], [(f"{module}.{name}", _WHOLE)]
    if name == _WHOLE:
        return [], [(module, each) for each in _definitions(module)]
    parts, references = [], []
    for statement in _definitions(module).get(name, ()):
        if isinstance(statement, ast.Import | ast.ImportFrom):
            references.append(_imports(statement)[name])
        else:
            its_parts, its_references = _survey(module, statement)
            parts += its_parts
            references += its_references
    return parts, references


def _survey(module: str, tree: ast.AST) -> tuple[list[str], list[Reference]]:
    parts, references = [ast.dump(tree)], []
    waiting = [tree]
    while waiting:
        match node := waiting.pop():
            case ast.Attribute(ast.Name(name), member) if inner := _module_named(module, name):
                references.append((inner, member))
                continue
            case ast.Name(name):
                references.append((module, name))
            case ast.Import() | ast.ImportFrom():
                references += _imports(node).values()
            case ast.Constant(str(name)) if name in _DATA_FILES and name not in _OUTPUTS:
                parts.append(_stamp_of_file(_DATA_FILES[name]))
        # An annotation runs nothing, so what it names is not followed.
        notes = getattr(node, "annotation", None), getattr(node, "returns", None)
        waiting += [child for child in ast.iter_child_nodes(node) if child not in notes]
    return parts, references


def _survey_kernel(path: Path) -> tuple[list[str], list[Reference]]:
    sources = sorted(path.parent.glob(f"{path.name.partition('.')[0]}.p[xy][xd]"))
    text = "".join(each.read_text("utf-8") for each in sources if each.suffix != ".pyd")
    imports = re.findall(r"^ *from (unpuzzle\S*) c?import (\([^)]*|.*)", text, re.MULTILINE)
    return [text], [(each, name) for each, names in imports for name in re.findall(r"\w+", names)]


@cache
def _definitions(module: str) -> dict[str, list[ast.stmt]]:
    """The top-level statements that give each name its value, or that may change it."""
    found = defaultdict(list)
    for statement in _parsed(_path_of(module).read_text("utf-8")).body:
        for name, part in _bindings(statement):
            found[name].append(part)
    return dict(found)


def _bindings(statement: ast.stmt) -> Iterator[tuple[str, ast.stmt]]:
    match statement:
        case ast.FunctionDef(name) | ast.ClassDef(name):
            yield name, statement
        case ast.Import() | ast.ImportFrom():
            yield from ((name, statement) for name in _imports(statement))
        case ast.If(_, body, otherwise):
            yield from (pair for each in (*body, *otherwise) for pair in _bindings(each))
        case _:
            parts: list[ast.AST] = [statement]
            if isinstance(statement, ast.Assign):
                parts = [*statement.targets]
            elif isinstance(statement, ast.AnnAssign | ast.AugAssign):
                parts = [statement.target]
            nodes = (node for part in parts for node in ast.walk(part))
            yield from ((node.id, statement) for node in nodes if isinstance(node, ast.Name))


def _imports(statement: ast.Import | ast.ImportFrom) -> dict[str, Reference]:
    if isinstance(statement, ast.ImportFrom):
        return {n.asname or n.name: (statement.module or "", n.name) for n in statement.names}
    return {n.asname or n.name.partition(".")[0]: (n.name, _WHOLE) for n in statement.names}


def _module_named(module: str, name: str) -> str | None:
    """The module of ours that this name stands for, as in `written.kinds`."""
    for statement in _definitions(module).get(name, ()):
        if isinstance(statement, ast.ImportFrom):
            package, member = _imports(statement)[name]
            is_package = package.startswith(_OUR_PACKAGES) and _path_of(package).stem == "__init__"
            if is_package and find_spec(f"{package}.{member}"):
                return f"{package}.{member}"
    return None


@cache
def _path_of(module: str) -> Path:
    if spec := find_spec(module):
        return Path(spec.origin or "")
    # Declarations for the kernels are not compiled, so they cannot be imported.
    package, _, name = module.rpartition(".")
    return _path_of(package).with_name(f"{name}.pxd")


def _parsed(source: str) -> ast.Module:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, _DOCUMENTED) and ast.get_docstring(node):
            del node.body[0]
    return tree


@cache
def _stamp_of_file(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()
