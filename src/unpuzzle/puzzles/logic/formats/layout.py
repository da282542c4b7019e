"""Reads a puzzle as people paste it: a title and story, its categories, and its clues."""

import re
from itertools import pairwise

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.core.text import without_colours
from unpuzzle.lexicon.folding import composed
from unpuzzle.puzzles.given import require_short
from unpuzzle.puzzles.logic.formats.columns import BULLET, NUMBER, find_categories
from unpuzzle.puzzles.logic.formats.pzl import is_pzl, read_pzl
from unpuzzle.puzzles.logic.model.sheet import KINDS, MAX_CHARACTERS, MAX_CLUE, Kind, Sheet, Written

_MOST_LINES = 10_000
_LONGEST_LINE = 5000
_LONGEST_CLUE = 10 * MAX_CLUE + 1  # just too long, even for the notation
_LONGEST_TITLE = 80
_SPACES = re.compile(r"[^\S\t\n]")
# No table needs more, and patterns are slow on very long runs of spaces.
_WIDE_GAP = re.compile(r"(\s{100})\s+")
_INVISIBLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\u00ad\u200b\u2060\ufeff]")
_CLUES_HEADING = re.compile(
    r"[#*_\s]*(the )?(clues?|clue\(s\)|hints?|facts|constraints)[:.*_\s]*", re.I
)
_MARKER = re.compile(rf"\s*(?:{BULLET}|{NUMBER}|\d{{1,3}}\t)", re.IGNORECASE)
_KIND = re.compile(r"\s*kind\s*:\s*([\w-]+)\s*", re.IGNORECASE)
_BARE_NUMBER = re.compile(r"\s*(\d{1,4}) +(?=[^\W\d])")
_FIGURES = re.compile(r"\s*(\d{1,4})[.)]")
_UNFINISHED = re.compile(r"\b(is|was|not|n?or|and|than|the|of|at|in|on|to|for|aged|number|house)$")
_CHATTER = re.compile(r"(good luck|have fun|enjoy|here (is|are) (what|the))\b[^.!?]*[.!]?", re.I)
_TO_FILL_IN = re.compile(r"^(?:\s*\w{1,12}(?: \w{1,12})?:? ?_{4,}+)++\s*$")
_ELSEWHERE = re.compile(
    r"(?:^|(?<=[.!?] ))\s*[(\[]?"
    r"(?:(?:the |see |for the |find the )?(?:solutions?|answers?)\b[\w ,:]{0,25}?"
    r"\b(?:(?:page|p\.|pg\.?) ?\d+|next (?:week|issue|month)|tomorrow|overleaf|at the back)"
    r"|turn to (?:page|p\.) ?\d+|no peep)[^.!?]{0,60}[.!]?[)\]]?\s*$",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(
    r"(?<!\b[A-Z]\.)(?<!\b(?:Mr|Ms|Dr|St|Mt|No)\.)(?<!Mrs\.)(?<!Prof\.)(?<=[.!?]) +(?=[A-Z\"“(])|\n"
    r"|(?<=[.!?][\"”]) +(?=[A-Z])"
)
_IN_TURN = (
    [str(number) for number in range(1, 41)],
    "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv".split(),
    list("abcdefghijklmnopqrst"),
)
_ENDED = re.compile(r"[.!?\]][\"”')]*\s*$")


def is_marked_up(text: str) -> bool:
    """Whether it says which lines are its story, as what we write does. Then nothing is guessed."""
    return is_pzl(text) or bool(re.search(r"^> ", text, re.MULTILINE))


def read_sheet(text: str) -> Sheet:
    require_short("puzzle", text, MAX_CHARACTERS)
    text = composed(text).replace("\r\n", "\n").replace("\r", "\n").removeprefix("\ufeff")
    if is_pzl(text):
        return read_pzl(text)
    lines = _SPACES.sub(" ", _INVISIBLE.sub("", without_colours(text))).split("\n", _MOST_LINES)
    if len(lines) > _MOST_LINES and lines.pop().strip():
        raise InputError(f"the puzzle has more than the limit of {_MOST_LINES:,} lines")
    for number, line in enumerate(lines, 1):
        require_short(f"puzzle's line {number}", line, _LONGEST_LINE)
    if not text.strip():
        raise InputError("the puzzle is empty")
    lines = [_ELSEWHERE.sub("", _TO_FILL_IN.sub("", _WIDE_GAP.sub(r"\1", line))) for line in lines]
    kind, lines = _take_kind([piece for line in lines for piece in _run_on(line)])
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
    elif categories:
        before, after = lines[:start], lines[end:]
    else:
        before, after = lines, []
    if not any(map(_MARKER.match, after)):
        before = _with_numbers_marked(before)
    if not any(map(_MARKER.match, after)) and sum(bool(_MARKER.match(line)) for line in before) > 1:
        first = next(at for at, line in enumerate(before) if _MARKER.match(line))
        before, after = before[:first], [*before[first:], "", *after]
    clues, prose = _clues(_unwrapped(_with_numbers_marked(after)))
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


def _with_numbers_marked(lines: list[str]) -> list[str]:
    """Finds numbers that lack a full stop, or a line of their own, by their being in sequence."""
    bare = [int(found[1]) for found in map(_BARE_NUMBER.match, lines) if found]
    if bare[1:] and bare == list(range(1, len(bare) + 1)) and not any(map(_MARKER.match, lines)):
        return [
            _BARE_NUMBER.sub(r"\1. ", line, 1) if _BARE_NUMBER.match(line) else line
            for line in lines
        ]
    divided, number = [], 0
    for line in lines:
        if found := _FIGURES.match(line):
            number = int(found[1])
        while number and (later := re.search(rf"(?<=\w[.!?]) +(?={number + 1}[.)] +[A-Z])", line)):
            divided.append(line[: later.start()])
            line, number = line[later.end() :], number + 1
        divided.append(line)
    return divided


def _unwrapped(lines: list[str]) -> list[str]:
    """Joins a sentence that breaks off to its end, though that is after a gap or starts "8."."""
    joined: list[str] = []
    number, unfinished = 0, None
    for line in lines:
        figures = _FIGURES.match(line)
        is_next = int(figures[1]) in (1, number + 1) if figures else _MARKER.match(line)
        if not line.strip():
            joined.append(line)
            continue
        if unfinished is not None and not figures and joined[unfinished].rstrip().endswith("house"):
            unfinished = None
        if unfinished is not None and not is_next and not line.lstrip().startswith("="):
            joined[unfinished:] = [f"{joined[unfinished]} {line}"]
        else:
            joined.append(line)
            number = int(figures[1]) if figures else number
        is_unfinished = _UNFINISHED.search(line.rstrip()) and len(joined[-1]) < _LONGEST_LINE
        unfinished = len(joined) - 1 if is_unfinished else None
    return joined


def _clues(lines: list[str]) -> tuple[tuple[Written, ...], list[str]]:
    """And the lines among them that are no clue."""
    is_marked = any(map(_MARKER.match, lines))
    clues: list[Written] = []
    prose: list[str] = []
    is_open = False
    # With no full stops at all, a line that starts with a small letter is a clue too.
    is_bare = len(lines) > 4 and not any(
        line.rstrip().endswith(".") or (line[:1].isupper() and "?" not in line) for line in lines
    )
    for line in lines:
        text, marker = " ".join(line.split()), _MARKER.match(line)
        is_open = is_open and len(clues[-1].text) < _LONGEST_CLUE
        if marker:
            clues.append(Written(" ".join(line[marker.end() :].split())))
        elif text.startswith("=") and clues and text.strip("="):
            clues[-1] = clues[-1]._replace(notation=text[1:].strip())
        elif _is_no_clue(text):
            prose.append(line if text.strip("-=_*") else "")
            is_open = False
            continue
        elif is_open and (
            is_marked
            or not (
                is_bare or _ENDED.search(clues[-1].text[-9:]) or text[0].isupper() or text[0] == "["
            )
        ):
            is_split = re.search("[a-z]-$", clues[-1].text[-2:])
            clues[-1] = Written(f"{clues[-1].text}{'' if is_split else ' '}{text}".strip())
        elif is_marked:
            prose.append(line)
            continue
        else:
            clues.append(Written(text))
        is_open = True
    if is_marked:
        return tuple(clues), prose
    divided = []
    for clue in clues:
        sentences = sentences_of(clue.text)
        if len(sentences) < 3 or clue.notation:
            divided.append(clue)
        else:
            prose += [each for each in sentences if _is_no_clue(each)]
            divided += in_clues([each for each in sentences if not _is_no_clue(each)])
    return tuple(divided), prose


def sentences_of(text: str) -> list[str]:
    return [each for each in _SENTENCE_END.split(text) if each.strip()]


def in_clues(sentences: list[str]) -> list[Written]:
    """A sentence about "he" or "she" belongs with the one before."""
    clues: list[Written] = []
    for sentence in sentences:
        if clues and re.match(r"(He|She|His|Her|Its|Otherwise)\b|It (?!is|was)", sentence):
            sentence = f"{clues.pop().text} {sentence}"
        clues.append(Written(sentence))
    return clues


def _run_on(line: str) -> list[str]:
    """Gives each of the clues in a paragraph a line, if they are marked (1), (a) or (i) in turn."""
    for marks in _IN_TURN:
        cuts = [0]
        for mark in marks:
            marker = re.compile(rf"(?:^|(?<=[.!?:;] ))(?:\(?{mark}\)|{mark}\.(?= [A-Z])) ")
            if not (found := marker.search(line, cuts[-1])):
                break
            cuts.append(found.start())
        if len(cuts) > 2:
            return [line[start:end] for start, end in pairwise([*cuts, len(line)]) if start < end]
    return [line]


def _is_no_clue(text: str) -> bool:
    # A question may come after a clue, or after the end of one.
    is_question = text.rstrip("_ .").endswith("?") and not re.search(r"[a-z\d]{2}\. |\d\. ", text)
    is_marked = text.endswith(":") or text.startswith(">")
    return is_question or is_marked or not text.strip("-=_*") or bool(_CHATTER.fullmatch(text))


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
            and not re.search(r"[.:,]$|^>|[a-z]{3}\. .*\?$", first)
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
