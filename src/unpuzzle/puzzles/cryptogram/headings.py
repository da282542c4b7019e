"""The plain lines round a pasted cryptogram: its title, date, byline and instructions."""

import re

from unpuzzle.core.errors import quoted
from unpuzzle.language.ngrams import english_commonness

_NAME = r"(?:crypto ?(?:quote|quip|gram)|celebrity cipher)s?"
_RUN_IN_TITLE = re.compile(
    rf"\A\W{{0,9}}(?:(?:the|today['’]?s|daily) ){{0,2}}{_NAME}\b[ \t:.–—-]*+", re.IGNORECASE
)
# The nonsense is the sample with which newspapers explain the puzzle.
_OWN_WORDS = re.compile(rf"{_NAME}|axydlbaaxr")
_DATE = re.compile(
    r"[\W\d]*+(?:(?:mon|tues?|wed|thur?s?|fri|sat|sun|st|nd|rd|th)[\W\d]++){0,2}"
    r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,2}[\W\d]++(?:[a-z]{2}[\W\d]*+)?",
    re.IGNORECASE,
)
_BYLINE_OR_NUMBER = re.compile(r"[Bb]y(?: [A-Z][a-z.'’-]++){2,4}|(?i:no)\. ?[\d,]++")
_WORD = re.compile(r"[^\W\d_]+")
_LINES_AT_EACH_END = 15
_LONGEST_LINE = 1000
# Coded letters often spell a short word by chance, and almost never a long one or two middling.
_SHORTEST_WORD, _FEWEST_PLAIN_LETTERS = 4, 6
_MOST_NOTES = 3


def without_headings(text: str) -> tuple[str, list[str]]:
    """With a note on each. A text that is all plain is kept whole."""
    lines = text.split("\n")
    ends = range(len(lines))[:_LINES_AT_EACH_END], range(len(lines))[-_LINES_AT_EACH_END:]
    plain = sorted(at for at in {*ends[0], *ends[1]} if len(lines) > 1 and _is_plain(lines[at]))
    rest = "\n".join(line for at, line in enumerate(lines) if at not in plain).strip()
    headings = [lines[at].strip() for at in plain]
    if title := _RUN_IN_TITLE.match(rest):
        rest, headings = rest[title.end() :], [*headings, title[0].strip()]
    if not headings or not _is_coded(rest):
        return text, []
    return rest, [f"left out {quoted(each)}, which is not coded" for each in headings[:_MOST_NOTES]]


def _letter_counts(text: str) -> tuple[int, int]:
    """Of the words that are long enough to tell: how many letters are in plain ones, and in all."""
    words = _WORD.findall(text[:_LONGEST_LINE].lower())
    if all(len(word) == 1 for word in words):
        words = ["".join(words)]
    words = [word for word in words if len(word) >= _SHORTEST_WORD]
    plain = (word for word in words if _OWN_WORDS.fullmatch(word) or english_commonness(word))
    return sum(map(len, plain)), sum(map(len, words))


def _is_plain(line: str) -> bool:
    # A title may share its line with the start of the puzzle.
    if title := _RUN_IN_TITLE.match(line):
        line = line[title.end() :]
        if not _WORD.search(line):
            return True
    if _BYLINE_OR_NUMBER.fullmatch(line.strip()):
        return True
    if _DATE.fullmatch(line) and any(map(str.isdigit, line)):
        return True
    plain, letters = _letter_counts(line)
    return plain >= _FEWEST_PLAIN_LETTERS and 2 * plain > letters


def _is_coded(text: str) -> bool:
    plain, letters = _letter_counts(text)
    is_long_enough = sum(map(str.isalpha, text[:_LONGEST_LINE])) >= _FEWEST_PLAIN_LETTERS
    return is_long_enough and 2 * plain <= letters
