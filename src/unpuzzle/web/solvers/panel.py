"""The Anagrams page, whose form is also the crossword's panel, and the JSON routes behind it."""

from functools import partial
from typing import Any

from fastapi import APIRouter
from pydantic import Field

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError
from unpuzzle.core.results import Results
from unpuzzle.lexicon.folding import letters_of
from unpuzzle.puzzles.anagram.clue import Answer, Hint, solve_clue
from unpuzzle.puzzles.anagram.solver import Anagram, anagrams
from unpuzzle.puzzles.enumeration import parse_enumeration, split_clue
from unpuzzle.web.solvers.queries import Search
from unpuzzle.web.solvers.routes import add_page, add_route


class _Shaped(Search):
    lengths: str | None = Field(None, description="The enumeration, such as 8,7")
    pattern: str | None = Field(None, description="Known letters, with ? for each other")


class AnagramQuery(_Shaped):
    """Exact anagrams, the likeliest crossword answer first."""

    letters: str = Field(description="The fodder, with _ for an unknown letter")
    drop: str = Field("", description="Letters to take out of the fodder")
    clue: str = Field("", description="Favour answers related in meaning to this")
    max_words: int | None = None
    min_length: int | None = None
    max_length: int | None = None
    include: list[str] = Field([], description="Words that every result has")
    exclude: list[str] = Field([], description="Words that no result has")
    count: bool = Field(False, description="Give the number of anagrams, and list none")

    def solve(self, budget: Budget) -> Results[Any]:
        return anagrams(
            self.letters,
            drop=self.drop,
            lengths=self.lengths,
            clue=self.clue,
            max_words=self.max_words,
            min_length=self.min_length,
            max_length=self.max_length,
            pattern=self.pattern,
            include=self.include,
            exclude=self.exclude,
            count=self.count,
            **self.options(budget),
        )


class ClueQuery(_Shaped):
    """Finds the fodder in an anagram clue, and solves it or gives a hint."""

    text: str = Field(description="The clue, ending in its enumeration")
    hint: int | None = Field(
        None, description="Say only: 1 whether it is an anagram, 2 the fodder, 3 the first letter"
    )

    def solve(self, budget: Budget) -> Results[Any]:
        solve = partial(
            solve_clue,
            self.text,
            lengths=self.lengths,
            pattern=self.pattern,
            **self.options(budget),
        )
        return solve() if self.hint is None else solve(hint=self.hint)


class PanelQuery(AnagramQuery):
    """The panel's fodder is the clue's chosen words, and then any extra `letters`."""

    letters: str = ""
    word: list[str] = Field([])
    hint: int | None = None

    def solve(self, budget: Budget) -> Results[Any]:
        clue, enumeration = split_clue(self.clue)
        # An empty field was cleared on purpose, so the clue's own enumeration no longer applies.
        lengths = (str(enumeration or "") if self.lengths is None else self.lengths).strip()
        fodder = " ".join([*self.word, self.letters]).strip()
        if self.hint is not None and not (clue and lengths):
            raise InputError("a hint needs the clue and its lengths")
        if not fodder and not clue:
            raise InputError("give a clue, or some letters")
        if self.hint is not None or not (fodder or self._is_all_fodder(clue, lengths)):
            if self.hint is None and self._has_fodder_options():
                raise InputError("choose the words that are the fodder, to use those options")
            shared = self.model_dump(include={*_Shaped.model_fields, "hint"})
            return ClueQuery(**{**shared, "text": clue, "lengths": lengths}).solve(budget)
        chosen = {"letters": fodder or clue, "clue": clue if fodder else "", "lengths": lengths}
        results = AnagramQuery.solve(self.model_copy(update=chosen), budget)
        if not fodder:
            results.notes.append("no words were chosen, so all of them were used")
        return results

    def _is_all_fodder(self, clue: str, lengths: str) -> bool:
        letters = len(letters_of(clue)) - len(letters_of(self.drop))
        return not lengths or letters <= parse_enumeration(lengths).letters

    def _has_fodder_options(self) -> bool:
        limits = (self.max_words, self.min_length, self.max_length)
        return any((*limits, *self.include, *self.exclude, self.drop, self.count))


router = APIRouter()
add_route(router, "anagram", AnagramQuery, Anagram)
add_route(router, "clue", ClueQuery, Answer, Hint)
add_page(router, "/anagrams", "anagrams.html", PanelQuery)
