"""The card that a word in a list of results opens."""

from typing import Any

from fastapi import APIRouter, Request
from starlette.responses import Response

from unpuzzle.lexicon.dictionary import chosen_dictionary
from unpuzzle.lexicon.entry import OFFENSIVE
from unpuzzle.lexicon.folding import PLAIN
from unpuzzle.puzzles.familiarity import familiarity
from unpuzzle.puzzles.given import read_letters
from unpuzzle.puzzles.related import GROUPS, related
from unpuzzle.web.pages import render

_MOST_RELATED = 16
_MOST_ANAGRAMS = 8

router = APIRouter(include_in_schema=False)


def extras(_: dict[str, Any]) -> dict[str, Any]:
    return {"groups": GROUPS}


@router.get("/related/card")
def card(request: Request, word: str) -> Response:
    letters, dictionary = read_letters("word", word, PLAIN), chosen_dictionary(None)
    numbers = dictionary.with_letters(letters) + dictionary.with_letters(letters, phrases=True)
    entries = sorted(map(dictionary.entry, numbers), key=familiarity, reverse=True)
    # Tiles and cryptograms have capitals that are no part of the spelling.
    spellings = [each.text for each in entries if each.text.lower() == word.lower()]
    word = word if word in spellings else next(iter(spellings), word.lower())
    anagrams = [
        text
        for text, _, flags in entries
        if PLAIN.letters_of(text) != letters and not flags & OFFENSIVE
    ]
    shown = {"results": related(word, limit=_MOST_RELATED), "anagrams": anagrams[:_MOST_ANAGRAMS]}
    return render(request, "solvers/card.html", 200, word=word, groups=GROUPS, **shown)
