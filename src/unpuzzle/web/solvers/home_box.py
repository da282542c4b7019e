"""The home page's one box, which sends a clue, bare letters or a pattern to the right tool."""

import re
from urllib.parse import urlencode

from fastapi import APIRouter, Request
from starlette.responses import Response

from unpuzzle.lexicon.dictionary import chosen_dictionary
from unpuzzle.lexicon.folding import letters_of
from unpuzzle.puzzles.enumeration import Enumeration, split_clue
from unpuzzle.puzzles.given import dashes_as_unknown, has_stray_dashes, require_short
from unpuzzle.web.links import redirect

router = APIRouter(include_in_schema=False)

# A question mark or a stop that only ends a word is punctuation, unless that word is all there is.
_PATTERN = re.compile(r"[_*@#]|^[?./`]|\?[\w?]|\s\?|^\S*[?.\[\d]\S*$")
_MOST_WORDS_OF_FODDER = 4


@router.get("/go")
def go(request: Request, text: str = "", hint: str = "") -> Response:
    require_short("text", text)
    path, field, value = _destination(text.strip())
    query = {field: value} | ({"hint": hint} if hint and field == "clue" else {})
    return redirect(request, f"{path}?{urlencode(query)}" if value else path)


def _destination(text: str) -> tuple[str, str, str]:
    words, shape = split_clue(text)
    if has_stray_dashes(words) and " " not in words:
        words = dashes_as_unknown(words)
    squares = len(letters_of(words)) + sum(map(words.count, "?_."))
    if _PATTERN.search(words) and (not shape or len(letters_of(words)) < squares == shape.letters):
        return "/match", "pattern", _with_breaks(words, shape)
    return "/anagrams" if _is_fodder(words, shape) else "/cryptic", "clue", text


def _with_breaks(pattern: str, shape: Enumeration | None) -> str:
    if not shape or len(pattern) != shape.letters or not shape.lengths:
        return pattern
    squares = iter(pattern)
    return " ".join("".join(next(squares) for _ in range(size)) for size in shape.lengths)


def _is_fodder(words: str, shape: Enumeration | None) -> bool:
    letters = letters_of(words)
    if not shape:
        return len(words.split()) <= _MOST_WORDS_OF_FODDER and not words.endswith(("?", "!"))
    if len(letters) != shape.letters:
        return False
    # A quick clue may be as long as its answer, by chance.
    dictionary = chosen_dictionary(None)
    found = (dictionary.entry(number).text for number in dictionary.with_letters(letters))
    return shape.words > 1 or any(letters_of(text) != letters for text in found)
