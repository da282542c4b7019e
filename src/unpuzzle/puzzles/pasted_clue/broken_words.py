"""Joins the words that a printed column broke at the ends of its lines."""

import re
from functools import cache

from unpuzzle.lexicon.dictionary import Dictionary, unedited
from unpuzzle.puzzles.pasted_clue.excerpt import Excerpt

# A box of one line turns a pasted line break into a space.
_HYPHEN_AND_GAP = re.compile(r"(?<=\w)[-\u2010]\s+(?=\w)")
# One that is not at a break is left, so that the pieces are still the words that were given.
_SOFT_HYPHEN = re.compile(r"\u00ad[ \t]*[\r\n]\s*")
_HEAD = re.compile(r"[^\W\d_]*$")
_TAIL = re.compile(r"[^\W\d_]*")
_LONGEST_HEAD = 30


def with_words_joined(clue: Excerpt) -> Excerpt:
    return clue.replacing(_SOFT_HYPHEN, "").replacing(_HYPHEN_AND_GAP, _joint)


def _joint(found: re.Match[str]) -> str:
    text, start, has_line_break = found.string, found.start(), bool({*"\r\n"} & {*found[0]})
    head = _HEAD.findall(text, max(start - _LONGEST_HEAD, 0), start)[0]
    tail = _TAIL.findall(text, found.end())[0]
    is_one_case = tail.islower() or (head + tail).isupper()
    if min(len(head), len(tail)) > 1 and is_one_case and _is_one_word(head, tail, has_line_break):
        return ""
    return found[0][0] if has_line_break else found[0]


def _is_one_word(head: str, tail: str, has_line_break: bool) -> bool:
    """With only a space after it, the hyphen may be a dash, so two whole words stay apart."""
    joined = _commonness(head + tail)
    if not has_line_break:
        return joined > min(_commonness(head), _commonness(tail))
    if joined:
        return joined >= _commonness(f"{head}-{tail}")
    return not (_commonness(tail) or _commonness(f"{head}-{tail}"))


def _commonness(text: str) -> int:
    return max((each.commonness for each in _english().spellings(text)), default=0)


@cache
def _english() -> Dictionary:
    """A clue is in English whichever list its answer is sought in."""
    return unedited("full")
