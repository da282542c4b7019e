"""`jumble`, which sets a scrambled word, and the game of unscrambling it."""

from random import Random
from typing import Any, NamedTuple

from unpuzzle.core.errors import InputError, quoted, require_between
from unpuzzle.core.results import Results
from unpuzzle.lexicon.dictionary import (
    FOR_TILES,
    Dictionary,
    DictionaryChoice,
    Kinds,
    chosen_dictionary,
    unedited,
)
from unpuzzle.lexicon.folding import PLAIN
from unpuzzle.lexicon.names import COMMON, FULL, GAME
from unpuzzle.puzzles.familiarity import familiarity
from unpuzzle.puzzles.games.game import Game
from unpuzzle.puzzles.games.word_choice import candidates, scrambled, spells_offence
from unpuzzle.puzzles.given import read_letters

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
    source = chosen_dictionary(dictionary or unedited(COMMON), encoding, leave_out)
    judges = [source] if dictionary else [unedited(GAME), unedited(FULL)]
    random = Random(seed)
    for word in candidates(source, length, random):
        if not spells_offence(word, judges[0]) and (order := scrambled(word, judges, random)):
            puzzle = Jumble(order.upper(), answers_to(word, judges[0]))
            return Results([puzzle], limit=1, notes=source.notes)
    note = f"the dictionary has no word of {length} letters that can be scrambled"
    return Results((), limit=1, notes=[*source.notes, note])


def accepted_answers(letters: str) -> tuple[str, ...]:
    """What the setter had in mind leads, even if the player has since hidden it."""
    judges = (unedited(COMMON), unedited(GAME), Dictionary(*FOR_TILES))
    words = (word for judge in judges for word in answers_to(letters, judge))
    return tuple(dict.fromkeys(map(PLAIN.letters_of, words)))


def _read(text: str) -> dict[str, Any]:
    letters = read_letters("jumble", text, PLAIN)
    if not (answers := accepted_answers(letters)):
        raise InputError(f"no word can be made from {quoted(text)}")
    return {"size": len(letters), "letters": letters, "answers": answers}


JUMBLE = Game(range(SHORTEST, LONGEST + 1), DEFAULT_LENGTH, lambda n, _: jumble(n)[0].text, _read)
