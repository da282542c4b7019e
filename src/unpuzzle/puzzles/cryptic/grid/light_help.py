"""Hints and explanations for a crossword's lights, from its solution or the player's letters."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError, require_between
from unpuzzle.lexicon.folding import letters_of
from unpuzzle.puzzles.crossword.markup import Marked
from unpuzzle.puzzles.crossword.model import Cell, Crossword, Light
from unpuzzle.puzzles.cryptic.explain.hints import HINTS, CrypticHint
from unpuzzle.puzzles.cryptic.solver import Solution, solve_cryptic
from unpuzzle.puzzles.enumeration import split_clue


class Help(NamedTuple):
    light: Light
    result: Solution | CrypticHint | None = None
    note: str = ""
    setters_hint: Marked = ()


def hint_for(
    crossword: Crossword, position: int, level: int, inked: Mapping[int, str], budget: Budget
) -> Help:
    """The setter's hints, if there are any, are counted before the solver's."""
    lead = crossword.group_of(position)[0]
    setters = crossword.hints_for(lead)
    require_between("hint", level, 1, len(setters) + len(HINTS))
    if level <= len(setters):
        return Help(crossword.lights[lead], setters_hint=setters[level - 1])
    level -= len(setters)
    if solution := _solution(crossword, lead):
        return _from_answer(crossword.lights[lead], solution, level, budget)
    pattern = "".join(
        letters_of(inked.get(at, ""))[:1] or "?" for at in crossword.answer_cells(lead)
    )
    found = _solved(crossword.lights[lead], len(pattern), budget, hint=level, pattern=pattern)
    if found.result and pattern.strip("?"):
        note = "this puzzle has no solution, so your inked letters were taken as right"
        return found._replace(note=note)
    return found


def explanation_for(
    crossword: Crossword, position: int, written: Mapping[int, str], budget: Budget
) -> Help:
    """Only an answer that is filled in is explained, so that nothing is given away."""
    lead = crossword.group_of(position)[0]
    light, places = crossword.lights[lead], crossword.answer_cells(lead)
    guesses, solution = [written.get(at, "") for at in places], _solution(crossword, lead)
    if not all(guesses):
        return Help(light, note="fill in this answer, or reveal it, to have it explained")
    if solution and not all(map(Cell.accepts, [crossword.cells[at] for at in places], guesses)):
        return Help(light, note="that is not the answer, so there is nothing to explain yet")
    return _from_answer(light, solution or "".join(guesses), None, budget)


def _solution(crossword: Crossword, lead: int) -> str:
    letters = [crossword.cells[at].solution for at in crossword.answer_cells(lead)]
    return "".join(letters) if all(letters) and not crossword.why_no_solution else ""


def _from_answer(light: Light, text: str, level: int | None, budget: Budget) -> Help:
    if not ((answer := letters_of(text)) and answer.isascii()):
        return Help(light, note="only an answer in English letters can be explained")
    return _solved(light, len(answer), budget, hint=level, answer=answer)


def _solved(light: Light, size: int, budget: Budget, **known: Any) -> Help:
    try:
        shape = split_clue(light.text)[1]
        # A rebus, or a slip in the file, can leave the enumeration at odds with the grid.
        lengths = None if shape and shape.letters == size else size
        results = solve_cryptic(
            light.text, lengths=lengths, direction=light.direction, budget=budget, **known
        )
    except InputError as error:
        return Help(light, note=str(error))
    return Help(light, results[0]) if results else Help(light, note="the time ran out")
