"""What every format's reader feeds: it tidies entries, and accounts for each line that it skips."""

import math
import re
from array import array
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from itertools import compress, filterfalse
from operator import not_
from typing import NamedTuple

from unpuzzle.core.errors import InputError, plural, quoted
from unpuzzle.lexicon.alphabet import MAX_ALPHABET
from unpuzzle.lexicon.entry import ABBREVIATION, MAX_LETTERS, PROPER
from unpuzzle.lexicon.folding import Folding, composed, distinct_letters, letters_of
from unpuzzle.lexicon.wordlist import NO_SCORE, WordList, lines_in

MAX_ENTRIES = 6_000_000
LONGEST_LINE = 2000
HEADING = "taken as a heading"
DAMAGED = "with a damaged character"

# Given the share of the work that is done.
Progress = Callable[[float], object]

# Short words, with at most two single breaks: an entry that needs no closer look.
_PLAIN = re.compile(r"[^\W\d_]{1,30}(?:[ '-][^\W\d_]{1,10}){0,2}")
_LONGEST_ENTRY = 4 * MAX_LETTERS
_DAMAGE = re.compile(r"[\ufffd\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_DIGIT = re.compile(r"\d")
_UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_MOSTLY = 0.9
_CAPITALS = 0x80  # beside PROPER and ABBREVIATION, in what a spelling suggests


class Reading(NamedTuple):
    words: WordList
    notes: list[str]
    skipped: dict[str, int]  # how many lines, by reason


def why_not_an_entry(text: str) -> str | None:
    if _DAMAGE.search(text):
        return DAMAGED
    if len(text) > _LONGEST_ENTRY or len(letters := letters_of(text)) > MAX_LETTERS:
        return f"with more than {MAX_LETTERS} letters"
    if not letters:
        return "with no letters"
    return "with a digit" if _DIGIT.search(text) else None


def tidied(text: str) -> str:
    return " ".join(composed(text.translate(_UNSEEN)).split())


def flags_by_spelling(text: str) -> int:
    """In a list of mixed case, "Paris" is a proper noun, and "BBC" and "e.g." are abbreviations."""
    if text.endswith(".") and " " not in text:
        return ABBREVIATION
    if text.islower() or len(text) == 1:
        return 0
    if text.isupper():
        return ABBREVIATION
    return PROPER * (text[0].isupper() and not text.startswith(("I ", "I'")) and text[1] != "-")


def too_many(name: str) -> InputError:
    return InputError(f"{name} has more than the limit of {MAX_ENTRIES:,} entries")


class Collector:
    def __init__(self, name: str, distinct: str = "", progress: Progress | None = None) -> None:
        self.name = name
        self.distinct = distinct_letters(distinct)
        self.notes: list[str] = []
        # Whether the file states all flags, so that none is read from a spelling.
        self.states_flags = False
        self._progress = progress
        self._batches: list[str] = []
        self._texts: list[str] = []
        self._scores = array("d")
        self._flags = bytearray()
        self._suggested = bytearray()
        self._skipped: Counter[str] = Counter()
        self._first_skipped: dict[str, str] = {}

    def lines(self, content: str) -> Iterator[tuple[int, str]]:
        """Numbered lines, reporting progress as they are taken."""
        for number, batch in self._numbered_batches(content, 1):
            yield from enumerate(batch, number)

    def awkward_lines(self, content: str, first: int = 1) -> Iterator[tuple[int, str]]:
        """The same, except that lines that are plainly entries are added, many at a time."""
        for number, batch in self._numbered_batches(composed(content), first):
            start = 0
            for at in compress(range(len(batch)), map(not_, map(_PLAIN.fullmatch, batch))):
                if start < at:
                    self._add_plain(batch[start:at])
                if batch[at].strip():
                    yield number + at, batch[at]
                start = at + 1
            self._add_plain(batch[start:])

    def _numbered_batches(self, content: str, first: int) -> Iterator[tuple[int, list[str]]]:
        total = content.count("\n") + 1
        number = first
        for batch in lines_in(content):
            yield number, batch
            number += len(batch)
            self._flush()
            if self._progress:
                self._progress((number - first) / total)

    def _add_plain(self, texts: list[str]) -> None:
        self._texts += texts
        self._scores += array("d", [NO_SCORE]) * len(texts)
        self._flags += bytes(len(texts))

    def add(self, line: int, text: str, score: float = NO_SCORE, flags: int = 0) -> None:
        if not (_PLAIN.fullmatch(text) and (text.isascii() or composed(text) == text)):
            if len(text) <= LONGEST_LINE and not (text := tidied(text)):
                return
            if reason := why_not_an_entry(text):
                self.skip(line, text, reason)
                return
        self._texts.append(text)
        self._scores.append(score)
        self._flags.append(flags)

    def drop_scores_if(self, test: Callable[[Collection[float]], bool]) -> bool:
        """Forget the scores so far if they pass this test, and say whether they did."""
        if is_dropped := test(array("d", filterfalse(math.isnan, self._scores))):
            self._scores = array("d", [NO_SCORE]) * len(self._scores)
        return is_dropped

    def skip(self, line: int, text: str, reason: str) -> None:
        self._skipped[reason] += 1
        if reason not in self._first_skipped:
            self._first_skipped[reason] = f"line {line}, {quoted(text[:LONGEST_LINE].strip())}"

    def _flush(self) -> None:
        if len(self._flags) > MAX_ENTRIES:
            raise too_many(self.name)
        self._batches.append("\n".join([*self._texts, ""]))
        self._suggested += bytes(
            0
            if text.islower() and text[-1] != "."
            else flags_by_spelling(text) | _CAPITALS * text.isupper()
            for text in self._texts
        )
        self._texts.clear()

    def finish(self, *, may_be_empty: bool = False) -> Reading:
        self._flush()
        count = len(self._flags)
        reports = [
            f"{plural(lines, 'line')} {reason} ({'' if lines == 1 else 'the first is '}"
            f"{self._first_skipped[reason]})"
            for reason, lines in self._skipped.items()
        ]
        if not may_be_empty and (not count or self._skipped[DAMAGED] > count):
            cause = f": it has {', and '.join(reports)}" if reports else ""
            raise InputError(
                f"{self.name} {'is not a word list' if count else 'lists no words'}{cause}"
            )
        scored = not all(map(math.isnan, self._scores))
        words = WordList(
            "".join(self._batches),
            self._all_flags(),
            self._scores if scored else None,
            self.distinct,
        )
        notes = [*self.notes, *(f"skipped {report}" for report in reports)]
        words = self._within_one_alphabet(words, notes)
        return Reading(words, [f"{self.name}: {note}" for note in notes], dict(self._skipped))

    def _all_flags(self) -> bytes:
        count = len(self._flags)
        in_capitals = sum(self._suggested.count(_CAPITALS | flag) for flag in (0, ABBREVIATION))
        if self.states_flags or in_capitals >= _MOSTLY * count:
            return bytes(self._flags)
        suggested = self._suggested.translate(bytes(byte & ~_CAPITALS for byte in range(256)))
        return (int.from_bytes(self._flags) | int.from_bytes(suggested)).to_bytes(count)

    def _within_one_alphabet(self, words: WordList, notes: list[str]) -> WordList:
        """A few stray entries in other scripts should not spoil a whole list."""
        folding = Folding(words.distinct)
        chars = set().union(*(batch for batch in self._batches if not batch.isascii()))
        if (
            len({*folding.letters_of(" ".join(chars)), *"abcdefghijklmnopqrstuvwxyz"})
            <= MAX_ALPHABET
        ):
            return words
        uses: Counter[str] = Counter()
        for batch in self._batches:
            uses.update(folding.letters_of(batch))
        rare = {letter for letter, _ in uses.most_common()[MAX_ALPHABET:]}
        kept = bytes(rare.isdisjoint(folding.fold(text)) for text, _, _ in words.rows())
        if not rare or kept.count(1) < _MOSTLY * len(kept):
            return words
        reason = f"with a letter beyond the list's commonest {MAX_ALPHABET}"
        self._skipped[reason] = kept.count(0)
        notes.append(f"skipped {plural(kept.count(0), 'line')} {reason}")
        return words.only(kept)
