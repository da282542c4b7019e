"""Keeps a fit's stages in a folder, each under a stamp of all that it was made from."""

import ast
import inspect
import pickle
import time
from collections.abc import Callable
from functools import cached_property, wraps
from pathlib import Path
from typing import TypeVar, cast

from tools.fit_cryptic.stamps import stamp_of, stamp_of_code, tree_of
from unpuzzle.core.atomic import write_atomically


class Stages:
    """`inputs` has a stamp for each attribute that a stage reads and that no method makes."""

    def __init__(self, folder: Path, **inputs: str) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.stamps = {"folder": "", "stamps": "", **inputs}
        # All are stamped now, since the files may be edited while a long fit runs.
        for name, member in inspect.getmembers(type(self)):
            if isinstance(member, cached_property):
                self._stamp(name)

    def _stamp(self, name: str) -> str:
        """It covers a method's code, and whatever the method takes from `self`."""
        if name not in self.stamps:
            member = getattr(type(self), name)
            method = inspect.unwrap(getattr(member, "func", member))
            taken = {
                node.attr
                for node in ast.walk(tree_of(method))
                if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "self"
            }
            self.stamps[name] = stamp_of(stamp_of_code(method), *map(self._stamp, sorted(taken)))
        return self.stamps[name]


Owner = TypeVar("Owner", bound=Stages)
Made = TypeVar("Made")


def stage(make: Callable[[Owner], Made]) -> "cached_property[Made]":
    @wraps(make)
    def kept(owner: Owner) -> Made:
        name = make.__name__
        path = owner.folder / f"{name}-{owner.stamps[name]}.pickle"
        if path.exists():
            return cast(Made, pickle.loads(path.read_bytes()))
        made = make(owner)
        for stale in owner.folder.glob(f"{name}-*.pickle"):
            stale.unlink()
        write_atomically(str(path), pickle.dumps(made))
        print(f"made {name} at {time.strftime('%X')}", flush=True)
        return made

    return cached_property(kept)
