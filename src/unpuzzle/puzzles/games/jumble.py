"""`jumble`: sets a scrambled word."""

from random import Random
from typing import NamedTuple

from unpuzzle.core.errors import require_between
from unpuzzle.core.results import Results
from unpuzzle.lexicon.dictionary import (
    FOR_SETTING,
    Dictionary,
    DictionaryChoice,
    Kinds,
    chosen_dictionary,
)
from unpuzzle.lexicon.names import FULL, GAME
from unpuzzle.puzzles.familiarity import familiarity
from unpuzzle.puzzles.games.choosing import candidates, scrambled, spells_offence

DEFAULT_LENGTH, SHORTEST, LONGEST = 6, 3, 15


class Jumble(NamedTuple):
    text: str
    answers: tuple[str, ...]


def answers_to(letters: str, judge: Dictionary) -> tuple[str, ...]:
    """Every word with these letters, the most familiar first."""
    entries = map(judge.entry, judge.with_letters(letters))
    return tuple(entry.text for entry in sorted(entries, key=familiarity, reverse=True))


def jumble(
    length: int = DEFAULT_LENGTH,
    *,
    seed: int | None = None,
    dictionary: DictionaryChoice = None,
    leave_out: Kinds = (),
    encoding: str | None = None,
) -> Results[Jumble]:
    """One scramble of a common word, which is no word itself, with all of its `answers`."""
    require_between("the length", length, SHORTEST, LONGEST)
    source = chosen_dictionary(dictionary, encoding, leave_out, FOR_SETTING)
    judges = [source] if dictionary else [Dictionary(GAME), Dictionary(FULL)]
    random = Random(seed)
    for word in candidates(source, length, random):
        if not spells_offence(word, judges[0]) and (order := scrambled(word, judges, random)):
            puzzle = Jumble(order.upper(), answers_to(word, judges[0]))
            return Results([puzzle], limit=1, notes=source.notes)
    note = f"the dictionary has no word of {length} letters that can be scrambled"
    return Results((), limit=1, notes=[*source.notes, note])
