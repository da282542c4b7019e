"""The Word Wheel as a game, and with seven letters the bee.

A link has the centre, the letters, and then any of REUSE, NO-PLURALS and a least length.
"""

from random import Random
from typing import Any

from unpuzzle.core.budget import DEFAULT_TIME_LIMIT, Budget
from unpuzzle.core.errors import InputError, quoted, require_between
from unpuzzle.lexicon.dictionary import FOR_TILES, Dictionary, unedited
from unpuzzle.lexicon.entry import OFFENSIVE
from unpuzzle.lexicon.names import COMMON, GAME
from unpuzzle.puzzles.games.game import Game
from unpuzzle.puzzles.games.word_choice import candidates, scrambled, spells_offence
from unpuzzle.puzzles.wheel import DEFAULT_MIN_LENGTH, MOST_LETTERS, Wheel, read_wheel, words_of

_BEE, _WHEEL = 7, 9
_COMMON_WORDS = range(15, 46)
_MOST_WORDS = 3000


def link_for(puzzle: Wheel) -> str:
    rules = ["reuse"] * puzzle.reuse + ["no-plurals"] * puzzle.no_plurals
    rules += [str(puzzle.min_length)] * (puzzle.min_length != DEFAULT_MIN_LENGTH)
    return "/".join([puzzle.centre, puzzle.letters, *rules]).upper()


def _set_new(size: int, random: Random) -> str:
    if size not in (_BEE, _WHEEL):
        raise InputError(f"the size must be {_BEE} or {_WHEEL}, not {size}")
    common, is_bee = unedited(COMMON), size == _BEE
    while True:
        for word in candidates(common, random.choice((7, 8, 9)) if is_bee else size, random):
            letters = "".join(dict.fromkeys(word)) if is_bee else word
            # With an s, half of the words would be plurals of the others.
            if len(letters) != size or "s" in letters or spells_offence(letters, unedited(GAME)):
                continue
            if order := scrambled(letters, [common], random):
                puzzle = Wheel(order, order[0], reuse=is_bee)
                if len(words_of(puzzle, common, Budget())) in _COMMON_WORDS:
                    return link_for(puzzle)


def _read(text: str) -> dict[str, Any]:
    centre, letters, *rules = text.lower().split("/") if "/" in text else (text[:1], text)
    least = DEFAULT_MIN_LENGTH
    for rule in rules:
        if rule.isdecimal() and len(rule) < 3:
            require_between("the least word length", least := int(rule), 1, MOST_LETTERS)
        elif rule not in ("reuse", "no-plurals"):
            raise InputError(f"{quoted(rule)} is no rule; there are REUSE, NO-PLURALS and a length")
    judge, common = Dictionary(*FOR_TILES), unedited(COMMON)
    letters, centre, _ = read_wheel(letters, centre, "reuse" in rules, judge, is_a_link=True)
    puzzle = Wheel(letters, centre, least, "reuse" in rules, "no-plurals" in rules)
    found = words_of(puzzle, judge, Budget(DEFAULT_TIME_LIMIT))
    if not 0 < len(found) <= _MOST_WORDS:
        raise InputError(
            f"these letters make {len(found):,} words; a game has 1 to {_MOST_WORDS:,}"
        )
    words = [
        {
            "text": word,
            "usesAll": puzzle.uses_all(word),
            "common": word in common,
            "offensive": bool(judge.entry(number).flags & OFFENSIVE),
        }
        for word, number in found.items()
    ]
    ring = letters.replace(centre, "", 1)
    return {**puzzle._asdict(), "size": len(letters), "ring": ring, "words": words}


WHEEL = Game(range(_BEE, _WHEEL + 1, 2), _WHEEL, _set_new, _read)
