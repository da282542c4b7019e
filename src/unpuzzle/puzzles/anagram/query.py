"""An anagram query, checked and folded."""

from collections.abc import Iterable, Sequence

from unpuzzle.core.errors import InputError, plural, quoted, require_positive
from unpuzzle.core.quick_typing import NamedTuple, TypeVar
from unpuzzle.lexicon.alphabet import UNKNOWN
from unpuzzle.lexicon.entry import MAX_LETTERS
from unpuzzle.lexicon.folding import PLAIN, Folding
from unpuzzle.puzzles.enumeration import Enumeration, chosen_enumeration, split_clue
from unpuzzle.puzzles.given import (
    DASH_NOTE,
    dashes_as_unknown,
    has_stray_dashes,
    known_letters,
    read_words,
    require_few_letters,
    require_short,
)

DEFAULT_MAX_WORDS = 3
_LETTERS_TO_A_WORD = 6

_Item = TypeVar("_Item")


class Query(NamedTuple):
    letters: str  # folded, with `?` for each unknown one
    fodder_words: tuple[str, ...]
    enumeration: Enumeration | None = None
    max_words: int = DEFAULT_MAX_WORDS
    min_length: int = 1
    max_length: int = MAX_LETTERS
    pattern: str = ""  # as long as `letters`, or empty
    include: tuple[str, ...] = ()
    exclude: frozenset[str] = frozenset()

    @property
    def lengths(self) -> tuple[int, ...]:
        return self.enumeration.lengths if self.enumeration else ()

    def allows(self, word: str) -> bool:
        """Whether a search may choose this word. Included words are not chosen, but given."""
        return self.min_length <= len(word) <= self.max_length and word not in self.exclude

    def accepts(self, words: Sequence[str]) -> bool:
        """Whether these words, which have the right letters, answer the query in this order."""
        if len(words) > self.max_words or (self.enumeration and len(words) < self.max_words):
            return False
        if self.lengths and self.lengths != tuple(map(len, words)):
            return False
        known = zip(self.pattern, "".join(words), strict=False)
        if any(wanted not in (UNKNOWN, letter) for wanted, letter in known):
            return False
        chosen = without(words, self.include)
        return chosen is not None and all(map(self.allows, chosen))


def without(items: Iterable[_Item], taken: Iterable[_Item]) -> list[_Item] | None:
    """What is left of one multiset when another is taken from it, if it can be."""
    left = list(items)
    for item in taken:
        if item not in left:
            return None
        left.remove(item)
    return left


def letters_left(letters: str, taken: str) -> str | None:
    """What is left after spelling `taken`, with unknown letters standing in only where needed."""
    for letter in taken:
        shorter = letters.replace(letter if letter in letters else UNKNOWN, "", 1)
        if len(shorter) == len(letters):
            return None
        letters = shorter
    return letters


def words_for(letters: str) -> int:
    """How many an anagram that is built by hand may have by default."""
    return max(DEFAULT_MAX_WORDS, len(letters) // _LETTERS_TO_A_WORD)


def read_query(
    fodder: str,
    *,
    folding: Folding = PLAIN,
    drop: str = "",
    lengths: str | int | Sequence[int] | None = None,
    clue: str | None = None,
    max_words: int | None = None,
    min_length: int | None = None,
    max_length: int | None = None,
    pattern: str | None = None,
    include: str | Iterable[str] = (),
    exclude: str | Iterable[str] = (),
    is_growing: bool = False,
) -> tuple[Query, list[str]]:
    """The query, and notes on any reading that had to be chosen.

    One that `is_growing`, a word at a time, has room by default for a word more than it includes.
    """
    require_short("fodder", fodder)
    require_short("clue", clue or "")
    require_positive("the most words", max_words)
    require_positive("the least word length", min_length)
    require_positive("the greatest word length", max_length)
    notes: list[str] = []
    fodder, enumeration = _find_enumeration(fodder, lengths, clue, notes)
    letters = _read_letters(fodder, drop, enumeration, folding, notes)
    if enumeration:
        enumeration = _matching_enumeration(enumeration, len(letters), notes)
        if max_words is not None and max_words < enumeration.words:
            raise InputError(
                f"{enumeration} has {enumeration.words} words, but the most allowed is {max_words}"
            )
    query = Query(
        letters,
        folding.words_of(fodder.replace("_", "").replace("?", "")),
        enumeration,
        enumeration.words if enumeration else max_words or DEFAULT_MAX_WORDS,
        min_length or 1,
        max_length or MAX_LETTERS,
        read_pattern(pattern, len(letters), folding, notes),
        read_words("words to include", include, folding),
        frozenset(read_words("words to exclude", exclude, folding)),
    )
    if is_growing and not (enumeration or max_words):
        room = max(words_for(letters), len(query.include) + 1)
        query = query._replace(max_words=room)
    _check_lengths(query)
    _check_include(query)
    if letters_left(letters, query.pattern.replace(UNKNOWN, "")) is None:
        notes.append("the pattern has letters that the fodder lacks")
    return query, notes


def _find_enumeration(
    fodder: str, lengths: str | int | Sequence[int] | None, clue: str | None, notes: list[str]
) -> tuple[str, Enumeration | None]:
    fodder, after_fodder = split_clue(fodder)
    printed = after_fodder or split_clue(clue or "")[1]
    enumeration = chosen_enumeration(lengths, printed, notes)
    if printed and enumeration is printed:
        source = "fodder" if after_fodder else "clue"
        notes.append(f"took {enumeration} at the end of the {source} as the lengths")
    return fodder, enumeration


def _read_letters(
    fodder: str, drop: str, enumeration: Enumeration | None, folding: Folding, notes: list[str]
) -> str:
    kept = without(folding.letters_of(fodder), folding.letters_of(drop))
    if kept is None:
        raise InputError(f"the fodder does not have the letters {quoted(drop)} to drop")
    if drop.strip() and not kept:
        raise InputError(f"dropping {quoted(drop)} leaves no letters in the fodder")
    letters = "".join(kept) + UNKNOWN * fodder.count("_")
    letters += UNKNOWN * _blanks_in(fodder, len(letters), enumeration, notes)
    if not letters:
        raise InputError(f"there are no letters in the fodder {quoted(fodder)}")
    require_few_letters("fodder", len(letters))
    if any(map(str.isdigit, fodder)):
        notes.append("ignored the digits in the fodder")
    return letters


def _blanks_in(fodder: str, letters: int, enumeration: Enumeration | None, notes: list[str]) -> int:
    """`?`, `*` and `.` may be unknown letters or punctuation. Any lengths tell which."""
    fodder = fodder.replace("\u2026", "...")
    counts = {mark: fodder.count(mark) for mark in "?*." if mark in fodder}
    if not counts:
        return 0
    *words, last = fodder.split()
    stops = sum(word.endswith(".") and not word.endswith("..") for word in [*words, last])
    is_initials = "." in counts and all(len(piece) == 1 for piece in last.split(".") if piece)
    # Within one word a point is a blank. After each of several, it ends a title or a sentence.
    is_prose = (words and stops == counts.get(".")) or (is_initials and stops and counts["."] > 1)
    undotted = {mark: count for mark, count in counts.items() if mark != "."}
    readings = [undotted, counts] if is_prose else [counts, undotted]
    wanted = [each.letters for each in (enumeration, *enumeration.parts)] if enumeration else []
    fitting = (each for each in [{}, *readings] if letters + sum(each.values()) in wanted)
    blanks = next(fitting, readings[0])
    for mark, count in counts.items():
        if mark in blanks:
            notes.append(f'took "{mark}" as {plural(count, "unknown letter")}')
        elif mark == "?" or not wanted:
            why = ", since the letters add up without it" if wanted else "; ? is an unknown letter"
            notes.append(f'took "{mark}" as punctuation{why}')
    return sum(blanks.values())


def _matching_enumeration(enumeration: Enumeration, letters: int, notes: list[str]) -> Enumeration:
    if enumeration.letters == letters:
        return enumeration
    for part in enumeration.parts:
        if part.letters == letters:
            notes.append(f"took {part} as the lengths: that part alone has {letters} letters")
            return part
    raise InputError(
        f"the fodder has {plural(letters, 'letter')}, "
        f"but the lengths {enumeration} need {enumeration.letters}"
    )


def read_pattern(pattern: str | None, letters: int, folding: Folding, notes: list[str]) -> str:
    if not pattern:
        return ""
    folded = known_letters(pattern, folding)
    dashed = known_letters(dashes_as_unknown(pattern), folding)
    if len(folded) != letters and (len(dashed) == letters or has_stray_dashes(pattern)):
        folded = dashed
        notes.append(DASH_NOTE)
    if len(folded) != letters:
        raise InputError(
            f"the pattern covers {plural(len(folded), 'letter')}, but the answer has {letters}"
        )
    return folded


def _check_lengths(query: Query) -> None:
    if query.min_length > query.max_length:
        raise InputError(
            f"the least word length, {query.min_length}, is more than the greatest, "
            f"{query.max_length}"
        )
    chosen = without(query.lengths, map(len, query.include)) if query.lengths else []
    if chosen is None:
        words = quoted(" ".join(query.include))
        raise InputError(f"the lengths {query.enumeration} have no place for {words}")
    for length in chosen:
        if not query.min_length <= length <= query.max_length:
            raise InputError(
                f"{query.enumeration} needs a word of {plural(length, 'letter')}, but word "
                f"lengths are limited to between {query.min_length} and {query.max_length}"
            )


def _check_include(query: Query) -> None:
    words = quoted(" ".join(query.include))
    left = letters_left(query.letters, "".join(query.include))
    if left is None:
        raise InputError(f"the fodder does not have the letters to include {words}")
    if len(query.include) + bool(left) > query.max_words:
        raise InputError(
            f"including {words} takes more than the {plural(query.max_words, 'word')} allowed"
        )
    if both := query.exclude.intersection(query.include):
        raise InputError(f"{quoted(min(both))} is both included and excluded")
