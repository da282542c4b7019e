"""A workbench for the newspaper's puzzle page.

Only the names in `__all__` are public. Each is imported when it is first used, so that the command
starts quickly.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from unpuzzle.core.budget import Budget
    from unpuzzle.core.errors import InputError
    from unpuzzle.core.results import Results
    from unpuzzle.lexicon.dictionary import Dictionary
    from unpuzzle.puzzles.anagram.clue import solve_clue
    from unpuzzle.puzzles.anagram.solver import anagrams
    from unpuzzle.puzzles.boggle.solver import boggle
    from unpuzzle.puzzles.cryptogram.encrypt import encrypt
    from unpuzzle.puzzles.cryptogram.solver import decrypt
    from unpuzzle.puzzles.evolve import evolve
    from unpuzzle.puzzles.games.jumble import jumble
    from unpuzzle.puzzles.ladder import ladder
    from unpuzzle.puzzles.pattern.decode import decode
    from unpuzzle.puzzles.pattern.match import match
    from unpuzzle.puzzles.permute import permute
    from unpuzzle.puzzles.pie import pie
    from unpuzzle.puzzles.rack import rack
    from unpuzzle.puzzles.spelling import check
    from unpuzzle.sources.logic_file import solve_logic
    from unpuzzle.store.opening import read_crossword

__version__ = "0.1.0"
__all__ = [
    "Budget",
    "Dictionary",
    "InputError",
    "Results",
    "anagrams",
    "boggle",
    "check",
    "decode",
    "decrypt",
    "encrypt",
    "evolve",
    "jumble",
    "ladder",
    "match",
    "permute",
    "pie",
    "rack",
    "read_crossword",
    "solve_clue",
    "solve_logic",
]

_HOMES = {
    "Budget": "core.budget",
    "Dictionary": "lexicon.dictionary",
    "InputError": "core.errors",
    "Results": "core.results",
    "anagrams": "puzzles.anagram.solver",
    "boggle": "puzzles.boggle.solver",
    "check": "puzzles.spelling",
    "decode": "puzzles.pattern.decode",
    "decrypt": "puzzles.cryptogram.solver",
    "encrypt": "puzzles.cryptogram.encrypt",
    "evolve": "puzzles.evolve",
    "jumble": "puzzles.games.jumble",
    "ladder": "puzzles.ladder",
    "match": "puzzles.pattern.match",
    "permute": "puzzles.permute",
    "pie": "puzzles.pie",
    "rack": "puzzles.rack",
    "read_crossword": "store.opening",
    "solve_clue": "puzzles.anagram.clue",
    "solve_logic": "sources.logic_file",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'unpuzzle' has no attribute {name!r}")
        value = getattr(__import__(f"unpuzzle.{_HOMES[name]}", fromlist=[name]), name)
        globals()[name] = value
        return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
