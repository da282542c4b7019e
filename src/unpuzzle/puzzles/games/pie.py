"""Scrambled Pie: one letter completes every slice."""

from random import Random
from typing import Any

from unpuzzle.core.errors import InputError, require_between
from unpuzzle.lexicon.dictionary import Dictionary, unedited
from unpuzzle.lexicon.names import COMMON, FULL, GAME
from unpuzzle.puzzles.games.game import Game
from unpuzzle.puzzles.games.jumble import accepted_answers
from unpuzzle.puzzles.games.word_choice import candidates, scrambled, spells_offence
from unpuzzle.puzzles.pie import completions, read_groups

_SHORTEST, _LONGEST = 5, 8
_SLICES = 4
_MOST_SLICES = 6
_LONGEST_SLICE = 9
# Each as often as it should be missing.
_MISSING_LETTERS = "aaeeiioouurrttllnnssccddmmppgghhbfwykv"


def set_pie(length: int, random: Random) -> list[str]:
    """Groups that exactly one letter completes, even by the rarest words that we know."""
    require_between("the length", length, _SHORTEST, _LONGEST)
    common, judges = unedited(COMMON), [unedited(GAME), unedited(FULL)]
    while True:
        letter = random.choice(_MISSING_LETTERS)
        words = (word for word in candidates(common, length, random) if letter in word)
        groups: dict[str, str] = {}
        for word in words:
            group = word.replace(letter, "", 1)
            is_clean = not (spells_offence(word, judges[1]) or spells_offence(group, judges[1]))
            if is_clean and (order := scrambled(group, judges, random)):
                groups["".join(sorted(group))] = order
            if len(groups) == _SLICES:
                break
        working = [{key for judge in judges for key in completions(each, judge)} for each in groups]
        if len(groups) == _SLICES and set.intersection(*working) == {letter}:
            return list(groups.values())


def _completing(groups: list[str], judge: Dictionary) -> set[str]:
    return set.intersection(*(set(completions(group, judge)) for group in groups))


def _read(text: str) -> dict[str, Any]:
    game = unedited(GAME)
    groups = read_groups(text, game)
    require_between("the number of slices", len(groups), 2, _MOST_SLICES)
    require_between("the letters in a slice", max(map(len, groups)), 1, _LONGEST_SLICE)
    letters = _completing(groups, game)
    if len(letters) > 1:
        # A link must go on working when `game` gains a rare word that would complete it too.
        letters = _completing(groups, unedited(COMMON)) or letters
    if len(letters) != 1:
        raise InputError(f"{'more than one' if letters else 'no'} letter completes this pie")
    [letter] = letters
    answers = [accepted_answers(group + letter) for group in groups]
    return {"size": len(groups[0]) + 1, "groups": groups, "letter": letter, "answers": answers}


PIE = Game(range(_SHORTEST, _LONGEST + 1), 6, lambda *how: ",".join(set_pie(*how)), _read)
