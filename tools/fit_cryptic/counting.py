"""Hard EM: reads each clue with its answer known, and counts what the best reading did.

A fold is read with tables from the *other* folds. With its own counts, a clue would be "read" in
whatever way it was the time before, however far-fetched.
"""

from collections.abc import Callable, Iterable

from tools.fit_cryptic.cases import Case
from tools.fit_cryptic.tally import Tally
from tools.fit_cryptic.workers import in_parallel
from unpuzzle.core.budget import Budget
from unpuzzle.core.sections import Sections
from unpuzzle.language.tables import expand
from unpuzzle.puzzles.cryptic.answers._shelf import shelve_texts
from unpuzzle.puzzles.cryptic.model.fitted import Model
from unpuzzle.puzzles.cryptic.parse.parser import Parser

# Fixed, so that the result does not depend on the machine.
_FOLDS_AT_ONCE = 2


def tally_of(cases: Iterable[Case], model: Model) -> Tally:
    tally = Tally()
    for case in cases:
        shelf = shelve_texts(model.lore, [(case.answer, 0)])
        parser = Parser(case.clue, len(case.letters), case.direction, model, Budget(), case.letters)
        reading, _, gains = parser.read(shelf, 0)
        gains = {kind: gain + parser.lenience_to(kind) for kind, gain in gains.items()}
        tally.add(case.clue, shelf.fields(0)[1], reading, gains)
    return tally


def recount(
    folds: list[int],
    cases: list[Case],
    tallies: dict[int, Tally],
    tables_from: Callable[[dict[int, Tally]], Sections],
    associations: Callable[[int], Sections],
    weights: dict[str, float],
) -> None:
    """Replaces these folds' tallies, a few at a time, so that each gains from those before.

    `associations` gives vectors that have not seen a fold.
    """

    def count(fold: int) -> Tally:
        counts = tables_from({each: t for each, t in tallies.items() if each != fold})
        model = Model(associations(fold), expand(counts), weights)
        return tally_of((case for case in cases if case.fold == fold), model)

    for start in range(0, len(folds), _FOLDS_AT_ONCE):
        some = folds[start : start + _FOLDS_AT_ONCE]
        for fold, tally in zip(some, in_parallel(count, some), strict=True):
            tallies[fold] = tally
            shares = (f"{k} {n / tally.kinds.total():.1%}" for k, n in tally.kinds.most_common())
            print(f"fold {fold}: {', '.join(shares)}", flush=True)
