"""Which of a list's columns hold its entries and its scores."""

import csv
import re
from collections.abc import Collection, Iterable
from itertools import takewhile
from typing import NamedTuple

from unpuzzle.core.errors import InputError, plural, quoted
from unpuzzle.lexicon.folding import letters_of
from unpuzzle.lexicon.formats.lines import COMMENT, has_score
from unpuzzle.lexicon.formats.scores import have_decimal_commas, is_score, read_score

DELIMITERS = "\t;,| "
SEPARATORS = dict(zip(("tab", "semicolon", "comma", "bar", "space"), DELIMITERS, strict=True))
NONE, ALL = "none", "all"
WORD_NAMES = re.compile(r"((head)?word|answer|solution)s?|entry|entries")
LONGEST_ROW = 100_000

_WEAKER_WORD_NAMES = re.compile(r"terms?|phrases?|lemma|token|form|mot|wort|palabra")
_WEAKEST_WORD_NAMES = re.compile("names?|text")
_SCORE_NAMES = re.compile(r".*(score|count|freq|weight|rating|occurrences|commonness|zipf).*")
_UNSCORED_NAMES = re.compile(
    r"(.*[\W_])?(rank\w*|id|index|no|position|length|len|size|letters?|chars?|characters?|"
    r"syllables?|enumeration|year|date)([\W_].*)?|n|#|number"
)
_OTHER_NAMES = re.compile(r"(clue|definition|meaning|hint|note|comment|flag|type|tag|source)s?")
_BESIDE_A_NUMBER = re.compile(r"(?<=\d)[.)]?\s+|(?<!\s)\s++(?=[-+]?\d)")
_LONGEST_HEADING = 10

Rows = dict[int, list[str]]  # by line, from 0


class Choices(NamedTuple):
    """What the user says of a file, in place of what would be worked out."""

    separator: str | None = None
    word_column: str | None = None
    score_column: str | None = None
    skip_lines: int | None = None


UNCHOSEN = Choices()


class Layout(NamedTuple):
    delimiter: str
    heading: int  # lines before the first entry
    names: list[str]  # of the columns, if a header gives them
    word: int | None  # None if every cell is an entry
    score: int | None
    flags: int | None
    unscored: dict[int, str]  # what the numbers in some other columns are
    may_be_ranks: bool  # whether nothing but their being numbers says that the scores are such


def cells_of(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return _BESIDE_A_NUMBER.split(line[:LONGEST_ROW].strip())
    return next(csv.reader([line[:LONGEST_ROW]], delimiter=delimiter, skipinitialspace=True))


def column_of(rows: Iterable[list[str]], at: int) -> list[str]:
    return [row[at] for row in rows if at < len(row) and row[at]]


def are_ranks(numbers: Collection[float]) -> bool:
    """Whether they count the rows, in any order, and with a few ties or gaps."""
    count = len(numbers)
    if count < 2 or min(numbers) not in (0, 1) or not 0.7 * count <= max(numbers) <= 1.1 * count:
        return False
    distinct = set(numbers)
    return len(distinct) >= 0.75 * count and all(number % 1 == 0 for number in distinct)


def find_layout(sample: list[str], chosen: Choices, *, expected: bool) -> Layout | None:
    """None for a list that is not in columns. `expected` is for a file that ends in .csv."""
    lines = {at: line for at, line in enumerate(sample) if COMMENT.sub("", line).strip(DELIMITERS)}
    is_told = any((chosen.separator, chosen.word_column, chosen.score_column))
    delimiters = SEPARATORS[chosen.separator] if chosen.separator else DELIMITERS
    for delimiter in delimiters:
        rows = {at: list(map(str.strip, cells_of(line, delimiter))) for at, line in lines.items()}
        heading, names = _header(rows, lines, delimiter, chosen.skip_lines)
        body = {at: row for at, row in rows.items() if at >= heading}
        wide = {at: row for at, row in body.items() if _is_wide(row)}
        is_named = delimiter != " " and len(names) > 1 and any(map(_word_rank, names))
        if is_named or 2 * len(wide) > len(body) or (is_told and delimiter == delimiters[-1]):
            # Setters' lists have no quoting, and may have a semicolon within an entry.
            is_plain = all(has_score(lines[at]) and '"' not in lines[at] for at in wide)
            if delimiter == ";" and is_plain and not (names or is_told or _needs_its_column(wide)):
                return None
            cells = list((wide or body).values())
            if is_told or names or _is_surely_a_table(cells, delimiter, expected):
                return _layout(cells, delimiter, heading, names, chosen)
    return None


def _needs_its_column(rows: Rows) -> bool:
    """Whether a score can be read rightly only beside the others."""
    return have_decimal_commas(column_of(rows.values(), 1))


def _is_wide(row: list[str]) -> bool:
    return sum(map(bool, row)) > 1


def _is_numeric(cells: list[str]) -> bool:
    return 2 * sum(map(is_score, cells)) >= len(cells) > 0


def _is_surely_a_table(rows: list[list[str]], delimiter: str, expected: bool) -> bool:
    # WordStuff's flags follow commas.
    if all(cell.upper() in "AFC" for row in rows for cell in row[1:]):
        return False
    numeric = [_is_numeric(column_of(rows, at)) for at in range(max(map(len, rows)))]
    is_marked = delimiter in "\t|" or (expected and delimiter != " ")
    return not all(numeric) and (any(numeric) or is_marked)


def _word_rank(name: str) -> int:
    """How surely a heading names the entries."""
    kinds = (_WEAKEST_WORD_NAMES, _WEAKER_WORD_NAMES, WORD_NAMES)
    return sum(rank for rank, kind in enumerate(kinds, 1) if kind.fullmatch(name.lower()))


def _is_known(name: str) -> bool:
    kinds = (_SCORE_NAMES, _UNSCORED_NAMES, _OTHER_NAMES)
    return bool(_word_rank(name)) or any(kind.fullmatch(name.lower()) for kind in kinds)


def _header(
    rows: Rows, lines: dict[int, str], delimiter: str, skipped: int | None
) -> tuple[int, list[str]]:
    """How many lines stand above the entries, and what the last of them calls the columns."""

    def names_at(at: int) -> list[str]:
        return lines[at].split() if delimiter == " " else rows[at]

    if skipped is not None:
        above = [at for at in rows if at < skipped]
        return skipped, names_at(above[-1]) if above and _is_wide(names_at(above[-1])) else []
    leading = list(rows)[:_LONGEST_HEADING]
    worded = list(takewhile(lambda at: not any(map(is_score, rows[at])), leading))
    wide = [at for at in worded if _is_wide(names_at(at))]
    # A header is the first row, or else the last before the numbers start.
    for at in wide[:1] if worded == leading else wide[-1:] + wide[:1]:
        names, below = names_at(at), [row for later, row in rows.items() if later > at]
        if delimiter == " " and any(len(row) > len(names) for row in below):
            continue
        known = [column for column, name in enumerate(names) if _is_known(name)]
        over_numbers = any(_is_numeric(column_of(below, column)) for column in range(len(names)))
        # "word,a unit" may be an entry, and does no harm as one. "Pet,Answer" chooses a column.
        chooses = any(map(_word_rank, names[1:])) or (_word_rank(names[0]) and names[0].istitle())
        if len(known) > 1 or (known and over_numbers) or chooses:
            return at + 1, names
    return 0, []


def _layout(
    rows: list[list[str]], delimiter: str, heading: int, names: list[str], chosen: Choices
) -> Layout:
    width = max(map(len, [names, [""], *rows]))
    lower = [name.lower() for name in names] + [""] * (width - len(names))
    numeric = [at for at in range(width) if _is_numeric(column_of(rows, at))]
    if (chosen.word_column or "").lower() == ALL:
        return Layout(delimiter, heading, names, None, None, None, {}, False)
    word = _word_column(rows, lower, numeric)
    word = _column_called(chosen.word_column, lower) if chosen.word_column else word
    flags = lower.index("flags") if "flags" in lower else None
    if chosen.score_column:
        is_none = chosen.score_column.lower() == NONE
        score = None if is_none else _column_called(chosen.score_column, lower)
        return Layout(delimiter, heading, names, word, score, flags, {}, False)
    unscored = {at: kind for at in numeric if (kind := _not_scores(rows, at, word, lower[at]))}
    named = [at for at in range(width) if _SCORE_NAMES.fullmatch(lower[at])]
    # Those that say so come first, and then the nearest after the entry.
    best = sorted(
        (at for at in {*numeric, *named} - {word, *unscored}),
        key=lambda at: (at not in numeric, at not in named, at < word, abs(at - word)),
    )
    score = best[0] if best else None
    return Layout(delimiter, heading, names, word, score, flags, unscored, score not in named)


def _word_column(rows: list[list[str]], names: list[str], numeric: list[int]) -> int:
    def merit(at: int) -> tuple[bool, int, bool, bool]:
        is_full = 2 * len(column_of(rows, at)) > len(rows)
        return at not in numeric, _word_rank(names[at]), is_full, not _is_known(names[at])

    return max(range(len(names)), key=merit)


def _not_scores(rows: list[list[str]], at: int, word: int, name: str) -> str | None:
    """What a column's numbers are, if they cannot be scores."""
    if _UNSCORED_NAMES.fullmatch(name) and "score" not in name:
        return "something else"
    if _SCORE_NAMES.fullmatch(name):
        return None
    pairs = [(row[word], read_score(row[at])) for row in rows if max(at, word) < len(row)]
    lengths = sum(number in (len(text), len(letters_of(text))) for text, number in pairs)
    if len(pairs) > 1 and lengths >= 0.9 * len(pairs):
        return "lengths"
    return "ranks" if are_ranks([number for _, number in pairs]) else None


def _column_called(given: str, names: list[str]) -> int:
    wanted = given.strip().lower()
    if wanted and wanted in names:
        return names.index(wanted)
    if wanted.isdecimal() and len(wanted) < 9 and 1 <= int(wanted) <= len(names):
        return int(wanted) - 1
    headed = f", headed {quoted(', '.join(filter(None, names)))}" if any(names) else ""
    raise InputError(
        f"there is no column {quoted(given)}: the list has {plural(len(names), 'column')}{headed}"
    )
