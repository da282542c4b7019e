"""Lists in columns: CSV, TSV, or words and counts between spaces, with or without a header."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from unpuzzle.core.errors import plural
from unpuzzle.lexicon.entry import FLAG_NAMES, flag_names
from unpuzzle.lexicon.formats.collector import HEADING, Collector
from unpuzzle.lexicon.formats.lines import COMMENT, has_score, split_line
from unpuzzle.lexicon.formats.scores import is_score, read_score, written_score
from unpuzzle.lexicon.wordlist import NO_SCORE, WordList

_DELIMITERS = "\t;,| "
_WORD_NAMES = re.compile(
    r"(head)?words?|entry|entries|terms?|text|answers?|phrases?|lemma|token|form|name|mot|wort|palabra"
)
_SCORE_NAMES = re.compile(r".*(score|count|freq|weight|rating|occurrences|commonness|zipf).*")
_PLACE_NAMES = re.compile(r"rank|id|index|no\.?|n|#|position|length|len|letters|year|date")
_GROUPED = re.compile(r"0|[1-9]\d{0,2}(\.\d{3})*")
_BESIDE_A_NUMBER = re.compile(r"(?<=\d)[.)]?\s+|(?<!\s)\s++(?=[-+]?\d)")
# A spreadsheet would run such a cell as a formula, unless an apostrophe stands before it.
# We would take it for a comment, likewise, if it began with # or //.
_FORMULA = re.compile(r"'*([-=+@#]|//)")
_LONGEST_HEADING = 10
_MOST_LINES = 11  # in a row
_LONGEST_ROW = 100_000


class Layout(NamedTuple):
    delimiter: str
    heading: int  # lines before the first entry
    word: int
    score: int | None = None
    flags: int | None = None
    columns: int = 1
    is_named: bool = False  # whether a header names the columns
    points_group: bool | None = False  # whether 1.200 is twelve hundred; None if in doubt


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return _BESIDE_A_NUMBER.split(line.strip())
    return next(csv.reader([line[:_LONGEST_ROW]], delimiter=delimiter, skipinitialspace=True))


def find_layout(sample: list[str], *, expected: bool) -> Layout | None:
    """None for a list that is not in columns. `expected` is for a file that ends in .csv."""
    lines = {at: line for at, line in enumerate(sample) if COMMENT.sub("", line).strip(_DELIMITERS)}
    for delimiter in _DELIMITERS:
        rows = {
            at: [cell.strip() for cell in _cells(line, delimiter)] for at, line in lines.items()
        }
        wide = {at: row for at, row in rows.items() if sum(map(bool, row)) > 1}
        if named := _by_header(rows, lines, delimiter):
            return _with_points_read(named, rows)
        if 2 * len(wide) <= len(rows):
            continue
        # Setters' lists have no quoting, and may have a semicolon within an entry.
        if delimiter == ";" and all(has_score(lines[at]) and '"' not in lines[at] for at in wide):
            return None
        layout = _by_content(wide, delimiter)
        if layout and (layout.score is not None or _is_surely_a_table(layout, wide, expected)):
            return _with_points_read(layout, rows)
    first = next(iter(lines), 0)
    if expected and lines and _WORD_NAMES.fullmatch(lines[first].strip('" ').lower()):
        return Layout("\t", first + 1, 0, is_named=True)
    return None


def _with_points_read(layout: Layout, rows: dict[int, list[str]]) -> Layout:
    """Decimals would not have exactly three places wherever they are not whole and under 1,000."""
    if layout.score is None or layout.delimiter == "," or layout.flags is not None:
        return layout
    scores = list(filter(is_score, _column(rows.values(), layout.score)))
    is_grouped = all(map(_GROUPED.fullmatch, scores))
    pointed = {"." in score for score in scores} if is_grouped else set()
    return layout._replace(points_group=None if pointed == {True} else len(pointed) == 2)


def _is_surely_a_table(layout: Layout, rows: dict[int, list[str]], expected: bool) -> bool:
    if all(cell.upper() in "AFC" for row in rows.values() for cell in row[1:]):
        return False
    has_places = any(_is_numeric(_column(rows.values(), at)) for at in range(layout.columns))
    return has_places or layout.delimiter in "\t|" or (expected and layout.delimiter != " ")


def _by_header(rows: dict[int, list[str]], lines: dict[int, str], delimiter: str) -> Layout | None:
    for at in list(rows)[:_LONGEST_HEADING]:
        names = [name.lower() for name in (lines[at].split() if delimiter == " " else rows[at])]
        words = [column for column, name in enumerate(names) if _WORD_NAMES.fullmatch(name)]
        scores = [column for column, name in enumerate(names) if _SCORE_NAMES.fullmatch(name)]
        below = [row for later, row in rows.items() if later > at]
        if not words or sum(map(bool, names)) < 2 or any(map(is_score, names)):
            continue
        numeric = [
            column
            for column, name in enumerate(names)
            if _is_numeric(_column(below, column)) and not _PLACE_NAMES.fullmatch(name)
        ]
        is_filled = 2 * sum(len(row) > 1 for row in below) > len(below)
        if all(name in "afc" for name in names[1:]) or not (
            is_filled or (scores and delimiter != " ")
        ):
            continue
        if delimiter == " " and any(len(row) > len(names) for row in below):
            continue
        score = next(iter([*(c for c in scores if c in numeric), *scores, *numeric[::-1]]), None)
        flags = names.index("flags") if "flags" in names else None
        return Layout(delimiter, at + 1, words[0], score, flags, sum(map(bool, names)), True)
    return None


def _column(rows: Iterable[list[str]], at: int) -> list[str]:
    return [row[at] for row in rows if at < len(row) and row[at]]


def _is_numeric(cells: list[str]) -> bool:
    return 2 * sum(map(is_score, cells)) >= len(cells) > 0


def _counts_up(cells: list[str]) -> bool:
    numbers = [read_score(cell) for cell in cells if is_score(cell)]
    return (
        len(numbers) > 1 and numbers[0] in (0, 1) and all(a + 1 == b for a, b in pairwise(numbers))
    )


def _by_content(rows: dict[int, list[str]], delimiter: str) -> Layout | None:
    columns = [_column(rows.values(), at) for at in range(max(map(len, rows.values())))]
    full = [at for at, cells in enumerate(columns) if 2 * len(cells) > len(rows)]
    numeric = [at for at in full if _is_numeric(columns[at])]
    word = next((at for at in full if at not in numeric), None)
    if word is None:
        return None
    scores = [at for at in numeric if at > word or not _counts_up(columns[at])]
    score = next((at for at in scores if at > word), scores[-1] if scores else None)
    heading = 0
    if numeric:
        starts = (at for at, row in rows.items() if is_score("".join(row[numeric[0] :][:1])))
        heading = next(starts)
    return Layout(delimiter, heading, word, score, None, len(full))


def _rows(lines: Iterator[tuple[int, str]], delimiter: str) -> Iterator[tuple[int, str, list[str]]]:
    """Each row's number, first line and cells. A quoted cell may run over a few lines."""
    taken: list[tuple[int, str]] = []
    again: list[tuple[int, str]] = []

    def feed() -> Iterator[str]:
        while len(taken) < _MOST_LINES and (line := again.pop() if again else next(lines, None)):
            taken.append(line)
            yield f"{line[1]}\n"

    while delimiter != " ":
        try:
            for cells in csv.reader(
                feed(), delimiter=delimiter, skipinitialspace=True, strict=True
            ):
                yield *taken[0], cells
                taken.clear()
            return
        except csv.Error:
            # A stray quote must not swallow the rows below it.
            yield *taken[0], _cells(taken[0][1], delimiter)
            again += reversed(taken[1:])
            taken.clear()
    yield from ((number, line, _cells(line[:_LONGEST_ROW], " ")) for number, line in lines)


def read_table(content: str, first: int, layout: Layout, collector: Collector) -> None:
    delimiter, heading, word, score_at, flags_at, columns, is_named, _ = layout
    collector.states_flags = flags_at is not None
    if columns > 1 + (score_at is not None) + (flags_at is not None):
        scores = "" if score_at is None else f", and the scores from column {score_at + 1}"
        collector.notes.append(f"took the entries from column {word + 1}{scores}")
    if layout.points_group:
        collector.notes.append("took a point in a score to mark thousands")
    elif layout.points_group is None:
        collector.notes.append("took a point in a score as a decimal point, not to mark thousands")
    unreadable, total = 0, 0.0
    padding = [""] * (1 + max(word, score_at or 0, flags_at or 0))
    for number, line, cells in _rows(collector.lines(content, first), delimiter):
        if not line.strip(_DELIMITERS) or line.lstrip().startswith(("#", "//")):
            continue
        cells += padding
        text, score, flags = cells[word], NO_SCORE, 0
        if number < first + heading and (is_named or not line.strip(_DELIMITERS).isalpha()):
            collector.skip(number, line, HEADING)
            continue
        if not text.isalpha():
            text = (text[1:] if _is_guarded(text) else text).replace("\n", " ")
            if flags_at is None:
                text, _, flags = split_line(text)
        if score_at is not None and cells[score_at].strip():
            cell = cells[score_at]
            if not cell.isdecimal():
                cell = COMMENT.sub("", cell.replace(".", "") if layout.points_group else cell)
            score = read_score(cell)
            unreadable += score is NO_SCORE
        if flags_at is not None:
            flags |= read_flags(cells[flags_at])
        is_sum = score == total and number > first + heading + 1 and flags_at is None
        if is_sum and text.lower() == "total":
            collector.skip(number, line, "taken as the sum of those above")
        elif text:
            collector.add(number, text, score, flags)
            total += score
        else:
            collector.skip(number, line, f"with nothing in column {word + 1}")
    if unreadable:
        collector.notes.append(f"ignored {plural(unreadable, 'score')} that no number was read in")


def _is_guarded(cell: str) -> bool:
    return cell.startswith("'") and _FORMULA.match(cell) is not None


def read_flags(cell: str) -> int:
    return sum({FLAG_NAMES.get(name, 0) for name in cell.lower().replace(",", " ").split()})


def write_table(words: WordList, delimiter: str) -> Iterator[str]:
    # The mark tells Excel that this is UTF-8.
    page = io.StringIO("\ufeff")
    page.seek(1)
    writer = csv.writer(page, delimiter=delimiter)
    writer.writerow(["word", "score", "flags"])
    for text, score, flags in words.rows():
        cell = f"'{text}" if _FORMULA.match(text) else text
        writer.writerow([cell, written_score(score), " ".join(flag_names(flags))])
    yield page.getvalue()
