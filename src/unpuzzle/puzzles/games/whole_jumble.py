"""The Jumble as it is printed: four scrambles, whose circled letters finish a caption.

A link has the scrambles, the answer's lengths, its seal and the caption, between slashes. The seal
has a letter for each of the answer's: A for the first circle, B for the second, and so on.
"""

import os
from functools import cache
from itertools import islice
from random import Random
from string import ascii_uppercase
from typing import Any

from unpuzzle.core.errors import InputError, quoted, require_between
from unpuzzle.core.folders import DATA_FOLDER
from unpuzzle.lexicon.dictionary import unedited
from unpuzzle.lexicon.folding import PLAIN, words_of
from unpuzzle.lexicon.names import COMMON, FULL, GAME
from unpuzzle.puzzles.enumeration import parse_enumeration
from unpuzzle.puzzles.games.game import Game
from unpuzzle.puzzles.games.jumble import accepted_answers, answers_to
from unpuzzle.puzzles.games.word_choice import candidates, scrambled
from unpuzzle.puzzles.given import require_short
from unpuzzle.puzzles.unjumble import Scramble, read_scrambles

_LENGTHS = (5, 5, 6, 6)
_MOST_TRIED = 1500


@cache
def riddles() -> list[tuple[str, str]]:
    with open(os.path.join(DATA_FOLDER, "riddles.txt"), encoding="utf-8") as file:
        lines = [line.strip().partition("|") for line in file if not line.startswith("#")]
    return [(caption, answer) for caption, _, answer in lines]


def set_whole(caption: str, answer: str, random: Random) -> str:
    words = words_of(answer)
    letters = "".join(words)
    while True:
        order = random.sample(range(len(letters)), len(letters))
        shares = [order[at :: len(_LENGTHS)] for at in reversed(range(len(_LENGTHS)))]
        found = [_holding(letters, *each, random) for each in zip(shares, _LENGTHS, strict=True)]
        if len({"".join(sorted(each[0].letters)) for each in found if each}) == len(_LENGTHS):
            break
    circles = [at for each in found if each for at in each[1]]
    seal = "".join(ascii_uppercase[circles.index(at)] for at in range(len(letters)))
    lengths = ",".join(str(len(word)) for word in words)
    return "/".join([*(str(each[0]) for each in found if each), lengths, seal, caption])


def _holding(
    letters: str, share: list[int], length: int, random: Random
) -> tuple[Scramble, list[int]] | None:
    """A scramble with one answer, which has these of the letters; and they, in its order."""
    judges = [unedited(GAME), unedited(FULL)]
    for word in islice(candidates(unedited(COMMON), length, random), _MOST_TRIED):
        places: dict[int, int] = {}
        for at in share:
            free = (p for p, own in enumerate(word, 1) if own == letters[at] and p not in places)
            places[next(free, 0)] = at
        if 0 in places or len(answers_to(word, judges[0])) > 1:
            continue
        if order := scrambled(word, judges, random):
            return Scramble(order, tuple(sorted(places))), [places[p] for p in sorted(places)]
    return None


def _set_new(size: int, random: Random) -> str:
    require_between("the number of scrambles", size, len(_LENGTHS), len(_LENGTHS))
    return set_whole(*random.choice(riddles()), random)


def _read(text: str) -> dict[str, Any]:
    require_short("puzzle", text)
    parts = text.split("/")
    at = next((at for at, part in enumerate(parts) if part[:1].isdigit()), len(parts))
    if len(parts) < at + 3:
        raise InputError("the link needs scrambles, lengths, a seal and a caption, between slashes")
    scrambles = read_scrambles(" ".join(parts[:at]), PLAIN)
    shape, seal, words = parse_enumeration(parts[at]), parts[at + 1].upper(), []
    for scramble in scrambles:
        if not (answers := accepted_answers(scramble.letters)):
            raise InputError(f"no word can be made from {quoted(scramble.letters.upper())}")
        words.append({**scramble._asdict(), "answer": answers[0], "others": answers[1:]})
    circled = "".join(map(Scramble.circled_in, scrambles, (word["answer"] for word in words)))
    is_whole = sum(shape.lengths) == len(seal) == len(circled)
    if not is_whole or "".join(sorted(seal)) != ascii_uppercase[: len(circled)]:
        raise InputError("the link is damaged: its circles, lengths and seal do not agree")
    return {
        "size": len(scrambles),
        "words": words,
        "lengths": shape.lengths,
        "answer": "".join(circled[ascii_uppercase.index(each)] for each in seal),
        "caption": "/".join(parts[at + 2 :]),
    }


WHOLE_JUMBLE = Game(range(len(_LENGTHS), len(_LENGTHS) + 1), len(_LENGTHS), _set_new, _read)
