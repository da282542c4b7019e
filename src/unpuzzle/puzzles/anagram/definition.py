"""What a clue's other words say about the answer's meaning.

A cryptic clue has its definition at one end, so the words there count the most.
"""

from collections.abc import Sequence

from unpuzzle.language._meanings import Profile
from unpuzzle.language.meanings import FUNCTION_WORDS, meaning_graph, profile_of
from unpuzzle.lexicon.folding import words_of
from unpuzzle.puzzles.anagram.weights import WEIGHTS
from unpuzzle.puzzles.enumeration import split_clue

_LONGEST_TERM = 3


class Definition:
    """The folded words before the fodder and after it."""

    def __init__(self, before: Sequence[str], after: Sequence[str], is_even: bool = False) -> None:
        self._terms = _terms(tuple(before), end=0) + _terms(tuple(after), end=-1)
        if is_even:
            self._terms = [(1.0, profile) for _, profile in self._terms]
        self._known: dict[tuple[str, ...], float] = {}

    def __bool__(self) -> bool:
        """Whether any of its words has a known meaning."""
        return bool(self._terms)

    def closeness(self, words: tuple[str, ...]) -> float:
        """How well an answer suits the definition, whole or through one of its words."""
        whole = self._of_term(words)
        if len(words) == 1:
            return whole
        parts = [self._of_term((word,)) for word in words if word not in FUNCTION_WORDS]
        return max(whole, WEIGHTS["answer_part"] * sum(parts))

    def _of_term(self, words: tuple[str, ...]) -> float:
        if words not in self._known:
            if (profile := profile_of(words)) is None:
                return 0
            each = [weight * profile.closeness(term) for weight, term in self._terms]
            self._known[words] = (max(each, default=0) + sum(each)) / 2
        return self._known[words]


def _terms(words: tuple[str, ...], end: int) -> list[tuple[float, Profile]]:
    content = [position for position, word in enumerate(words) if word not in FUNCTION_WORDS]
    terms = []
    for start in range(len(words)):
        for stop in range(start + 1, min(start + _LONGEST_TERM, len(words)) + 1):
            if (stop - start > 1 or start in content) and (
                profile := profile_of(words[start:stop])
            ):
                at_end = not content or start <= content[end] < stop
                terms.append((1.0 if at_end else WEIGHTS["inner_term"], profile))
    return terms


def definition_in(clue: str, fodder: tuple[str, ...]) -> Definition:
    """The clue less the fodder's words, whether or not they stand together in it."""
    meaning_graph()
    words = words_of(split_clue(clue)[0])
    for start in range(len(words)):
        if fodder and words[start : start + len(fodder)] == fodder:
            return Definition(words[:start], words[start + len(fodder) :])
    others = [word for word in words if word not in fodder]
    middle = len(others) // 2
    return Definition(others[:middle], others[middle:])


def theme_in(text: str) -> Definition:
    """A theme or a cartoon's caption, in which every word counts alike."""
    meaning_graph()
    return Definition(words_of(split_clue(text)[0]), (), is_even=True)
