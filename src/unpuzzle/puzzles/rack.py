"""`rack`: the words that some tiles make, by their Scrabble score."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from unpuzzle.core.budget import Budget, search_budget
from unpuzzle.core.errors import InputError, plural, quoted
from unpuzzle.core.results import DEFAULT_LIMIT, Results, require_limit
from unpuzzle.lexicon.alphabet import UNKNOWN
from unpuzzle.lexicon.dictionary import (
    FOR_TILES,
    Dictionary,
    DictionaryChoice,
    Kinds,
    chosen_dictionary,
)
from unpuzzle.lexicon.folding import Folding
from unpuzzle.puzzles._rack import plays
from unpuzzle.puzzles.familiarity import ties_by_score
from unpuzzle.puzzles.given import (
    DASH_NOTE,
    dashes_as_unknown,
    has_stray_dashes,
    known_letters,
    require_few_letters,
)

FULL_RACK = 7
BINGO = 50

_LETTERS_BY_VALUE = {1: "aeilnorstu", 2: "dg", 3: "bcmp", 4: "fhvwy", 5: "k", 8: "jx", 10: "qz"}
_VALUES = {letter: value for value, letters in _LETTERS_BY_VALUE.items() for letter in letters}
_OTHER_VALUE = 1


class Play(NamedTuple):
    text: str  # in capitals, with each blank in lower case
    score: int
    values: tuple[int, ...]  # of each of its letters


def tile_value(letter: str) -> int:
    return _VALUES.get(letter, _OTHER_VALUE)


def bonus_for(used: int, tiles: int) -> int:
    return BINGO if used == tiles == FULL_RACK else 0


def value_notes(letters: str) -> list[str]:
    valueless = ", ".join(sorted(set(letters).difference(_VALUES, UNKNOWN)))
    return [f"a letter with no tile value scores {_OTHER_VALUE}: {valueless}"] if valueless else []


def rack(
    letters: str,
    *,
    pattern: str | None = None,
    dictionary: DictionaryChoice = None,
    leave_out: Kinds = (),
    min_score: float | None = None,
    encoding: str | None = None,
    limit: int | None = DEFAULT_LIMIT,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Results[Play]:
    """The words that some of these tiles make, highest score first. `?` is a blank.

    `pattern` covers the whole word. Its letters are on the board already, and use no tile.
    """
    require_limit(limit)
    lexicon = chosen_dictionary(dictionary, encoding, leave_out, FOR_TILES, min_score=min_score)
    # A play is one word, so a dash in its pattern cannot be a break.
    squares = dashes_as_unknown(pattern or "")
    held = (dashes_as_unknown(letters) if has_stray_dashes(letters) else letters).replace("*", "?")
    tiles = known_letters(held, lexicon.folding, "rack")
    shape = known_letters(squares, lexicon.folding)
    fixed = shape.replace(UNKNOWN, "")
    if not tiles:
        raise InputError(f"there are no tiles in the rack {quoted(letters)}")
    require_few_letters("rack, with the pattern,", len(tiles + fixed))
    require_few_letters("pattern", len(shape))
    if pattern and UNKNOWN not in shape:
        raise InputError("the pattern needs a ? for each tile that is to be played")
    notes = [*lexicon.notes, *value_notes(tiles + fixed)]
    notes += [DASH_NOTE] * (squares != (pattern or ""))
    notes += ["took each star or dash in the rack as a blank"] * (held != letters)
    if (gaps := shape.count(UNKNOWN)) > len(tiles):
        notes.append(f"the pattern has {gaps} gaps, and the rack {plural(len(tiles), 'tile')}")
    if len(tiles) > FULL_RACK:
        notes.append(f"only a rack of {FULL_RACK} tiles can earn the {BINGO} for using them all")
    budget = search_budget(time_limit, budget, ranked=limit is not None)
    return Results(best_plays(tiles, shape, lexicon, budget), limit=limit, notes=notes)


def best_plays(tiles: str, shape: str, dictionary: Dictionary, budget: Budget) -> Iterator[Play]:
    alphabet = dictionary.alphabet
    if alphabet.missing(shape):
        return
    values = bytes(map(tile_value, alphabet.letters))
    bonuses = bytes(bonus_for(used, len(tiles)) for used in range(len(tiles) + 1))
    codes = alphabet.encode(alphabet.known(tiles)), alphabet.encode(shape)
    held = Counter(tiles)
    found = plays(dictionary.index, *codes, values, bonuses, budget)
    for score, number in ties_by_score(found, dictionary, lambda play: play):
        budget.check()
        text = dictionary.index.fields(number)[0]
        yield _as_played(text, score, dict(held), shape, dictionary.folding)


def _as_played(text: str, score: int, left: dict[str, int], shape: str, folding: Folding) -> Play:
    shown, values = "", list[int]()
    for char in text:
        letters = folding[ord(char)]
        # Each tile is one letter, so ß is shown as two.
        for face, letter in zip(char if len(letters) == 1 else letters, letters, strict=False):
            is_fixed = bool(shape) and shape[len(values)] != UNKNOWN
            is_blank = not is_fixed and not left.get(letter)
            if not (is_fixed or is_blank):
                left[letter] -= 1
            capital = face.upper() if len(face.upper()) == 1 else face
            shown += face.lower() if is_blank else capital
            values.append(0 if is_blank else tile_value(letter))
    return Play(shown, score, tuple(values))
