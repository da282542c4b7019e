"""A workbench for the newspaper's puzzle page.

Only the names in `__all__` are public. Each is imported when it is first used, so that the command
starts quickly.
"""

from unpuzzle.core.quick_typing import TYPE_CHECKING

if TYPE_CHECKING:
    from unpuzzle.core.budget import Budget as Budget
    from unpuzzle.core.errors import InputError as InputError
    from unpuzzle.core.results import Results as Results
    from unpuzzle.lexicon.dictionary import Dictionary as Dictionary
    from unpuzzle.operations.codeword import codeword as codeword
    from unpuzzle.operations.crossword import read_crossword as read_crossword
    from unpuzzle.operations.logic import solve_logic as solve_logic
    from unpuzzle.puzzles.anagram.solver import anagrams as anagrams
    from unpuzzle.puzzles.anagram_clue.solver import solve_clue as solve_clue
    from unpuzzle.puzzles.boggle.solver import boggle as boggle
    from unpuzzle.puzzles.codeword.setter import generate_codeword as generate_codeword
    from unpuzzle.puzzles.cryptic.solver import solve_cryptic as solve_cryptic
    from unpuzzle.puzzles.cryptogram.encrypt import encrypt as encrypt
    from unpuzzle.puzzles.cryptogram.solver import decrypt as decrypt
    from unpuzzle.puzzles.evolve import evolve as evolve
    from unpuzzle.puzzles.games.jumble import jumble as jumble
    from unpuzzle.puzzles.ladder import ladder as ladder
    from unpuzzle.puzzles.logic.generate.generator import generate_logic as generate_logic
    from unpuzzle.puzzles.pattern.decode import decode as decode
    from unpuzzle.puzzles.pattern.match import match as match
    from unpuzzle.puzzles.permute import permute as permute
    from unpuzzle.puzzles.pie import pie as pie
    from unpuzzle.puzzles.rack import rack as rack
    from unpuzzle.puzzles.related import related as related
    from unpuzzle.puzzles.spelling import check as check
    from unpuzzle.puzzles.unjumble import unjumble as unjumble
    from unpuzzle.puzzles.wheel import wheel as wheel

__version__ = "0.2.0"

_HOMES = {
    "Budget": "core.budget",
    "Dictionary": "lexicon.dictionary",
    "InputError": "core.errors",
    "Results": "core.results",
    "anagrams": "puzzles.anagram.solver",
    "boggle": "puzzles.boggle.solver",
    "check": "puzzles.spelling",
    "codeword": "operations.codeword",
    "decode": "puzzles.pattern.decode",
    "decrypt": "puzzles.cryptogram.solver",
    "encrypt": "puzzles.cryptogram.encrypt",
    "evolve": "puzzles.evolve",
    "generate_codeword": "puzzles.codeword.setter",
    "generate_logic": "puzzles.logic.generate.generator",
    "jumble": "puzzles.games.jumble",
    "ladder": "puzzles.ladder",
    "match": "puzzles.pattern.match",
    "permute": "puzzles.permute",
    "pie": "puzzles.pie",
    "rack": "puzzles.rack",
    "read_crossword": "operations.crossword",
    "related": "puzzles.related",
    "solve_clue": "puzzles.anagram_clue.solver",
    "solve_cryptic": "puzzles.cryptic.solver",
    "solve_logic": "operations.logic",
    "unjumble": "puzzles.unjumble",
    "wheel": "puzzles.wheel",
}
__all__ = list(_HOMES)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'unpuzzle' has no attribute {name!r}")
        value = getattr(__import__(f"unpuzzle.{_HOMES[name]}", fromlist=[name]), name)
        globals()[name] = value
        return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
