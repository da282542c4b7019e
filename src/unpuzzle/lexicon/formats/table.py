"""Lists in columns: CSV, TSV, or words and counts between spaces, with or without a header."""

import csv
import io
import re
from collections.abc import Iterator

from unpuzzle.core.errors import plural, quoted
from unpuzzle.lexicon.entry import FLAG_NAMES, flag_names
from unpuzzle.lexicon.formats.collector import HEADING, Collector
from unpuzzle.lexicon.formats.columns import DELIMITERS, Layout, are_ranks, cells_of, column_of
from unpuzzle.lexicon.formats.lines import COMMENT, split_line
from unpuzzle.lexicon.formats.scores import have_decimal_commas, is_score, read_score, written_score
from unpuzzle.lexicon.wordlist import NO_SCORE, WordList

_GROUPED = re.compile(r"0|[1-9]\d{0,2}(\.\d{3})*")
# A spreadsheet would run such a cell as a formula, unless an apostrophe stands before it.
# We would take it for a comment, likewise, if it began with # or //.
_FORMULA = re.compile(r"'*([-=+@#]|//)")
_MOST_LINES = 11  # in a row

Row = tuple[int, str, list[str]]  # its number, its first line and its cells


def _rows(lines: Iterator[tuple[int, str]], delimiter: str) -> Iterator[Row]:
    """A quoted cell may run over a few lines."""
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
            yield *taken[0], cells_of(taken[0][1], delimiter)
            again += reversed(taken[1:])
            taken.clear()
    yield from ((number, line, cells_of(line, " ")) for number, line in lines)


def _body(content: str, layout: Layout, collector: Collector) -> Iterator[Row]:
    for number, line, cells in _rows(collector.lines(content), layout.delimiter):
        if line.strip(DELIMITERS) and not line.lstrip().startswith(("#", "//")):
            if number <= layout.heading:
                collector.skip(number, line, HEADING)
            else:
                yield number, line, cells


def read_table(content: str, sample: list[str], layout: Layout, collector: Collector) -> None:
    word, score_at, flags_at = layout.word, layout.score, layout.flags
    if word is None:
        return _read_every_cell(content, layout, collector)
    collector.states_flags = flags_at is not None
    points_group = _points_group(sample, layout, collector.notes)
    unreadable, total, count = 0, 0.0, 0
    padding = [""] * (1 + max(word, score_at or 0, flags_at or 0))
    for number, line, cells in _body(content, layout, collector):
        cells += padding
        text, score, flags = cells[word], NO_SCORE, 0
        if not text.isalpha():
            text = (text[1:] if _is_guarded(text) else text).replace("\n", " ")
            if flags_at is None:
                text, _, flags = split_line(text)
        if score_at is not None and cells[score_at].strip():
            cell = cells[score_at]
            if not cell.isdecimal():
                cell = COMMENT.sub(
                    "", cell.replace(".", "").replace(",", ".") if points_group else cell
                )
            score = read_score(cell)
            unreadable += score is NO_SCORE
        if flags_at is not None:
            flags |= read_flags(cells[flags_at])
        if score == total and count > 1 and flags_at is None and text.lower() == "total":
            collector.skip(number, line, "taken as the sum of those above")
        elif text:
            collector.add(number, text, score, flags)
            total, count = total + score, count + 1
        else:
            collector.skip(number, line, f"with nothing in column {word + 1}")
    # In a long list that is in another order, ranks show only in the whole.
    if score_at is not None and layout.may_be_ranks and collector.drop_scores_if(are_ranks):
        layout = layout._replace(score=None, unscored={**layout.unscored, score_at: "ranks"})
    collector.notes.insert(0, _columns_note(word, layout))
    if unreadable:
        collector.notes.append(f"ignored {plural(unreadable, 'score')} that no number was read in")
    return None


def _read_every_cell(content: str, layout: Layout, collector: Collector) -> None:
    for number, line, cells in _body(content, layout, collector):
        for cell in line.split() if layout.delimiter == " " else cells:
            collector.add(number, cell)


def _points_group(sample: list[str], layout: Layout, notes: list[str]) -> bool:
    """Whether 1.200 is twelve hundred.

    Decimals would not have exactly three places wherever they are not whole and under 1,000.
    """
    if layout.score is None:
        return False
    rows = (cells_of(line, layout.delimiter) for line in sample if line)
    scores = [cell.strip() for cell in column_of(rows, layout.score) if is_score(cell)]
    if have_decimal_commas(scores):
        notes.append("took a comma in a score as a decimal point, and a point to mark thousands")
        return True
    if layout.delimiter == "," or layout.flags is not None:
        return False
    pointed = {"." in score for score in scores} if all(map(_GROUPED.fullmatch, scores)) else set()
    if pointed == {True}:
        notes.append("took a point in a score as a decimal point, not to mark thousands")
    elif True in pointed:
        notes.append("took a point in a score to mark thousands")
    return len(pointed) == 2


def _columns_note(word: int, layout: Layout) -> str:
    def column(at: int) -> str:
        name = "".join(layout.names[at : at + 1])
        return f"column {at + 1}" + (f" ({quoted(name, 20)})" if name else "")

    note = f"took the entries from {column(word)}"
    if layout.score is not None:
        note += f", and the scores from {column(layout.score)}"
    elif layout.unscored:
        kinds = (f"{column(at)} holds {kind}" for at, kind in sorted(layout.unscored.items()))
        note += f", and no scores, since {' and '.join(kinds)}"
    return f"{note}; an import can choose others, with `word_column` and `score_column`"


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
