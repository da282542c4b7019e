"""How often the right answer is first, on the real clues that the weights were not fitted on."""

import argparse
from collections.abc import Callable, Iterable
from pathlib import Path

from benchmarks.measure import Clue, read_clues
from tools.fit_weights.cases import is_held_out
from unpuzzle import Dictionary, InputError, anagrams
from unpuzzle.lexicon.folding import letters_of

MODES: dict[str, Callable[[Clue], Iterable[str]]] = {
    "fodder and lengths": lambda c: (a.text for a in anagrams(c.fodder, lengths=c.lengths)),
    "the same, with the clue": lambda c: (
        a.text for a in anagrams(c.fodder, lengths=c.lengths, clue=c.clue)
    ),
    "fodder alone": lambda c: (a.text for a in anagrams(c.fodder)),
}


def place(clue: Clue, solve: Callable[[Clue], Iterable[str]]) -> int | None:
    """An answer is right only if its words are in the right order."""
    try:
        return [letters_of(text) for text in solve(clue)].index(letters_of(clue.answer))
    except (InputError, ValueError):
        return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clues", type=Path, help="fields: clue, fodder, lengths, answer")
    clues = [clue for clue in read_clues(parser.parse_args().clues) if is_held_out(clue.answer)]
    dictionary = Dictionary()
    listed = sum(clue.answer in dictionary for clue in clues)
    print(f"{len(clues):,} clues; {listed / len(clues):.1%} of their answers are listed")
    for name, solve in MODES.items():
        places = [found for clue in clues if (found := place(clue, solve)) is not None]
        first, top_ten = places.count(0), sum(found < 10 for found in places)
        print(f"{name}: first {first / len(clues):.2%}, in the top ten {top_ten / len(clues):.2%}")


if __name__ == "__main__":
    main()
