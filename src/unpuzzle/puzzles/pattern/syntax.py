"""Reads `match`'s patterns. docs/patterns.md describes them."""

import re
from typing import NoReturn

from unpuzzle.core.errors import InputError, plural, quoted
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.lexicon.entry import MAX_LETTERS
from unpuzzle.lexicon.folding import composed, fold
from unpuzzle.puzzles.given import DASH_NOTE, dashes_as_unknown, has_stray_dashes
from unpuzzle.puzzles.pattern.model import (
    ALL,
    ANY,
    ANY_LETTER,
    BREAK,
    LETTER,
    NOT,
    RUN,
    TERM,
    Bag,
    Node,
    Step,
    Term,
)

MAX_PATTERN = 500
UNKNOWNS = "?_."

_VOWELS = "aeiouαεηιουωаеиоуыэюяіїє"
_SYNTAX = f"{UNKNOWNS}*@#[]/`&|!():0123456789"
_ENDS_A_TERM = ("", "&", "|", ")")
_IGNORED = "'’‘\"“”"
_DEEPEST = 20
_LENGTHS = re.compile(r"([0-9]{1,9})?\s*+(-)?\s*+([0-9]{1,9})?\s*+:")
_OWN_DASHES = re.compile(r"(\[[^\]]*\]|[0-9]{0,9}\s{0,9}-\s{0,9}[0-9]{0,9}\s{0,9}:)")


def mistake_at(pattern: str, at: int, cause: str) -> InputError:
    start = max(at - 25, 0)
    marked = f"{'...' if start else ''}{pattern[start:at]}▸{pattern[at:]}"
    return InputError(f"{cause}, at character {at + 1} of the pattern: {quoted(marked)}")


def tidy_pattern(pattern: str) -> str:
    if len(pattern) > MAX_PATTERN:
        raise InputError(f"the pattern has {len(pattern):,} characters; the limit is {MAX_PATTERN}")
    if not pattern.strip():
        raise InputError("the pattern is empty")
    # Editors turn three full stops into one character.
    return composed(pattern).replace("\u2026", "...")


class PatternReader:
    """A recursive descent. `|` binds least, then `&`, and then `!`."""

    def __init__(self, pattern: str, without: str, dictionary: Dictionary) -> None:
        self.notes: list[str] = []
        self._text = tidy_pattern(pattern)
        self._at = 0
        self._dictionary = dictionary
        self._allowed = ANY_LETTER & ~self._mask(dictionary.folding.letters_of(without))
        self._negated = False
        self._depth = 0
        self._has_spaced_break = False
        self._spell_out_unknowns()

    def _spell_out_unknowns(self) -> None:
        """People also write an unknown letter as a dash, or leave a space for it."""
        text = self._text
        is_bare = not any(char in _SYNTAX for char in text)
        is_listed = is_bare and text.strip() == text and text in self._dictionary
        # Lengths and choices have dashes of their own.
        pieces = _OWN_DASHES.split(text)
        if has_stray_dashes("x".join(pieces[::2])) or (is_bare and not is_listed):
            pieces[::2] = map(dashes_as_unknown, pieces[::2])
            self._text = "".join(pieces)
        if self._text != text:
            self.notes.append(DASH_NOTE)
        elif is_bare and (spaces := sum(map(str.isspace, text))):
            self._text = re.sub(r"\s", "?", text)
            if is_listed:
                self._text = f"{'-'.join(text.split())}|{self._text}"
                self.notes.append("took a space both as a word break and as an unknown letter")
            else:
                self.notes.append(
                    f"took {plural(spaces, 'space')} as unknown, since the pattern has no other "
                    "wildcard and is no listed phrase"
                )

    def read(self) -> Node:
        node = self._joined("|")
        if self._peek():
            self._fail("this bracket closes nothing")
        if self._has_spaced_break:
            self.notes.append("took a space as a word break, since the pattern has other wildcards")
        return node

    def as_anagram(self) -> str | None:
        """The same letters in any order, if the pattern is no more than a row of them."""
        row = "".join(char for char in self._text if not char.isspace() and char != ",")
        if any(char in "/`&|():" for char in row) or row.startswith("!"):
            return None
        # Within square brackets, a hyphen is a range.
        return "/" + re.sub(r"(\[.*?\])|-", r"\1", re.sub("[0-9]", "?", row))

    def _fail(self, cause: str, at: int | None = None) -> NoReturn:
        raise mistake_at(self._text, self._at if at is None else at, cause)

    def _mask(self, letters: str) -> int:
        return self._dictionary.alphabet.mask(letters)

    @property
    def _free(self) -> int:
        """`without` narrows what is found, so it must not narrow what is excluded."""
        return ANY_LETTER if self._negated else self._allowed

    def _peek(self) -> str:
        return self._text[self._at : self._at + 1]

    def _take(self, char: str) -> bool:
        while self._peek().isspace():
            self._at += 1
        found = self._peek() == char
        self._at += found
        return found

    def _joined(self, operator: str) -> Node:
        nodes = []
        while True:
            nodes.append(self._joined("&") if operator == "|" else self._single())
            if not self._take(operator):
                return (
                    Node(ANY if operator == "|" else ALL, tuple(nodes)) if nodes[1:] else nodes[0]
                )

    def _single(self) -> Node:
        self._depth += 1
        if self._depth > _DEEPEST:
            self._fail(f"brackets and ! can be nested {_DEEPEST} deep at most")
        if self._take("!"):
            self._negated = not self._negated
            node = Node(NOT, (self._single(),))
            self._negated = not self._negated
        else:
            misprint = self._take("`")
            lengths = self._lengths()
            if not misprint and self._take("("):
                node = Node(ALL, (Node(TERM, term=lengths), self._bracketed()))
            else:
                node = Node(TERM, term=self._term(lengths, misprint or self._take("`")))
        self._depth -= 1
        return node

    def _bracketed(self) -> Node:
        opening = self._at - 1
        node = self._joined("|")
        if not self._take(")"):
            self._fail("this bracket is never closed", opening)
        if self._text[self._at :].lstrip()[:1] not in _ENDS_A_TERM:
            self._fail("& or | must follow a closing bracket")
        return node

    def _lengths(self) -> Term:
        found = _LENGTHS.match(self._text, self._at)
        if not found or not (found[1] or found[3]):
            return Term()
        shortest = int(found[1] or 1)
        longest = int(found[3] or MAX_LETTERS) if found[2] else shortest
        if not 1 <= shortest <= longest or (found[3] and not found[2]):
            self._fail(f"the lengths must run upwards, from 1 to {MAX_LETTERS}")
        self._at = found.end()
        return Term(shortest=min(shortest, MAX_LETTERS + 1), longest=min(longest, MAX_LETTERS))

    def _term(self, lengths: Term, misprint: bool) -> Term:
        start = self._at
        steps = self._steps(in_bag=False)
        bag = None
        if self._take("/"):
            items = self._steps(in_bag=True)
            if not items:
                self._fail("letters must follow the /")
            has_run = any(item.kind == RUN for item in items)
            masks = tuple(item.mask for item in items if item.kind == LETTER)
            bag = Bag(masks, all_used=has_run or not steps, only_these=not has_run)
        elif not steps and (misprint or lengths == Term()):
            self._fail("a pattern is missing", start)
        elif not steps:
            steps = [Step(RUN, self._free)]
        return lengths._replace(steps=tuple(steps), bag=bag, misprint=misprint, free=self._free)

    def _steps(self, *, in_bag: bool) -> list[Step]:
        steps: list[Step] = []
        gap = ""
        while (char := self._peek()) not in _ENDS_A_TERM and (in_bag or char != "/"):
            self._at += 1
            if char in _IGNORED:
                continue
            if char not in _SYNTAX and fold(char) in (" ", "-"):
                gap += char
                continue
            if gap and steps and not in_bag:
                steps.append(Step(BREAK))
                self._has_spaced_break |= gap.isspace()
            gap = ""
            for step in self._read_one(char, in_bag):
                if step.kind != RUN or steps[-1:] != [step]:
                    steps.append(step)
            if sum(step.kind == LETTER for step in steps) > MAX_LETTERS:
                self._fail(f"an entry has {MAX_LETTERS} letters at most", self._at - 1)
        return steps

    def _read_one(self, char: str, in_bag: bool) -> list[Step]:
        if char == "*":
            return [Step(RUN, self._free)]
        if char in UNKNOWNS:
            return [Step(LETTER, self._free)]
        if char in "@#":
            letters = self._dictionary.alphabet.letters
            vowels = self._mask("".join(each for each in letters if fold(each)[:1] in _VOWELS))
            return [Step(LETTER, self._free & (vowels if char == "@" else ~vowels))]
        if char == "[":
            return [Step(LETTER, self._free & self._choice())]
        if char in "0123456789" and not in_bag:
            return [Step(LETTER, self._free, int(char))]
        if not (letters := self._dictionary.folding.letters_of(char)):
            where = " after the /" if in_bag else ""
            self._fail(f"{quoted(char)} cannot stand here{where}", self._at - 1)
        return [Step(LETTER, self._mask(letter)) for letter in letters]

    def _choice(self) -> int:
        opening = self._at - 1
        end = self._text.find("]", self._at)
        if end < 0:
            self._fail("this bracket is never closed", opening)
        is_negated = self._take("!") or self._take("^")
        letters = ""
        while self._at < end:
            first = last = self._letter_in_choice(self._at)
            if self._text[self._at + 1] == "-" and self._at + 2 < end:
                last = self._letter_in_choice(self._at + 2)
                if not first or first > last:
                    self._fail("this range must run forwards, between two letters")
                self._at += 2
                known = self._dictionary.alphabet.letters
                letters += "".join(each for each in known if first <= each <= last)
            letters += first + last
            self._at += 1
        if not letters:
            self._fail("there are no letters between these brackets", opening)
        self._at = end + 1
        return ~self._mask(letters) if is_negated else self._mask(letters)

    def _letter_in_choice(self, at: int) -> str:
        char = self._text[at]
        letters = self._dictionary.folding.letters_of(char)
        if not letters and char not in ", ":
            self._fail(f"{quoted(char)} is not a letter", at)
        return letters
