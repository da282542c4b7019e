"""The private list. Edits change only the lines that they concern, so the rest is never lost."""

import math
import re
import string
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from unpuzzle.core.atomic import write_atomically
from unpuzzle.core.errors import InputError, quoted
from unpuzzle.lexicon.alphabet import Alphabet
from unpuzzle.lexicon.dictionary import Dictionary, unedited
from unpuzzle.lexicon.entry import HIDDEN, flag_names
from unpuzzle.lexicon.folding import letters_of, words_of
from unpuzzle.lexicon.formats import stored
from unpuzzle.lexicon.formats.collector import flags_by_spelling, tidied, why_not_an_entry
from unpuzzle.lexicon.formats.mine_file import text_of_mine
from unpuzzle.lexicon.names import FULL, MINE, all_names, path_of
from unpuzzle.lexicon.user_lists.write_lock import writing_lists
from unpuzzle.lexicon.wordlist import NO_SCORE

_TYPED = re.compile(r' *+["“]([^"“”]++)["”]|([^,;]+)')


class Change(NamedTuple):
    text: str  # what was done, in words
    entry: str
    changed: bool


def require_room_beside_english(texts: str) -> None:
    Alphabet("".join(sorted({*string.ascii_lowercase, *letters_of(" ".join(set(texts)))})))


class _Line(NamedTuple):
    raw: str
    text: str
    flags: int = 0
    score: float = NO_SCORE

    @property
    def hidden(self) -> bool:
        return bool(self.flags & HIDDEN)


def _line(raw: str) -> _Line:
    text, score, flags = stored.split_stored(raw)
    return _Line(raw, tidied(text), flags, score)


class _Draft:
    """The list's lines, by their folded words."""

    def __init__(self) -> None:
        self._before = text_of_mine()
        self._lines = [_line(f"{raw}\n") for raw in self._before.removesuffix("\n").split("\n")]
        self._places: dict[tuple[str, ...], list[int]] = {}
        for at, line in enumerate(self._lines):
            self._places.setdefault(words_of(line.text), []).append(at)

    def like(self, text: str) -> dict[int, _Line]:
        places = self._places.get(words_of(text), [])
        return {at: self._lines[at] for at in places if self._lines[at].raw}

    def drop(self, places: Iterable[int]) -> None:
        for at in places:
            self._lines[at] = _Line("", "")

    def append(self, raw: str) -> None:
        self._lines.append(_line(raw))
        self._places.setdefault(words_of(self._lines[-1].text), []).append(len(self._lines) - 1)

    def save(self) -> None:
        content = "".join(line.raw for line in self._lines)
        if content != self._before:
            write_atomically(path_of(MINE), content.encode())

    def texts(self) -> str:
        return "".join(line.text for line in self._lines)


def entries_typed(text: str) -> list[str]:
    """Those in a box, between commas. A phrase keeps its own if it is listed, or is in quotes."""
    text = tidied(text)
    if "," in text and text in unedited(FULL):
        return [text]
    return ["".join(each) for each in _TYPED.findall(text)]


def _entries(given: Iterable[str]) -> list[str]:
    # A phrase's own comma has a space after it. Any other only stands between two entries.
    parts = (part for text in given for part in re.split("[,;](?! )", tidied(text)))
    entries = list(dict.fromkeys(filter(None, map(str.strip, parts))))
    if not entries:
        raise InputError("give a word or a phrase")
    for text in entries:
        if reason := why_not_an_entry(text):
            raise InputError(f"{quoted(text)} cannot be an entry, {reason}; nothing was changed")
    return entries


def _implied_flags(text: str) -> int:
    """Players write any word in capitals, so those say nothing."""
    return flags_by_spelling(text.lower() if text.isupper() else text)


def add_entries(given: Iterable[str], flags: int = 0, score: float = NO_SCORE) -> list[Change]:
    """A capital marks a proper noun. An entry keeps what was said of it before."""
    entries = _entries(given)
    changes = []
    with writing_lists():
        draft = _Draft()
        for text in entries:
            alike = draft.like(text)
            same = [at for at, each in alike.items() if each.text == text and not each.hidden]
            hidden = [at for at, each in alike.items() if each.hidden]
            before = alike[same[0]] if same else _Line("", text, _implied_flags(text))
            own = flags | before.flags
            line = stored.stored_line(text, before.score if math.isnan(score) else score, own)
            is_news = line != before.raw
            draft.drop(hidden)
            if is_news:
                draft.drop(same)
                draft.append(line)
            kinds = f" ({', '.join(flag_names(own))})" if own else ""
            said = (
                f"added {text}{kinds}"
                if is_news or hidden
                else f"{text}{kinds} was in mine already"
            )
            changes.append(Change(said, text, bool(is_news or hidden)))
        require_room_beside_english(draft.texts())
        draft.save()
    return changes


def _other_lists() -> list[Dictionary]:
    lists = []
    for name in all_names():
        # One that cannot be read cannot be searched either.
        with suppress(InputError):
            lists += [] if name == MINE else [unedited(name)]
    # A spelling from a list with distinct letters also hides the word in one without.
    return sorted(lists, key=lambda each: -len(each.folding.distinct))


def remove_entries(given: Iterable[str]) -> list[Change]:
    """Every spelling of each goes, and is hidden in all the other lists too."""
    entries = _entries(given)
    others = _other_lists()
    changes = []
    with writing_lists():
        draft = _Draft()
        for text in entries:
            own = {at: each.text for at, each in draft.like(text).items() if not each.hidden}
            draft.drop(own)
            done = [f"removed {', '.join(own.values())}"] if own else []
            listed = [[entry.text for entry in other.spellings(text)] for other in others]
            hid: set[str] = set()
            for other, spellings in zip(others, listed, strict=True):
                # A list's distinct letters may tell apart what is one word elsewhere.
                hidden = (other.folding.words_of(each.text) for each in draft.like(text).values())
                if spellings and other.folding.words_of(text) not in hidden:
                    draft.append(stored.stored_line(max(spellings), NO_SCORE, HIDDEN))
                    hid.update(*listed)
            done += [f"hid {', '.join(sorted(hid))}"] if hid else []
            nothing = f"{text} {'was hidden already' if any(listed) else 'is in no list'}"
            changes.append(Change("; ".join(done) or nothing, text, bool(done)))
        draft.save()
    return changes


def forget_entry(text: str) -> None:
    """Take one line out, whether it adds an entry or hides one, and hide nothing."""
    with writing_lists():
        draft = _Draft()
        draft.drop(at for at, line in draft.like(text).items() if line.text == tidied(text))
        draft.save()


def merge_lines(content: str) -> int:
    """Add the lines of another copy whose words this one says nothing of, and count them."""
    with writing_lists():
        draft = _Draft()
        lines = (_line(f"{raw}\n") for raw in dict.fromkeys(content.split("\n")))
        new = [line for line in lines if line.text and not draft.like(line.text)]
        for line in new:
            draft.append(line.raw)
        require_room_beside_english(draft.texts())
        draft.save()
    return len(new)
