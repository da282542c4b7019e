"""The runs of a clue's words that could be all its fodder, in any alphabet and at any length."""

from typing import NamedTuple

from unpuzzle.lexicon.folding import Folding
from unpuzzle.puzzles.cryptic.grammar.clue import POSSESSIVE, Clue
from unpuzzle.puzzles.cryptic.grammar.roles import LEADING, TRAILING
from unpuzzle.puzzles.cryptic.model.fitted import Model
from unpuzzle.puzzles.cryptic.wordplay.signals import Roles, joined

# This is chosen, not fitted. An indicator that costs less seldom has another job.
_CLEAR_SIGNAL = 2.0


class Run(NamedTuple):
    cost: float
    text: str
    words: tuple[str, ...]  # folded
    is_signalled: bool


def runs_in(clue: Clue, letters: int, folding: Folding, model: Model) -> list[Run]:
    """Those that have just this many letters. The likeliest fodder has the lowest cost."""
    weights = model.weights
    roles = Roles(clue, model, None, weights["solving_dearest_role"])
    leading = roles.reaching("anagram", LEADING, back=False, on=True)
    trailing = roles.reaching("anagram", TRAILING, back=True, on=False)
    lettered = [at for at in range(len(clue)) if folding.letters_of(clue.words(at, at + 1))]
    runs = []
    for first, end in ((at, last + 1) for at in lettered for last in lettered if at <= last):
        text = clue.words(first, end)
        if len(folding.letters_of(text)) != letters or clue.keys[first] == POSSESSIVE:
            continue
        signs = [sign.cost for sign in leading if sign.end == first]
        signs += [sign.cost for sign in trailing if sign.first == end]
        sign = min([*signs, weights["dearest_mixer"]])
        fodder = joined(roles.word(at, at + 1, "fodder") for at in range(first, end))
        cost = sign + fodder.cost + weights["word"] * (end - first)
        runs.append(Run(cost, text, folding.words_of(text), sign < _CLEAR_SIGNAL))
    return runs
