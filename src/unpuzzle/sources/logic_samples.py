"""The sample logic puzzles, which `tools/make_samples.py` sets."""

import json
import os
from functools import cache
from typing import NamedTuple

from unpuzzle.core.folders import DATA_FOLDER
from unpuzzle.puzzles.logic.model.sheet import Kind

SAMPLES_PATH = os.path.join(DATA_FOLDER, "logic.json")


class Sample(NamedTuple):
    name: str
    title: str
    kind: Kind
    rows: int
    categories: int
    difficulty: str
    text: str


@cache
def samples() -> list[Sample]:
    with open(SAMPLES_PATH, encoding="utf-8") as file:
        return [Sample(**fields) for fields in json.load(file)]
