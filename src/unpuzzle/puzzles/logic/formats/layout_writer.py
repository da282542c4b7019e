"""Writes a sheet so that `layout` reads the same one back."""

import re
from collections.abc import Iterator

from unpuzzle.puzzles.logic.model.sheet import Category, Sheet, Written

_PLAIN_ITEM = re.compile(r"(?!(and|or) )[\w$£€]([\w'’$£€%&:.+ -]*[\w%+])?")
_PLAIN_HEADING = re.compile(r"[^\W\d][\w'’ -]*")


def _name(name: str, is_plain: bool) -> str:
    name = " ".join(name.split())
    return name if is_plain else '"' + re.sub(r'[\\"]', r"\\\g<0>", name) + '"'


def category_line(category: Category) -> str:
    def is_plain(item: str) -> bool:
        return bool(_PLAIN_ITEM.fullmatch(item)) and " and " not in item and item.count(" ") < 8

    heading = category.name
    heading = _name(heading, bool(_PLAIN_HEADING.fullmatch(heading)) and heading.count(" ") < 4)
    return f"{heading}: {', '.join(_name(item, is_plain(item)) for item in category.items)}"


def clue_lines(clues: tuple[Written, ...]) -> Iterator[str]:
    for number, (text, notation) in enumerate(clues, 1):
        yield f"{number}. {' '.join(text.split())}"
        if notation:
            yield f"{'=':>{len(str(number)) + 3}} {' '.join(notation.split())}"


def write_sheet(sheet: Sheet) -> str:
    blocks = (
        [f"# {' '.join(sheet.title.split())}"] * bool(sheet.title.strip()),
        [f"> {line.strip()}" for line in sheet.story.splitlines() if line.strip()],
        [f"Kind: {sheet.kind}"] * bool(sheet.kind),
        list(map(category_line, sheet.categories)),
        ["Clues:", *clue_lines(sheet.clues)],
    )
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"
