"""Files of cases, and the part of them that nothing is fitted on."""

import gzip
import json
from pathlib import Path
from typing import Any
from zlib import crc32

from unpuzzle.lexicon.folding import letters_of

Case = dict[str, Any]


def read_cases(path: Path) -> list[Case]:
    data = path.read_bytes()
    lines = (gzip.decompress(data) if path.suffix == ".gz" else data).splitlines()
    return [json.loads(line) for line in lines if line.strip()]


def is_held_out(answer: str) -> bool:
    """True for a quarter of all answers, so that no answer is on both sides."""
    return crc32(letters_of(answer).encode()) % 4 == 0


def split(cases: list[Case], answer: str) -> tuple[list[Case], list[Case]]:
    """Those to fit on, and those held out, by the field that has their answer."""
    fitted_on = [case for case in cases if not is_held_out(case[answer])]
    return fitted_on, [case for case in cases if is_held_out(case[answer])]
