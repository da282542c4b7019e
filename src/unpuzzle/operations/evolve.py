"""`evolve`."""

from unpuzzle.operations.declaration import Operation, Option, Page, argument
from unpuzzle.operations.shared_options import SEED, search_options
from unpuzzle.puzzles.evolve import FITNESSES, Evolved, evolve


def _remark(word: Evolved) -> str:
    score = "" if word.score is None else f"scores {word.score}, "
    return f"{score}generation {word.generation}"


_OPTIONS = (
    argument("letters", "the letters to arrange", label="Letters", example="carthorse"),
    Option("continuous", "report each new word until stopped, by Ctrl-C or a limit", bool,
           label="Go on after the first word"),
    Option("fitness", "score climbs to the best-scoring rack word", default=FITNESSES[0],
           choices=dict(zip(FITNESSES, ("A word of them all", "The best score"), strict=True)),
           label="Aim for"),
    SEED._replace(rare=True),
    *search_options("full (or for scores, game)", by_score=False),
)  # fmt: skip
_PAGE = Page("Evolve", "/evolve", "Watch a genetic algorithm breed an anagram.", "Extras")
EVOLVE = Operation("evolve", evolve, _OPTIONS, (Evolved,), _PAGE, _remark)
OPERATIONS = [EVOLVE]
