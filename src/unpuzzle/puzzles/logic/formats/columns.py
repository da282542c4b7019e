"""Finds a puzzle's categories among its lines: as `Name: a, b, c`, or as a table."""

import re
from itertools import groupby
from typing import NamedTuple

from unpuzzle.core.errors import InputError, plural, quoted
from unpuzzle.puzzles.logic.model.sheet import Category
from unpuzzle.puzzles.logic.words.numbers import ORDINALS

BULLET = r"(?:[-*–—+]\s+|[•·◦▪‣●○■□►➤→★☆✓✔①-⑳]\s*)"
NUMBER = (
    r"(?:(?:clue\s*)?[(#]?\d{1,4}(?:\s?[.):]+(?!\d\d)|\s[-–—]\s)|(?:clue\s*#?|#)\d{1,4}\s"
    r"|\((?:[a-z]|[ivx]{2,5})\)|(?:[a-z]|[ivx]{2,5})[.)](?=\s))\s*"
)

_QUOTED = r'"(?:\\.|[^\\"])*"'
_LISTING = re.compile(rf"\s*(?:{BULLET}|\d{{1,2}}[.)]\s+)?(?!\s)({_QUOTED}\s*|[^:]+):(?!\d\d)(.*)")
_RULING = re.compile(r"[-=+|:_ \t]*[-=_]{3}[-=+|:_ \t]*|(?:\| ?:?-+:? ?){2,}\|\s*")
_NUMBERED = re.compile(r"\s*\d{1,2}[.)]\s")
_NUMBERED_CLUE = re.compile(
    rf"\s*(?:{NUMBER}|\d{{1,3}}\s+)\S+(?: \S+){{0,9}} (?:is|was|has|does|did|lives)(?:n['’]t)? \S",
    re.I,
)
_NO_CATEGORY = re.compile(r"(note|n\.?b\.?|hint|remember|question|goal|task|rule|clue)", re.I)
_BOXES = str.maketrans("│┃║─━═┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬", "|||---" + "+" * 18)
_TAKEN = "\0"  # in place of a line whose items have been moved up to their heading
_LONGEST_HEADING = 16
_LONGEST_ITEM = 9
_LONGEST_ENTRY = 5
_FILLER = re.compile(
    r"\b(in different \w+|each (person|one)|every(one|body)|(the )?people|they|all|ha(s|ve)|is"
    r"|are(?! of)|an?|the|their|unique|different|something"
    r"|(for|by|in|are of)(?= (a |an |the |their |\w+$)))\b",
    re.IGNORECASE,
)


class Found(NamedTuple):
    categories: tuple[Category, ...]
    start: int  # of their lines
    end: int


def find_categories(lines: list[str]) -> Found:
    listed = _listings(lines)
    if len(listed.categories) < 2 and (
        found := _even_listings(_with_colons(lines))
        or _under_headings(lines, fewest=2)
        or _even_listings(list(map(_from_sentence, lines)))
        or _even_listings(list(map(_from_cells, lines)))
        or _table([line.translate(_BOXES) for line in lines])
        or _under_headings(lines, fewest=1)
    ):
        return found
    if any('"' in line for line in lines[listed.start : listed.end]):
        return listed
    return listed._replace(categories=_with_last_pair_split(listed.categories))


def _even_listings(lines: list[str]) -> Found | None:
    """Lines that had to be rewritten are taken as categories only if they all match."""
    found = _listings(lines)
    categories = _with_last_pair_split(found.categories)
    is_even = len({len(category.items) for category in categories}) == 1
    return found._replace(categories=categories) if is_even and categories[1:] else None


def _with_colons(lines: list[str]) -> list[str]:
    """Other layouts of a list, put as `Name: a, b, c`. No line changes its number."""
    lines = [re.sub(r"^([^:,]{1,40}?) [-–—=] (?=.*(,| [-–—] ))", r"\1: ", line) for line in lines]
    lines = [re.sub(r"^([^:,()]{1,40}) \(([^()]*,[^()]*)\)\s*$", r"\1: \2", line) for line in lines]
    for at, line in enumerate(lines):
        heading, colon, items = line.partition(":")
        end = at + 1
        if colon and not items.strip("* ") and end < len(lines):
            while end < len(lines) and re.match(rf"\s*{BULLET}[^:]*$", lines[end]):
                end += 1
            bulleted = [re.sub(rf"^\s*{BULLET}", "", each) for each in lines[at + 1 : end]]
            if not bulleted and "," in lines[end] and ": " not in lines[end]:
                bulleted, end = [lines[end]], end + 1
            if bulleted:
                lines[at:end] = [f"{heading}: {', '.join(bulleted)}", *[_TAKEN] * len(bulleted)]
        elif colon and not re.search(r"[,;|\t]|[.?!]\s*$| [-–—/] ", items):
            joint = r"\s{2,}" if "  " in items.strip() else " "
            lines[at] = f"{heading}: {', '.join(re.split(joint, items.strip()))}"
    return lines


def _under_headings(lines: list[str], fewest: int) -> Found | None:
    """Blocks of a heading and then its items: one on each line, or all on the next."""
    runs: list[Found] = []
    for is_block, places in groupby(range(len(lines)), lambda at: _is_entry(lines[at])):
        start, *rest = places
        if not is_block:
            if any(lines[at].strip() for at in (start, *rest)):
                runs.append(Found((), 0, 0))
            continue
        heading = lines[start].strip(" :*#_")
        items = [
            re.sub(rf"^\s*{BULLET}", "", lines[at])
            for at in rest
            if not _RULING.fullmatch(lines[at])
        ]
        items = _split(items[0]) if len(items) == 1 else items
        last = runs[-1] if runs else Found((), 0, 0)
        if len(items) < 2 or any("," in item for item in items if not re.search(r"\d,\d", item)):
            runs.append(Found((), 0, 0))
            continue
        category = Category(
            heading.capitalize() if heading.isupper() else heading, tuple(map(_bare, items))
        )
        is_alike = last.categories and len(last.categories[0].items) == len(items)
        before = last.categories if is_alike else ()
        runs.append(Found((*before, category), last.start if is_alike else start, rest[-1] + 1))
    best = max(runs, key=lambda run: len(run.categories), default=Found((), 0, 0))
    is_plain = all(own.items[2:] and " " not in "".join(own.items) for own in best.categories)
    return best if best.categories[1:] or (best.categories and fewest == 1 and is_plain) else None


def _is_entry(line: str) -> bool:
    """Whether it is short enough, and bare enough, to be a heading or some items."""
    is_sentence = re.search(r"[a-z]{2}[.!?]\s*$|\t|\S  +\S|\||: *\S\D", line.strip()) or re.match(
        rf"\s*{NUMBER}\S+ ", line
    )
    is_short = all(0 < len(part.split()) <= _LONGEST_ENTRY for part in re.split(", | [•·] ", line))
    return is_short and not is_sentence and line.strip() != "."


def _from_sentence(line: str) -> str:
    start = rf"^\s*(?:{BULLET})?the (\w+(?: \w+){{0,2}}) (?:are|were) (?=[^.]*,[^.]*\.?\s*$)"
    return re.sub(start, r"\1: ", line, flags=re.IGNORECASE)


def _from_cells(line: str) -> str:
    """A table may have a row for each category, with all its items in one cell."""
    if found := re.fullmatch(r"\s*\|?([^|,]+)\|([^|]*,[^|]*)\|?\s*", line):
        return f"{found[1].strip()}: {found[2].strip()}"
    return "" if re.fullmatch(r"\s*\|[^|]*\|[^|]*\|\s*", line) else line


def _listings(lines: list[str]) -> Found:
    """The longest run of such lines."""
    best = run = Found((), 0, 0)
    at = 0
    while at < len(lines):
        start, line = at, lines[at]
        at += 1
        while at < len(lines) and ":" in line and _goes_on(line, lines[at]):
            line, at = f"{line} {lines[at].strip()}", at + 1
        while at < len(lines) and lines[at] == _TAKEN:
            at += 1
        # A first clue with a colon in it is not one more category.
        if run.categories and _NUMBERED.match(line) and not _NUMBERED.match(lines[run.start]):
            run = Found((), 0, 0)
        if category := _listing(line):
            run = Found((*run.categories, category), run.start if run.categories else start, at)
            best = run if len(run.categories) > len(best.categories) else best
        elif line.strip():
            run = Found((), 0, 0)
    # A sentence of the story can look like a category that is short of items.
    sizes = [len(category.items) for category in best.categories[:2]]
    if len(set(sizes)) > 1 and lines[best.start].count(" ") > 3 * sizes[0]:
        return Found(best.categories[1:], best.start + 1, best.end)
    return best


def _goes_on(line: str, later: str) -> bool:
    """Whether a list is wrapped onto the next line."""
    if (
        not later.strip()
        or re.match(rf"\s*({BULLET}|{NUMBER})", later, re.I)
        or _LISTING.match(later)
    ):
        return False
    return line.rstrip().endswith(",") or ("," in line and "," in later and later[0].isspace())


def _listing(line: str) -> Category | None:
    found = _LISTING.fullmatch(line.replace("**", "") if '"' not in line else line)
    if not found:
        return None
    heading, listed = found[1].strip(), found[2].strip()
    if enclosed := re.fullmatch(r"[(\[{]([^()\[\]{}]+)[)\]}]\.?", listed):
        listed = enclosed[1]
    if re.fullmatch(r"clue ?#?\d+|last \w+['’]s winners?", heading, re.IGNORECASE):
        return None
    if _NO_CATEGORY.fullmatch(heading) and listed.count(" ") > 2 * listed.count(","):
        return None
    items = _split(listed)
    if listed.startswith("one ") and ". " in heading:
        return None
    is_exact = re.fullmatch(_QUOTED, heading) or '"' in found[2]
    if len(items) < 2 or not (is_exact or _is_terse(heading, items)):
        return None
    if not re.fullmatch(_QUOTED, heading) and len(heading.split()) > 4:
        heading = " ".join(_FILLER.sub(" ", heading).split()) or heading
    heading = re.sub(r"^[Tt]he (.+) (?:are|were)$", r"\1", heading)
    return Category(_bare(heading), tuple(map(_bare, items)))


def _is_terse(heading: str, items: list[str]) -> bool:
    is_short = all(len(item.split()) <= _LONGEST_ITEM for item in items)
    is_short &= not (
        heading and any(re.search(r"[a-z]{4}\. [A-Z]\w+ [a-z]", item) for item in items)
    )
    return is_short and len(heading.split()) <= _LONGEST_HEADING


def _split(text: str) -> list[str]:
    hidden = re.sub(
        rf"(?<![^\s,;])({_QUOTED}|`[^`]*`)(?![^\s,;.])", lambda q: "x" * len(q[0]), text
    )
    # A comma with no space after it may be within a number.
    joints = (
        r"(?:[,;]|,? and) (?=one )" if text.startswith("one ") else ";",
        r";",
        r",(?!\d{3}(?!\d))" if re.search(r",\s|\S\s*[\t|•·]\s*\S", hidden) else ",",
        r"\|",
        r"\t+",
        r"\s[/–—•·-]\s",
    )
    joint = next((each for each in joints if re.search(each, hidden)), r"\s+(?:and|or)\s+")
    cuts = [0, *(edge for found in re.finditer(joint, hidden) for edge in found.span()), len(text)]
    items = [text[start:end].strip() for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
    items = [item for item in items if item]
    if len(items) < 2:
        return items
    last = items.pop()
    if last.endswith("..") or not all(item.endswith(".") for item in items):
        last = last.removesuffix(".").rstrip()
    return [*items, re.sub(r"^(and|or)\s+", "", last)]


def _bare(name: str) -> str:
    if re.fullmatch(_QUOTED, name):
        name = re.sub(r"\\(.)", r"\1", name[1:-1])
    elif re.fullmatch("`.+`|“.+”|'.+'", name):
        name = name[1:-1]
    return " ".join(name.split())


def _with_last_pair_split(categories: tuple[Category, ...]) -> tuple[Category, ...]:
    """Read "a, b and c" as three items, unless the other categories show that there are two."""

    def split(category: Category) -> Category:
        *others, last = category.items
        return category._replace(items=(*others, *re.split(" and | or ", last, maxsplit=1)))

    whole = [len(category.items) for category in categories if split(category) == category]
    return tuple(each if len(each.items) in whole else split(each) for each in categories)


def _cells(line: str, joint: str) -> list[str]:
    cells = re.split(joint, line.strip().strip("|").strip())
    return [" ".join(cell.strip("* ").split()) for cell in cells]


def _table(lines: list[str]) -> Found | None:
    """The first block of lines that are divided alike."""
    for joint in (r"\s*\|\s*", r" *\t\s*", r"\s{2,}", r"\s*[,;]\s*", r"\s+"):
        start = 0
        while start < len(lines):
            end = start
            while end < len(lines) and (
                _is_row(lines[end], joint) or (end > start and _is_gap(lines, end, joint))
            ):
                end += 1
            block = [
                line for line in lines[start:end] if line.strip() and not _RULING.fullmatch(line)
            ]
            if len(block) > 2 and (categories := _columns(block, joint)):
                return Found(categories, start, end)
            # With single spaces between cells, a title looks like a row.
            if len(block) > 3 and (categories := _columns(block[1:], joint)):
                return Found(categories, start + 1, end)
            start = end + 1
    return None


def _is_row(line: str, joint: str) -> bool:
    if _NUMBERED_CLUE.match(line):
        return False
    cells = _cells(line, joint)
    is_sentence = re.search(r"[a-z]{2}[.!?:]\s*$", line) and (
        joint == r"\s+" or len(cells[-1].split()) > 3
    )
    return len(cells) > 1 and not is_sentence and _is_terse("", cells) and "[" not in line[:6]


def _is_gap(lines: list[str], at: int, joint: str) -> bool:
    """A ruling, or a blank line within a table."""
    later = lines[at + 1] if at + 1 < len(lines) else ""
    if not lines[at].strip():
        return _is_row(later, joint) and not re.match(rf"\s*{NUMBER}\S+ \S+ \S+ \S", later)
    return bool(_RULING.fullmatch(lines[at]))


def _columns(block: list[str], joint: str) -> tuple[Category, ...] | None:
    rows = [_cells(line, joint) for line in block]
    if not any(cell for row in rows[1:] for cell in row[1:]):
        return _from_a_blank_grid(rows[0], [row[0] for row in rows[1:]])
    is_loose = joint in (r"\s+", r"\s*[,;]\s*")
    if all(is_label(row[0], number) for number, row in enumerate(rows[1:], 1)) and (
        len(rows[0]) < len(rows[1]) or rows[0][0].lower().strip(".") in ("", "#", "no", "row")
    ):
        rows = [rows[0][len(rows[0]) >= len(rows[1]) :], *(row[1:] for row in rows[1:])]
    widths = [len(row) for row in rows]
    width = max(widths, key=widths.count)
    if joint == r"\s{2,}":
        model = block[widths.index(width)]
        rows = [
            row if len(row) >= width else _cut_like(line, model)
            for row, line in zip(rows, block, strict=True)
        ]
    for row in rows:
        if len(row) != width:
            if is_loose:
                return None
            raise InputError(
                f"the categories are uneven: the table's row {quoted(' '.join(row))} has "
                f"{plural(len(row), 'cell')}, and the others have {width}"
            )
    columns = [list(column) for column in zip(*rows, strict=True)]
    # Numbers under a heading show which way the table runs.
    is_across = any(map(_is_of_numbers, rows)) and not any(map(_is_of_numbers, columns))
    return tuple(Category(name, tuple(items)) for name, *items in (rows if is_across else columns))


def _from_a_blank_grid(across: list[str], down: list[str]) -> tuple[Category, ...] | None:
    """A grid to fill in has one category down its side, and the others along its top."""
    size, across = len(down), across[len(across) % len(down) == 1 :]
    if len(across) % size:
        return None
    groups = [down, *(across[at : at + size] for at in range(0, len(across), size))]
    return tuple(Category(f"Category {n}", tuple(own)) for n, own in enumerate(groups, 1))


def _is_of_numbers(cells: list[str]) -> bool:
    heading, *items = (bool(re.match(r"[$£€]?\d", cell)) for cell in cells)
    return not heading and len(items) > 2 and all(items)


def is_label(cell: str, number: int) -> bool:
    is_figures = re.fullmatch(rf"\(?{number}(st|nd|rd|th|[.):])?", cell.lower())
    return bool(is_figures) or cell.lower() in ORDINALS[number - 1 : number]


def _cut_like(line: str, model: str) -> list[str]:
    """At the spaces nearest to where another row's cells start."""
    starts = [found.start() for found in re.finditer(r"\S+(?: \S+)*", model)]
    cells: dict[int, list[str]] = {}
    for word in re.finditer(r"\S+", line):
        column = max(0, sum(start <= word.start() + 1 for start in starts) - 1)
        cells.setdefault(column, []).append(word[0])
    return [" ".join(words) for words in cells.values()]
