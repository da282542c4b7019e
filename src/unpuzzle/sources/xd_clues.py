"""An .xd file's clues. Each has its answer after it, which must not be taken for part of it."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from unpuzzle.puzzles.crossword.grid import runs
from unpuzzle.puzzles.crossword.markup import Marked, read_markup
from unpuzzle.puzzles.crossword.model import DIRECTIONS, Cell, Direction, require_few_clues
from unpuzzle.puzzles.crossword.placing import WrittenClue
from unpuzzle.sources.spoilers import Line, without_answer

_NUMBERED = re.compile(r"([A-Z]?)(\d{1,5})\.(?: |$)(.*)")
# These count only with an answer after them, or a full stop.
_LOOSELY_NUMBERED = re.compile(r"([AD]) ?(\d{1,5})\b ?([.:)]?)(.*)", re.IGNORECASE)
_ABOUT_A_CLUE = re.compile(r"([A-Z]?)(\d{1,5})\.? ?\^ ?(?=\w)(?:(\w++) ?:)?(.*)", re.IGNORECASE)
# Word processors have tildes of their own. One beside a brace or a backslash is markup.
_TILDE = re.compile(r"(?<![{\\])[~\u02dc\u2053\u223c\uff5e](?![}\\])\s*+(?=(\w{0,200}))")
_BEFORE_THE_NEXT = re.compile(r"(~\s?\w{1,200}+)[,;]?\s++(?=[AD]\d{1,5}\. )")
_ANSWER_FIRST = re.compile(r"([\w ]++)[^\w\s'’]\s*+(.+)")
_LITERAL = re.compile(r"\{\\([^{}]*)\\\}")
_STYLED = re.compile(r"\{([-/*_~^=@#!])([^{}]*)\1\}")
_TAGS = {"/": "i", "*": "b", "~": "sub", "^": "sup"}
_WAYS: dict[str, Direction] = {"A": "across", "D": "down"}
_DEEPEST = 5


@dataclass
class Entry:
    direction: Direction | None  # None for one clue to both of a number's lights
    number: str
    lines: list[str]
    hints: list[str] = field(default_factory=list)
    line_number: int = 0


def has_answer(text: str) -> bool:
    return _TILDE.search(text) is not None


def starts_the_clues(text: str, grid: Sequence[Line]) -> bool:
    """In a file with no headings, of which `grid` has been read."""
    if _NUMBERED.match(text) or re.match(r"[A-Z]\d+ \^", text):
        return True
    if not grid:
        return False
    # ACROSS can also be a row of the grid.
    is_a_heading = text.lower().rstrip(":") == "across" and len(text) != len(grid[0].text)
    return is_a_heading or bool(_LOOSELY_NUMBERED.match(text) and has_answer(text))


def end_of(lines: Sequence[Line], has_gaps: bool) -> int:
    """How many of these lines are clues, where the notes follow with no heading."""
    end = max((at + 1 for at, line in enumerate(lines) if _is_of_a_clue(line.text)), default=0)
    for at in range(max(end, 1), len(lines)):
        # The last clue, or its hint, may wrap. Two blank lines end it for certain.
        blank_lines = lines[at].number - lines[at - 1].number - 1
        if blank_lines > 1:
            break
        if has_answer(lines[at].text) or (has_gaps and at == end and not blank_lines):
            end = at + 1
    return end


def _is_of_a_clue(text: str) -> bool:
    entry = _entry(text)
    # Notes may be numbered too.
    return bool(entry.direction or has_answer(text) if entry else _ABOUT_A_CLUE.match(text))


def _entry(text: str) -> Entry | None:
    if (found := _NUMBERED.match(text)) and found[1] in ("", *_WAYS):
        return Entry(_WAYS.get(found[1]), found[2], [found[3]])
    if (found := _LOOSELY_NUMBERED.match(text)) and (found[3] == "." or has_answer(text)):
        return Entry(_WAYS[found[1].upper()], found[2], [found[4]])
    return None


def _one_clue_each(lines: Sequence[Line]) -> Iterator[Line]:
    for number, text in lines:
        yield from (Line(number, part) for part in _BEFORE_THE_NEXT.sub("\\1\n", text).split("\n"))


def entries_in(lines: Sequence[Line]) -> tuple[list[Entry], set[int]]:
    """The clues, and the numbers of the lines that belong to none."""
    entries: list[Entry] = []
    named: dict[tuple[Direction | None, str], Entry] = {}
    unplaced: set[int] = set()
    # Lines go on with the clue above only if its answer then comes, to show where it ends.
    unfinished: list[Line] | None = None
    for line in _one_clue_each(lines):
        if found := _ABOUT_A_CLUE.match(line.text):
            subject = named.get((_WAYS.get(found[1].upper()), found[2]))
            if subject and (found[3] or "").lower().startswith("hint"):
                subject.hints.append(found[4])
            unfinished = None
        elif entry := _entry(line.text):
            entry.line_number = line.number
            entries.append(entry)
            named.setdefault((entry.direction, entry.number), entry)
            unfinished = None if has_answer(line.text) else []
        elif line.text.lower().rstrip(":") not in DIRECTIONS:
            unplaced.add(line.number)
            if unfinished is None or re.match(r"[A-Z]\d+\. ", line.text):
                unfinished = None
                continue
            unfinished.append(line)
            if has_answer(line.text):
                entries[-1].lines += [each.text for each in unfinished]
                unplaced -= {each.number for each in unfinished}
                unfinished = None
    require_few_clues(len(entries))
    return entries, unplaced


def written(
    entries: Sequence[Entry], cells: Sequence[Cell], width: int, unplaced: set[int]
) -> list[WrittenClue]:
    """One for each light. Any more may be explanations, so their lines join `unplaced`."""
    answers = {
        (direction, cells[run[0]].label): "".join(cells[at].solution for at in run)
        for direction, run in runs(cells, width)
    }
    all_answers = set(answers.values())
    clues: dict[tuple[Direction, str], tuple[WrittenClue, str]] = {}
    for entry in entries:
        fitting = [way for way in DIRECTIONS if (way, entry.number) in answers]
        for direction in [entry.direction] if entry.direction else fitting or DIRECTIONS[:1]:
            answer = answers.get((direction, entry.number), "")
            words, stated = _split(" ".join(entry.lines), answer)
            if not has_answer(entry.lines[0]):
                words = without_answer(words, {answer} if answer else all_answers)
            hints = tuple(marked(_split(hint, answer)[0]) for hint in entry.hints)
            clue = WrittenClue(direction, entry.number, marked(words), hints=hints)
            first, its_answer = clues.setdefault(clue[:2], (clue, stated))
            if first is clue:
                continue
            if stated and stated == its_answer:
                # Puzzmo gives a hint as a second clue to the same answer.
                clues[clue[:2]] = first._replace(hints=(*first.hints, clue.text)), stated
            else:
                unplaced.add(entry.line_number)
    return [clue for clue, _ in clues.values()]


def _split(text: str, answer: str) -> tuple[str, str]:
    """A clue's words, and its answer's first word. The words may have tildes of their own."""
    swapped = _ANSWER_FIRST.fullmatch(text)
    if swapped and swapped[1].replace(" ", "").upper() == answer and not has_answer(swapped[2]):
        return swapped[2], answer
    tildes = list(_TILDE.finditer(text))
    for tilde in tildes:
        word = tilde[1]
        if word and (word.upper() == answer or (len(word) > 1 and word.isupper())):
            return text[: tilde.start()], word
    # "~5 miles" is no answer.
    tildes = [each for each in tildes if not (len(each[0]) == 1 and each[1][:1].isdigit())]
    return (text[: tildes[-1].start()], tildes[-1][1]) if tildes else (text, "")


def marked(text: str, *, breaks: bool = True) -> Marked:
    def literal(found: re.Match[str]) -> str:
        return re.sub(r"[~\\]", lambda mark: f"&#{ord(mark[0])};", found[1])

    text = _LITERAL.sub(literal, html.escape(text, quote=False))
    for _ in range(_DEEPEST):
        text = _STYLED.sub(_as_html, text)
    return read_markup(text.replace("\\", "<br>") if breaks else text)


def _as_html(found: re.Match[str]) -> str:
    kind, inner = found.groups()
    if kind == "!":
        # A picture's address and its description come in either order.
        parts = (part.strip("![] ") for part in inner.split("|")[:2])
        described = next((part for part in parts if not re.search(r"://|data:|src:", part)), "")
        return f"[picture: {described}]" if described else "[picture]"
    tag = _TAGS.get(kind, "span")
    return f"<{tag}>{inner.partition('|')[0].strip() if kind in '@#' else inner}</{tag}>"
