"""What follows a pasted clue's words: lengths, known letters, a site's name and other remarks."""

import re
from typing import NamedTuple

from unpuzzle.puzzles.enumeration import NUMBER_WORDS, Enumeration, split_clue
from unpuzzle.puzzles.pasted_clue.credits import GOES_ON, credit_in
from unpuzzle.puzzles.pasted_clue.excerpt import Excerpt
from unpuzzle.puzzles.pasted_clue.known_letters import pattern_after_lengths, pattern_ending
from unpuzzle.puzzles.pasted_clue.labels import LIGHTS, direction_in
from unpuzzle.puzzles.pasted_clue.markup import unquoted

_DASH = r"[-\u2013\u2014]"
_JOIN = rf"(?:[,:;]?\s|\s{_DASH}\s|[,:;]?\s?(?=[(\[]))"
_COUNT = rf"(?P<count>[1-9]\d?|{'|'.join(NUMBER_WORDS)})"
_ADDRESS = re.compile(rf"(?:\s{_DASH})?\s(?:https?://\S+|[\w.]+\.(?:com|net|org|co\.uk))$", re.I)
_LETTERS = re.compile(
    rf"(?:{_JOIN}|^(?=\d))(?P<bracket>[(\[])?(?:with\s(?=\d))?{_COUNT}[\s-]?"
    r"(?:letters?(?:\s(?:word|answer|long)s?)?|ltrs)\.?[)\]]?\.?$",
    re.I,
)
_WORDS = re.compile(
    rf"{_JOIN}(?P<bracket>[(\[])?{_COUNT}[\s-](?:words?|wds)\.?[)\]]?\.?$",
    re.I,
)
_HYPHENATED = re.compile(r"\s?\(hyph(?:enated|\.)?\)$", re.I)
_BARE_LENGTHS = re.compile(rf"{_JOIN}(?P<lengths>(?:[1-9]\d?[,-]\s?){{0,7}}[1-9]\d?)\)?$")
_BRACKETS = re.compile(r"[(\[]\s*\d[^()\[\]]{0,40}[)\]]")
_WITH_ZERO = re.compile(r"[(\[](?:\d+[, -]+){0,8}0+(?:[, -]+\d+){0,8}(?: letters)?[)\]]\.?$")
_NEXT_CLUE = re.compile(rf"\s+{LIGHTS}[.:)]?\s+[A-Z]")
_LAST_LABEL = re.compile(rf"[\s(\[,\u2013\u2014-]*({LIGHTS})[)\].]*")
_LONGEST_LIKELY = 31


class Ending(NamedTuple):
    words: Excerpt  # all that comes before it
    enumeration: Enumeration | None = None
    word_count: int = 0
    pattern: str = ""
    direction: str | None = None
    notes: tuple[str, ...] = ()


def ending_of(clue: Excerpt, is_sized: bool) -> Ending:
    """If the answer `is_sized` in some other way, only what is plainly a length is taken as one."""
    ending = _from_the_end(_up_to_lengths(clue), is_sized)
    if not (ending.enumeration or ending.pattern or is_sized):
        ending = _bare_lengths(ending)
    shape = ending.enumeration
    if shape and shape.words <= 1 < ending.word_count <= shape.letters:
        return ending._replace(enumeration=Enumeration(shape.letters, ending.word_count))
    return ending


def _up_to_lengths(clue: Excerpt) -> Ending:
    """Cuts the text after its enumeration, and reads what followed that."""
    text = clue.text
    shapes = [(each, split_clue(each[0])[1]) for each in _BRACKETS.finditer(text, 1)]
    found = [
        (each, shape)
        for each, shape in shapes
        if shape and any(map(str.isalnum, text[: each.start()]))
    ]
    for each, _ in found[:-1]:
        if _NEXT_CLUE.match(text, each.end()):
            note = "there seem to be several clues, so only the first was read"
            return Ending(clue.cut(0, each.end()), notes=(note,))
    if not found:
        return Ending(clue)
    last, shape = found[-1]
    ending, rest = Ending(clue.cut(0, last.end())), text[last.end() :]
    if pattern := pattern_after_lengths(rest.strip(), shape.letters):
        return ending._replace(pattern=pattern)
    if not any(map(str.isalnum, rest)):
        return ending
    if shape.letters > _LONGEST_LIKELY or split_clue(text)[1]:
        return Ending(clue)
    if label := _LAST_LABEL.fullmatch(rest):
        return ending._replace(direction=direction_in(label[1]))
    # The stand-in for the clue gives the expressions something to follow.
    after = _from_the_end(Ending(Excerpt.of(f"clue {rest.lstrip('.')}")), is_sized=False)
    pattern = after.pattern or pattern_after_lengths(after.words.text[4:].strip(), shape.letters)
    is_unread = not pattern and any(map(str.isalnum, after.words.text[4:]))
    notes = (f"left out what follows {shape}",) * is_unread
    return ending._replace(word_count=after.word_count, pattern=pattern, notes=notes)


def _from_the_end(ending: Ending, is_sized: bool) -> Ending:
    """Sites and people put these in any order, so each is taken off until none is left."""
    is_bracketed = False
    for _ in range(8):
        clue, shape = ending.words, ending.enumeration
        text = clue.text
        words, printed = split_clue(text)
        is_loose = not (is_sized or shape)
        address = None if is_bracketed else _ADDRESS.search(text)
        if found := credit_in(text, is_bracketed) or address or _HYPHENATED.search(text):
            ending = ending._replace(words=unquoted(clue.cut(0, found.start())))
        elif printed and not shape:
            ending, is_bracketed = (
                ending._replace(words=clue.cut(0, len(words)), enumeration=printed),
                True,
            )
        elif shorter := _without_repeat(ending):
            ending = shorter
        elif not shape and (found := _WITH_ZERO.search(text)):
            note = f"left out {found[0].rstrip('.')}, since a word cannot have 0 letters"
            ending = ending._replace(words=clue.cut(0, found.start()), notes=(*ending.notes, note))
        elif not shape and (found := _LETTERS.search(text)) and (size := _count(found, is_loose)):
            ending = ending._replace(
                words=clue.cut(0, found.start()), enumeration=Enumeration(size, 0)
            )
        elif (
            (found := _WORDS.search(text))
            and (found["bracket"] or not is_bracketed)
            and (count := _count(found, False))
        ):
            ending = ending._replace(words=clue.cut(0, found.start()), word_count=count)
        elif (
            not ending.pattern and (known := pattern_ending(text, shape.letters if shape else 0))[1]
        ):
            ending = ending._replace(words=clue.cut(0, known[0]), pattern=known[1])
        else:
            break
    return ending if is_bracketed else ending._replace(words=unquoted(ending.words))


def _without_repeat(ending: Ending) -> Ending | None:
    """A site may add the lengths to a clue that has them. The more exact of the two is kept."""
    clue, last = ending.words, ending.enumeration
    words, first = split_clue(clue.text)
    end, found = len(words), None if first else _LETTERS.search(clue.text)
    if found and found["count"].isdecimal():
        # "Word of 6 letters (6)" has them as its own words.
        is_own = GOES_ON.search(clue.text[: found.start()]) or "with" in found[0]
        end, first = found.start(), None if is_own else Enumeration(int(found["count"]), 0)
    # Another number in brackets may be the clue's own, as a reference to a second clue is.
    if not (first and last and first.letters == last.letters):
        return None
    exact = max(last, first, key=lambda shape: (shape.words, len(shape.lengths)))
    return ending._replace(words=clue.cut(0, end), enumeration=exact)


def _count(found: re.Match[str], is_loose: bool) -> int:
    """A number that is spelt out may be the clue's own, as in "Writer of two letters"."""
    count = found["count"].lower()
    if count.isdecimal():
        return int(count)
    is_apart = found["bracket"] or found[0][0] in ",:;" or not found[0][1].isalpha()
    is_meant = is_apart or (is_loose and not GOES_ON.search(found.string[: found.start()]))
    return NUMBER_WORDS.index(count) + 1 if is_meant else 0


def _bare_lengths(ending: Ending) -> Ending:
    clue = ending.words
    if not (found := _BARE_LENGTHS.search(clue.text)):
        return ending
    before, shape = clue.cut(0, found.start()), split_clue(f"({found['lengths']})")[1]
    if not shape or not 2 < shape.letters <= (15 if shape.words == 1 else _LONGEST_LIKELY):
        return ending
    if before.text.lower().endswith("see") or (shape.words == 1 and GOES_ON.search(before.text)):
        return ending
    note = f'took the last "{found["lengths"]}" as the enumeration'
    return ending._replace(words=before, enumeration=shape, notes=(*ending.notes, note))
