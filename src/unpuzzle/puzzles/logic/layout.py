"""Reads a puzzle as people paste it: a title and story, its categories, and its clues."""

import re

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.lexicon.folding import composed
from unpuzzle.puzzles.given import require_short
from unpuzzle.puzzles.logic.columns import BULLET, NUMBER, find_categories
from unpuzzle.puzzles.logic.pzl import is_pzl, read_pzl
from unpuzzle.puzzles.logic.sheet import KINDS, MAX_CHARACTERS, Kind, Sheet, Written

_MOST_LINES = 10_000
_LONGEST_LINE = 5000
_LONGEST_TITLE = 80
_SPACES = re.compile(r"[^\S\t\n]")
_INVISIBLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\u00ad\u200b\u2060\ufeff]")
_CLUES_HEADING = re.compile(r"[#*_\s]*(the )?(clues?|hints?|facts|constraints)[:.*_\s]*", re.I)
_MARKER = re.compile(rf"\s*(?:{BULLET}|{NUMBER}|\d{{1,3}}\t)", re.IGNORECASE)
_KIND = re.compile(r"\s*kind\s*:\s*([\w-]+)\s*", re.IGNORECASE)
_ENDED = re.compile(r"[.!?\]][\"”')]*\s*$")


def read_sheet(text: str) -> Sheet:
    require_short("puzzle", text, MAX_CHARACTERS)
    text = composed(text).replace("\r\n", "\n").replace("\r", "\n").removeprefix("\ufeff")
    if is_pzl(text):
        return read_pzl(text)
    lines = _SPACES.sub(" ", _INVISIBLE.sub("", text)).split("\n", _MOST_LINES)
    for number, line in enumerate(lines, 1):
        require_short(f"puzzle's line {number}", line, _LONGEST_LINE)
    kind, lines = _take_kind(lines)
    heading = next((at for at, line in enumerate(lines) if _CLUES_HEADING.fullmatch(line)), None)
    # What is marked as a title or a story is never a category.
    unmarked = [
        "." if re.match(r"\s*(#+ |>)", line) and "\t" not in line else line for line in lines
    ]
    categories, start, end = find_categories(unmarked[:heading])
    if not categories and heading is not None:
        categories, start, end = find_categories(unmarked)
    if heading is not None and heading < start:
        before, after = lines[:heading], [*lines[heading + 1 : start], "", *lines[end:]]
    elif heading is not None:
        before, after = [*lines[:start], "", *lines[end:heading]], lines[heading + 1 :]
    else:
        before, after = lines[:start], lines[end:]
    if not any(map(_MARKER.match, after)) and sum(bool(_MARKER.match(line)) for line in before) > 1:
        first = next(at for at, line in enumerate(before) if _MARKER.match(line))
        before, after = before[:first], [*before[first:], "", *after]
    clues, prose = _clues(after)
    title, story = _title_and_story([*before, "", *prose], bool("".join(before).strip()))
    return Sheet(title, story, kind, categories, clues)


def _take_kind(lines: list[str]) -> tuple[Kind | None, list[str]]:
    for at, line in enumerate(lines):
        if found := _KIND.fullmatch(line):
            for kind in KINDS:
                if kind == found[1].lower():
                    return kind, lines[:at] + lines[at + 1 :]
            raise InputError(f"the kind is one of {', '.join(KINDS)}; not {quoted(found[1])}")
    return None, lines


def _clues(lines: list[str]) -> tuple[tuple[Written, ...], list[str]]:
    """And the lines among them that are no clue."""
    is_marked = any(map(_MARKER.match, lines))
    clues: list[Written] = []
    prose: list[str] = []
    is_open = False
    for line in lines:
        text, marker = " ".join(line.split()), _MARKER.match(line)
        if marker:
            clues.append(Written(" ".join(line[marker.end() :].split())))
        elif text.startswith("=") and clues and text.strip("="):
            clues[-1] = clues[-1]._replace(notation=text[1:].strip())
        elif not text.strip("-=_*") or text.endswith(("?", ":")) or text.startswith(">"):
            prose.append(line if text.strip("-=_*") else "")
            is_open = False
            continue
        elif is_open and (
            is_marked or not (_ENDED.search(clues[-1].text) or text[0].isupper() or text[0] == "[")
        ):
            is_split = re.search("[a-z]-$", clues[-1].text)
            clues[-1] = Written(f"{clues[-1].text}{'' if is_split else ' '}{text}".strip())
        elif is_marked:
            prose.append(line)
            continue
        else:
            clues.append(Written(text))
        is_open = True
    return tuple(clues), prose


def _title_and_story(lines: list[str], may_have_title: bool) -> tuple[str, str]:
    lines = [" ".join(line.split()) for line in lines]
    while lines and not lines[0]:
        del lines[0]
    title = ""
    if lines and may_have_title:
        first, later = lines[0], lines[1] if lines[1:] else ""
        if marked := re.fullmatch(r"(?:#+|title:) (.*)", first, re.IGNORECASE):
            title = marked[1]
        elif (
            len(first) <= _LONGEST_TITLE
            and not re.search("[.:,]$|^>", first)
            and not later[:1].islower()
        ):
            title = first.strip("*_ ")
    paragraphs = [""]
    for line in lines[bool(title) :]:
        if line.startswith(">"):
            paragraphs += [line[1:].strip(), ""]
        elif line.strip("-=_*"):
            paragraphs[-1] = f"{paragraphs[-1]} {line}".strip()
        else:
            paragraphs.append("")
    return title, "\n".join(filter(None, paragraphs))
