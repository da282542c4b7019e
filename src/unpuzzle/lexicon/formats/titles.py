"""Tells a plain list's entries from what stands around them: a title, and definitions."""

import re

from unpuzzle.lexicon.formats.lines import has_score, split_line

# A file with this comment has no title, columns or definitions, whatever it looks like.
ONLY_ENTRIES = "# Every line below is an entry.\n"

_LONGEST_HEADING = 8
_NAMES_A_WORD_LIST = re.compile(
    r"\b(word ?list|list of|words|dictionary|lexicon|vocabulary|glossary|entries|copyright)\b",
    re.IGNORECASE,
)
_NAMES_A_LIST = re.compile(r"\b(list|export\w*)\b", re.IGNORECASE)
# Tournament lists have `AA a rough lava`.
_DEFINED = re.compile(r"^([A-Z]{2,}(?= .*[a-z])|.+?(?=(?<! ) ++[-–—=] |: )).*", re.MULTILINE)


def heading_size(sample: list[str]) -> int:
    """How many of the first lines are a title, or the names of columns, and not entries."""
    places = [at for at, line in enumerate(sample) if split_line(line)[0]]
    lines = [sample[at].strip() for at in places]
    size = 0
    for count in range(1, min(len(lines), _LONGEST_HEADING + 1)):
        above, below = lines[:count], lines[count:]
        if has_score(above[-1]):
            break
        is_set_apart = not sample[places[count] - 1].strip()
        is_unbroken = places[-1] - places[count] == len(below) - 1
        names_columns = ";" in above[-1] and has_score(below[0])
        if (
            names_columns
            or (is_set_apart and _is_title_block(above, below, is_unbroken))
            or (size == count - 1 and _is_title(above[-1], below))
        ):
            size = count
    return places[size] if size else 0


def _phrase_share(lines: list[str]) -> float:
    return sum(" " in split_line(line)[0] for line in lines) / len(lines)


def _is_title(line: str, below: list[str]) -> bool:
    """A phrase is an entry, unless it speaks of a list where no entry would."""
    if line.endswith(":"):
        return True
    if " " not in line or line.islower():
        return False
    if not _phrase_share(below):
        return bool(_NAMES_A_WORD_LIST.search(line) or _NAMES_A_LIST.search(line))
    return bool(_NAMES_A_WORD_LIST.search(line)) and _phrase_share(below) < 0.5


def _is_title_block(above: list[str], below: list[str], is_unbroken: bool) -> bool:
    """For lines above a blank one."""
    first = above[0]
    if any(line.islower() for line in above) or not all(" " in line for line in above[1:]):
        return False
    if first.endswith(":") or _NAMES_A_WORD_LIST.search(first) or _NAMES_A_LIST.search(first):
        return True
    return " " in first and is_unbroken and _phrase_share(below) < 0.5


def has_definitions(sample: list[str]) -> bool:
    lines = [line for line in sample if split_line(line)[0]]
    defined = sum(_DEFINED.match(line) is not None and not has_score(line) for line in lines)
    return len(lines) > 1 and defined >= 0.8 * len(lines)


def without_definition(line: str) -> str:
    return _DEFINED.sub(r"\1", line)
