"""`wheel`: the Word Wheel or Target, and the bee, in which a letter may be used again."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from unpuzzle.core.budget import Budget, search_budget
from unpuzzle.core.errors import (
    InputError,
    OutOfTime,
    plural,
    quoted,
    require_between,
    require_positive,
)
from unpuzzle.core.results import DEFAULT_LIMIT, Results, none_in_time, require_limit
from unpuzzle.lexicon.dictionary import (
    FOR_TILES,
    Dictionary,
    DictionaryChoice,
    Kinds,
    chosen_dictionary,
)
from unpuzzle.puzzles.familiarity import EVERY_ENTRY, best_first
from unpuzzle.puzzles.given import read_letters
from unpuzzle.puzzles.pattern._scan import scan
from unpuzzle.puzzles.pattern.model import RUN, TERM, Bag, Bounds, Node, Step, Term

DEFAULT_MIN_LENGTH = 4
FEWEST_LETTERS, MOST_LETTERS = 3, 16

_WHEEL_RING, _BEE_RING = 8, 6


class WheelWord(NamedTuple):
    text: str
    uses_all: bool
    length: int


class Tally(NamedTuple):
    """A hint: how many words have one length."""

    text: str
    length: int
    words: int
    first_letters: dict[str, int] | None = None


class Wheel(NamedTuple):
    letters: str  # folded, with the centre among them
    centre: str
    min_length: int = DEFAULT_MIN_LENGTH
    reuse: bool = False
    no_plurals: bool = False

    def uses_all(self, word: str) -> bool:
        return set(word) == set(self.letters) if self.reuse else len(word) == len(self.letters)


class WheelResults(Results[Any]):
    """`count` and `lengths` count all the words, however few are shown."""

    _TOP_LEVEL = ("count", "centre", "lengths")
    centre: str
    lengths: dict[str, int]


def wheel(
    letters: str,
    *,
    centre: str | None = None,
    min_length: int = DEFAULT_MIN_LENGTH,
    reuse: bool = False,
    no_plurals: bool = False,
    hint: int | None = None,
    dictionary: DictionaryChoice = None,
    leave_out: Kinds = (),
    min_score: float | None = None,
    encoding: str | None = None,
    limit: int | None = DEFAULT_LIMIT,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Results[Any]:
    """The words that use the `centre` letter: those that use every letter, and then the longest.

    Without `centre`, it is the one capital among the letters, or else the first. `reuse` lets a
    letter be used again. `hint=1` only counts the words by length, and 2 by first letter too.
    """
    require_limit(limit)
    require_positive("the least word length", min_length)
    if hint is not None:
        require_between("the hint", hint, 1, 2)
    lexicon = chosen_dictionary(dictionary, encoding, leave_out, FOR_TILES, min_score=min_score)
    own, middle, notes = read_wheel(letters, centre, reuse, lexicon)
    puzzle = Wheel(own, middle, min_length, reuse, no_plurals)
    try:
        words = words_of(
            puzzle, lexicon, search_budget(time_limit, budget, ranked=limit is not None)
        )
    except OutOfTime:
        return none_in_time()
    if words and not any(map(puzzle.uses_all, words)):
        notes.append(
            "no word uses every letter, so check them" + "; try `reuse`" * _is_a_bee(puzzle)
        )
    notes += lexicon.notes
    by_length = sorted(Counter(map(len, words)).items(), reverse=True)
    if hint:
        tallies = [_tally(words, length, count, hint) for length, count in by_length]
        results = WheelResults(tallies, limit=len(tallies), notes=notes)
    else:
        shown = (
            WheelWord(lexicon.index.fields(words[word])[0], puzzle.uses_all(word), len(word))
            for word in sorted(words, key=lambda word: (not puzzle.uses_all(word), -len(word)))
        )
        results = WheelResults(shown, limit=limit, notes=notes)
    results.centre, results.count = middle, len(words)
    results.lengths = {str(length): count for length, count in by_length}
    return results


def _is_a_bee(puzzle: Wheel) -> bool:
    return not puzzle.reuse and len(set(puzzle.letters)) == len(puzzle.letters) == 7


def read_wheel(
    text: str, centre: str | None, reuse: bool, dictionary: Dictionary, *, is_a_link: bool = False
) -> tuple[str, str, list[str]]:
    """The letters, the centre, and a note if that had to be chosen."""
    folding, notes = dictionary.folding, []
    letters = read_letters("wheel", text, folding)
    if centre and centre.strip():
        if len(middle := folding.letters_of(centre)) != 1:
            raise InputError(f"the centre must be one letter, not {quoted(centre)}")
        # People often give the ring of letters, and the centre apart from it.
        may_be_ring = len(letters) == (_BEE_RING if reuse else _WHEEL_RING)
        if middle not in letters:
            if not may_be_ring:
                raise InputError(f"the centre, {middle.upper()}, is not among the letters")
            letters = middle + letters
            notes.append(f"added the centre, {middle.upper()}, to the letters")
        elif may_be_ring and not (reuse or is_a_link):
            letters, note = _ring_or_whole(letters, middle, dictionary)
            notes.append(note)
    else:
        capitals = [folding.letters_of(char) for char in text if char.isupper()]
        is_marked = len(capitals) == len(capitals[0]) == 1 if capitals else False
        middle = capitals[0] if is_marked else letters[0]
        why = "the one capital" if is_marked else "the first letter"
        notes.append(f"took {why}, {middle.upper()}, as the centre; `centre` names another")
    require_between("the number of letters", len(letters), FEWEST_LETTERS, MOST_LETTERS)
    return letters, middle, notes


def _ring_or_whole(letters: str, centre: str, dictionary: Dictionary) -> tuple[str, str]:
    """The centre's letter may be in the ring too. Most wheels have nine, which make a word."""
    if dictionary.with_letters(centre + letters) and dictionary.find(letters) is None:
        return centre + letters, (
            f"added the centre, {centre.upper()}, to the letters, since nine make a word; for a "
            "wheel of eight, leave `centre` out and give that letter first"
        )
    return letters, (
        f"took these eight as all the letters; if they are only the ring, add one {centre.upper()}"
    )


def words_of(puzzle: Wheel, dictionary: Dictionary, budget: Budget) -> dict[str, int]:
    """Each folded word and its entry, the most familiar first."""
    mask = dictionary.alphabet.mask
    if not mask(puzzle.centre):
        return {}
    bag = None if puzzle.reuse else Bag(tuple(filter(None, map(mask, puzzle.letters))), False, True)
    bounds = Bounds(min(puzzle.min_length, 1000), required=mask(puzzle.centre))
    bounds = bounds._replace(permitted=mask(puzzle.letters))
    if not puzzle.reuse:
        bounds = bounds._replace(longest=len(puzzle.letters))
    node = Node(TERM, term=Term((Step(RUN),), bag))
    numbers = scan(dictionary.index, node, bounds, False, EVERY_ENTRY, budget)
    words: dict[str, int] = {}
    for number in best_first(dictionary, numbers, budget):
        words.setdefault(dictionary.index.folded(number), number)
    return {w: n for w, n in words.items() if not (puzzle.no_plurals and ends_as_plural(w))}


def ends_as_plural(word: str) -> bool:
    """As "cats", "boxes" and "tries" do, and "lens" and "chess" do not."""
    if not word.endswith("s") or word.endswith("ss"):
        return False
    from unpuzzle.language.meanings import base_forms

    return bool(base_forms(word))


def _tally(words: Iterable[str], length: int, count: int, level: int) -> Tally:
    text = f"{plural(length, 'letter')}: {plural(count, 'word')}"
    if level == 1:
        return Tally(text, length, count)
    firsts = dict(sorted(Counter(w[0].upper() for w in words if len(w) == length).items()))
    listed = ", ".join(f"{letter} {number}" for letter, number in firsts.items())
    return Tally(f"{text} ({listed})", length, count, firsts)
