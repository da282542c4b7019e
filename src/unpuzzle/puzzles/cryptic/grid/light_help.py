"""Hints and explanations for a crossword's lights, from its solution or the player's letters."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError, require_between
from unpuzzle.lexicon.folding import letters_of
from unpuzzle.puzzles.crossword.markup import Marked
from unpuzzle.puzzles.crossword.model import Cell, Crossword, Light
from unpuzzle.puzzles.cryptic.explain.hints import HINTS, CrypticHint
from unpuzzle.puzzles.cryptic.grid.light_query import LightQuery, query_for, solution_of
from unpuzzle.puzzles.cryptic.grid.plain_hints import (
    NOT_CRYPTIC,
    plain_explanation,
    plain_hints,
    spelt_out,
)
from unpuzzle.puzzles.cryptic.grid.puzzle_kind import is_cryptic
from unpuzzle.puzzles.cryptic.solver import Solution
from unpuzzle.puzzles.pasted_clue.reader import Printed

_NOT_ENGLISH = "only an answer in English letters can be explained"


class Help(NamedTuple):
    light: Light
    result: Solution | CrypticHint | None = None
    note: str = ""
    setters_hint: Marked = ()
    plain: str = ""  # a hint or an explanation, in a puzzle that is not cryptic
    answer: str = ""  # that `plain` explains

    @property
    def clue(self) -> Printed:
        return Printed(self.light.text)


def hint_for(
    crossword: Crossword, position: int, level: int, inked: Mapping[int, str], budget: Budget
) -> Help:
    """The setter's hints, if there are any, are counted before the solver's."""
    lead = crossword.group_of(position)[0]
    light, setters = crossword.lights[lead], crossword.hints_for(lead)
    require_between("hint", level, 1, len(setters) + len(HINTS))
    if level <= len(setters):
        return Help(light, setters_hint=setters[level - 1])
    level -= len(setters)
    query, known = query_for(crossword, lead), {}
    if not solution_of(crossword, lead):
        places = crossword.answer_cells(lead)
        known["pattern"] = "".join(letters_of(inked.get(at, ""))[:1] or "?" for at in places)
    elif not _is_english(query.answer):
        return Help(light, note=_NOT_ENGLISH)
    if is_cryptic(crossword):
        found = _solved(light, query, hint=level, budget=budget, **known)
    else:
        found = _plain_hint(light, query, level, budget=budget, **known)
    if not found.note and known.get("pattern", "").strip("?"):
        note = "this puzzle has no solution, so your inked letters were taken as right"
        return found._replace(note=note)
    return found


def explanation_for(
    crossword: Crossword, position: int, written: Mapping[int, str], budget: Budget
) -> Help:
    """Only an answer that is filled in is explained, so that nothing is given away."""
    lead = crossword.group_of(position)[0]
    light, places = crossword.lights[lead], crossword.answer_cells(lead)
    guesses, solution = [written.get(at, "") for at in places], solution_of(crossword, lead)
    if not all(guesses):
        return Help(light, note="fill in this answer, or reveal it, to have it explained")
    if solution and not all(map(Cell.accepts, [crossword.cells[at] for at in places], guesses)):
        return Help(light, note="that is not the answer, so there is nothing to explain yet")
    query = query_for(crossword, lead, "".join(guesses))
    if not _is_english(query.answer):
        return Help(light, note=_NOT_ENGLISH)
    if is_cryptic(crossword):
        return _solved(light, query, budget=budget)
    note = "" if solution else "this puzzle has no solution, so your answer has not been checked"
    return Help(light, note=note, plain=plain_explanation(query.clue), answer=spelt_out(query))


def _is_english(answer: str) -> bool:
    return bool(answer) and answer.isascii()


def _plain_hint(light: Light, query: LightQuery, level: int, **options: Any) -> Help:
    opening = [NOT_CRYPTIC]
    if query.answer:
        answer = spelt_out(query)
    else:
        found = _solved(light, query, limit=1, **options)
        if not isinstance(found.result, Solution):
            return found
        if found.result.confidence == "low":
            doubt = "I am not sure of the answer, so I have no hint. Crossing letters would help."
            return Help(light, plain=f"{NOT_CRYPTIC} {doubt}")
        answer = found.result.text
        opening.append("These hints are for the answer that I think likeliest.")
    return Help(light, plain=" ".join([*opening, *plain_hints(query.clue, answer)[:level]]))


def _solved(light: Light, query: LightQuery, **options: Any) -> Help:
    try:
        results = query.solve(**options)
    except InputError as error:
        return Help(light, note=str(error))
    if results:
        return Help(light, results[0])
    return Help(light, note="the time ran out" if results.stopped else "no answer that I know fits")
