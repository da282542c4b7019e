"""`.pzl` files: one-correct lists, as a Tcl list of a title, a size, cells and clues."""

import re
from collections.abc import Iterable

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.puzzles.logic.formats import tcl
from unpuzzle.puzzles.logic.formats.notation import bracketed
from unpuzzle.puzzles.logic.model.sheet import Category, Sheet, Written, require_size

_START = re.compile(r"(?:\s*+#.*\n)*+\s*+set\s+\S+\s+(?:\\\s+)?[{\"]")
_LATER_START = re.compile(r"^[ \t]*set\s[^{\n]*\{", re.M)
_PARTS = ("who", "op", "whom")


def is_pzl(text: str) -> bool:
    later = _LATER_START.search(text[:4000])
    return bool(_START.match(text) or (later and "numCol" in text[later.end() : 4000]))


def read_pzl(text: str) -> Sheet:
    values = [words[2] for words in tcl.commands(text) if len(words) == 3 and words[0] == "set"]
    parts = next((p for p in map(tcl.elements, reversed(values)) if len(p) >= 3), None)
    if parts is None:
        raise InputError("a .pzl file must have set P {title {size} {cells} {clues}}")
    entries: dict[str, str] = {}
    for part in parts[1:]:
        words = tcl.elements(part)
        if len(words) % 2:
            raise InputError(f"the .pzl file has a key with no value, near {quoted(words[-1])}")
        pairs = zip(words[::2], words[1::2], strict=True)
        entries |= {key.lower(): " ".join(value.split()) for key, value in pairs}
    columns, rows = _size(entries, "numCol"), _size(entries, "numElem")
    require_size(rows, columns, "one-correct")
    categories = tuple(
        Category(
            entries.get(f"t,{column}") or f"Column {column + 1}",
            tuple(entries.get(f"{row},{column}", "") for row in range(rows)),
        )
        for column in range(columns)
    )
    return Sheet(" ".join(parts[0].split()), "", "one-correct", categories, _clues(entries))


def _size(entries: dict[str, str], key: str) -> int:
    value = entries.get(key.lower(), "")
    if not re.fullmatch("[0-9]{1,9}", value):
        raise InputError(f"the .pzl file must give {key} as a number")
    return int(value)


def _clues(entries: dict[str, str]) -> tuple[Written, ...]:
    keys = (re.fullmatch("([0-9]{1,9}),(?:who|op|whom)", key) for key in entries)
    clues = []
    for number in sorted({key[1] for key in keys if key}, key=int):
        who, relation, whom = (entries.get(f"{number},{part}", "") for part in _PARTS)
        if who and relation and whom:
            clues.append(Written(f"{bracketed(who)} {relation.lower()} {bracketed(whom)}"))
        elif who or whom:
            raise InputError(f"clue row {number} of the .pzl file needs a who, an op and a whom")
    return tuple(clues)


def write_pzl(
    title: str, categories: tuple[Category, ...], clues: Iterable[tuple[str, str, str]]
) -> str:
    def line(row: object, values: Iterable[tuple[object, str]]) -> str:
        return "        " + "\t".join(f"{row},{key} {tcl.quote(value)}" for key, value in values)

    rows = list(zip(*(category.items for category in categories), strict=True))
    lines = [
        "set P {",
        f"    {tcl.quote(title)}",
        f"    {{numCol {len(categories)} numElem {len(rows)}}}",
        "    {",
        line("t", enumerate(category.name for category in categories)),
        *(line(number, enumerate(row)) for number, row in enumerate(rows)),
        "    }",
        "    {",
        *(line(number, zip(_PARTS, clue, strict=True)) for number, clue in enumerate(clues)),
        "    }",
        "}",
    ]
    return "\n".join(lines) + "\n"
