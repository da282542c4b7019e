"""Exolve's lists of clues, with their labels, links and hints."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from unpuzzle.puzzles.crossword.grid import referred_to, run_from
from unpuzzle.puzzles.crossword.markup import Span, read_markup
from unpuzzle.puzzles.crossword.model import DIRECTIONS, Cell, Direction, require_few_clues
from unpuzzle.puzzles.crossword.placing import (
    Onward,
    Placing,
    WrittenClue,
    direction_of,
    numbers_in,
)
from unpuzzle.sources.exolve_endings import has_enumeration, without_annotation
from unpuzzle.sources.loose_json import as_line
from unpuzzle.sources.spoilers import Line, answer_start, answers_in, without_answer

_LABEL = r"(?:\d++(?:(?:a|ac|across|d|dn|down)\b)?|\[[^\[\]]{0,100}\])"
_CLUE = re.compile(
    rf"((?:#\w++\s++)*)({_LABEL}(?:\s*+(?:[,&/]|and\b)\s*+{_LABEL})*)(?: ?\.(?!\.))?\s*+(.*)",
    re.IGNORECASE,
)
_BEFORE_THE_NEXT = re.compile(r"(?<=\d\))\s++(?=\d{1,3}\.? [A-Z][^()]{0,300}+\(\d)")
_HINT = re.compile(r"hint ?\d{0,2} ?[:\u2013\u2014-](.*)", re.IGNORECASE)
_ANNOTATION_MARKS = re.compile(r"~\{(?:\{[^{}]*\})?|\}~")
_SQUARE = re.compile(r"([a-z])(\d{1,3})|c(\d{1,3})r(\d{1,3})|r(\d{1,3})c(\d{1,3})")
_LONGEST_HEADING = 200


class Section(NamedTuple):
    name: str
    value: Line  # what follows its name
    lines: list[Line]

    @property
    def all_lines(self) -> list[Line]:
        return [self.value, *self.lines] if self.value.text else self.lines


@dataclass
class _Entry:
    """A line that starts as a clue does, and the lines under it."""

    clue: WrittenClue
    words: Line
    whole: str  # the line with its label
    hint_above: list[str]  # the lines of a hint that it may be the rest of
    is_mid_line: bool
    more: list[Line] = field(default_factory=list)
    hints: list[list[str]] = field(default_factory=list)

    @property
    def light(self) -> object:
        """A light may also start a linked answer, or have a clue in another list."""
        return self.clue[:2], self.clue.label, self.clue.heading, self.clue.start


def squares(text: str, width: int, height: int) -> Iterator[int]:
    """They are named as on a chessboard, with rows counted from the bottom."""
    for found in filter(None, map(_SQUARE.fullmatch, text.split())):
        column = ord(found[1]) - ord("a") if found[1] else int(found[3] or found[6]) - 1
        row = height - int(found[2] or found[4] or found[5])
        if 0 <= column < width and 0 <= row < height:
            yield row * width + column


def read_clues(
    sections: Sequence[Section], cells: Sequence[Cell], width: int
) -> tuple[list[WrittenClue], set[int]]:
    """The clues, and the numbers of the lines that belong to none."""
    unplaced: set[int] = set()
    entries: list[_Entry] = []
    for section in sections:
        for entry in _entries(section, cells, width, unplaced):
            entries.append(entry)
            require_few_clues(len(entries))
    placing = Placing(cells, width, [entry.clue for entry in entries])
    answers = answers_in(cells, width)
    clues: list[WrittenClue] = []
    for entry, letters in list(_true_clues(entries, placing, answers, unplaced)):
        text, spare = _unwrapped(entry)
        unplaced.update(line.number for line in spare)
        words = _ANNOTATION_MARKS.sub("", without_annotation(text, letters))
        if not (letters or has_enumeration(text)):
            words = without_answer(words, answers)
        hints = tuple(filter(None, (read_markup(" ".join(hint)) for hint in entry.hints)))
        clues.append(entry.clue._replace(text=read_markup(words), hints=hints))
    return clues, unplaced


def _true_clues(
    entries: list[_Entry], placing: Placing, answers: set[str], unplaced: set[int]
) -> Iterator[tuple[_Entry, list[str]]]:
    """With their letters. A hint or annotation can start as a clue does, as "2 meanings" does."""
    best: dict[object, _Entry] = {}
    for entry in sorted(entries, key=_unlikeness):
        best.setdefault(entry.light, entry)
    seen: set[tuple[Direction, str]] = set()
    follows_enumeration = False
    for entry in entries:
        clue, letters, text = entry.clue, placing.letters(entry.clue), _unwrapped(entry)[0]
        has_place = len(letters) > 1 or clue.is_jigsaw
        is_word = len(clue.number) > 2 and clue.is_jigsaw and not clue.number.isdecimal()
        may_annotate = (is_word or clue[:2] in seen or not has_place) and (
            follows_enumeration or answer_start(text, answers) is not None
        )
        is_stray = (
            (may_annotate and not (has_enumeration(text) or referred_to(text)))
            or (is_word and clue.number.replace(" ", "").upper() in answers)
            or (best[entry.light] is not entry and not clue.is_jigsaw)
            or ((entry.hint_above or entry.is_mid_line) and not has_place)
        )
        if not is_stray:
            seen.add(clue[:2])
            follows_enumeration = has_enumeration(text)
            yield entry, letters
        elif entry.hint_above:
            entry.hint_above += [entry.whole, *(line.text for line in entry.more)]
        else:
            unplaced.update(line.number for line in (entry.words, *entry.more))


def _unlikeness(entry: _Entry) -> tuple[bool, bool]:
    """Of two clues for one light, the true one starts with a capital, or has an enumeration."""
    text = _unwrapped(entry)[0]
    goes_on = entry.is_mid_line or (bool(entry.hint_above) and text[:1].islower())
    return goes_on, not (has_enumeration(text) or referred_to(text))


def _unwrapped(entry: _Entry) -> tuple[str, list[Line]]:
    """Lines go on with a clue only if its enumeration then comes, to show where it ends."""
    lines = [entry.words, *entry.more]
    is_whole = referred_to(entry.words.text) is not None
    last = next((at for at, line in enumerate(lines) if is_whole or has_enumeration(line.text)), 0)
    return " ".join(line.text for line in lines[: last + 1]), lines[last + 1 :]


def _one_clue_each(lines: list[Line]) -> Iterator[tuple[int, Line]]:
    for number, text in lines:
        parts = _BEFORE_THE_NEXT.split(text) if _CLUE.match(text) else [text]
        yield from enumerate(Line(number, part) for part in parts)


def _entries(
    section: Section, cells: Sequence[Cell], width: int, unplaced: set[int]
) -> Iterator[_Entry]:
    if section.name not in (*DIRECTIONS, "nodir"):
        return
    direction: Direction = "down" if section.name == "down" else "across"
    title = section.value.text
    is_titled = not (_CLUE.match(title) and (section.name != "nodir" or has_enumeration(title)))
    heading = (as_line(title)[:_LONGEST_HEADING] if is_titled else "") or "Other clues"
    entry: _Entry | None = None
    for place, line in _one_clue_each(section.lines if is_titled else section.all_lines):
        if found := _CLUE.fullmatch(line.text):
            clue = _labelled(found, direction, heading * (section.name == "nodir"), cells, width)
            hint_above = entry.hints[-1] if entry and entry.hints else []
            entry = _Entry(clue, Line(line.number, found[3]), line.text, hint_above, place > 0)
            yield entry
        elif line.text.startswith("---"):
            entry = None
        elif entry is None:
            unplaced.add(line.number)
        elif hint := _HINT.fullmatch(line.text):
            entry.hints.append([hint[1]])
        elif entry.hints:
            entry.hints[-1].append(line.text)
        else:
            entry.more.append(line)


def _labelled(
    found: re.Match[str], direction: Direction, heading: str, cells: Sequence[Cell], width: int
) -> WrittenClue:
    """A clue in a list with a `heading` has no direction but what its label or squares give."""
    labels = re.findall(_LABEL, found[2], re.IGNORECASE)
    (said, number), *onward = map(_light_named, labels)
    named = squares(found[1].replace("#", ""), width, len(cells) // width)
    places = tuple(at for at in named if cells[at].kind == "letter")
    if heading and len(places) == 1:
        ways = [way for way in DIRECTIONS if len(run_from(cells, width, places[0], way)) > 1]
        said = said or (ways[0] if len(ways) == 1 else None)
    if len(places) > 1:
        direction, is_jigsaw = direction_of(places), False
    elif heading:
        direction, is_jigsaw = said or direction, not said
    else:
        is_jigsaw = not (places or number.isdecimal())
    return WrittenClue(
        direction,
        number,
        (Span(found[3]),),
        re.sub(r"[\[\]]", "", found[2]) if onward else "",
        onward,
        places if len(places) > 1 else (),
        heading=heading,
        start=places[0] if places else None,
        is_jigsaw=is_jigsaw,
        shares_corners=True,
    )


def _light_named(label: str) -> Onward:
    return (None, label[1:-1].strip().removesuffix(".")) if "[" in label else numbers_in(label)[0]
