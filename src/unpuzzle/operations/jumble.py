"""`jumble`."""

from unpuzzle.operations.declaration import Operation, Option
from unpuzzle.operations.shared_options import SEED, dictionary_options
from unpuzzle.puzzles.games.jumble import DEFAULT_LENGTH, LONGEST, SHORTEST, Jumble, jumble

_LENGTH = Option("length", "the word's letters", int, DEFAULT_LENGTH, bounds=(SHORTEST, LONGEST))
JUMBLE = Operation("jumble", jumble, (_LENGTH, SEED, *dictionary_options("common")), (Jumble,))
OPERATIONS = [JUMBLE]
