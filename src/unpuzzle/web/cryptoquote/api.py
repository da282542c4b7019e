"""JSON routes for a Cryptoquote's hints. Its page never holds the answer."""

from collections.abc import Collection
from typing import Annotated, Literal, NamedTuple

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field, StringConstraints

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError
from unpuzzle.puzzles.cryptogram.solver import decrypt
from unpuzzle.puzzles.games.cryptoquote import read_cryptoquote

_Letter = Annotated[str, StringConstraints(pattern="^[A-Z]$")]
_Confidence = Literal["certain", "high", "medium", "low"]

router = APIRouter(prefix="/api/cryptoquote")


class LinkedPuzzle(BaseModel):
    puzzle: str = Field(description="The coded text")
    clue: str = Field("", description="CODED=PLAIN")
    seal: str = Field("", description="From the link; without it, the solver finds the answer")


class Guesses(LinkedPuzzle):
    guesses: dict[_Letter, _Letter] = Field(description="Each coded letter's plain one")


class WantedLetters(LinkedPuzzle):
    letters: list[_Letter] = Field(max_length=26)


class Checked(BaseModel):
    wrong: list[str]
    confidence: _Confidence


class Revealed(BaseModel):
    key: dict[str, str]
    confidence: _Confidence


class _Answer(NamedTuple):
    key: dict[str, str]
    confidence: _Confidence
    unsettled: list[str]

    def confidence_in(self, letters: Collection[str]) -> _Confidence:
        """A good reading may still have a letter that the text does not settle."""
        return "low" if letters and set(letters) <= set(self.unsettled) else self.confidence


async def _answer(request: Request, linked: LinkedPuzzle) -> _Answer:
    puzzle = read_cryptoquote(linked.puzzle, linked.clue, linked.seal)
    if puzzle.key is not None:
        return _Answer(puzzle.key, "certain", [])

    def solve(budget: Budget) -> _Answer:
        readings = decrypt(puzzle.coded, known=puzzle.clue, limit=1, budget=budget)
        if not readings:
            raise InputError("the solver found no reading of this text, so it has no hint to give")
        best = readings[0]
        was_cut_short = readings.stopped == "time"
        return _Answer(best.key, "low" if was_cut_short else best.confidence, best.unsettled)

    answer: _Answer = await request.app.state.searches.run(request, solve)
    return answer


@router.post("/check")
async def check_guesses(request: Request, asked: Guesses) -> Checked:
    """The coded letters whose guesses differ from the answer."""
    answer = await _answer(request, asked)
    wrong = [
        coded for coded, guess in asked.guesses.items() if answer.key.get(coded, guess) != guess
    ]
    return Checked(wrong=sorted(wrong), confidence=answer.confidence_in(wrong))


@router.post("/reveal")
async def reveal_key(request: Request, asked: WantedLetters) -> Revealed:
    """What these coded letters stand for, and no others."""
    answer = await _answer(request, asked)
    key = {coded: answer.key[coded] for coded in asked.letters if coded in answer.key}
    return Revealed(key=key, confidence=answer.confidence_in(key))
