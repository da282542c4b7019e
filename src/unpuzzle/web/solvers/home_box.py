"""The home page's one box, which sends a clue, bare letters or a pattern to the right tool."""

import re
from urllib.parse import urlencode

from fastapi import APIRouter, Request
from starlette.responses import Response

from unpuzzle.core.errors import InputError
from unpuzzle.lexicon.dictionary import chosen_dictionary
from unpuzzle.lexicon.folding import letters_of
from unpuzzle.puzzles.enumeration import Enumeration, split_clue
from unpuzzle.puzzles.given import dashes_as_unknown, has_stray_dashes, require_short
from unpuzzle.puzzles.pasted_clue.labels import only_refers
from unpuzzle.puzzles.pasted_clue.reader import read_pasted
from unpuzzle.puzzles.pattern.match import match
from unpuzzle.web.links import redirect

router = APIRouter(include_in_schema=False)

# A question mark or a stop that only ends a word is punctuation, unless that word is all there is.
_PATTERN = re.compile(r"[_*@#]|^[?./`]|\?[\w?]|\s\?|^\S*[?.\[\d]\S*$")
_SPACED = re.compile(r"(?:(?:[^\W\d]|[?.*\u2013-]),?\s+(?:/\s+)?){2,}(?:[^\W\d]|[?.*\u2013-])")
_PLAIN_WORD = re.compile(r"[\"'(\u2018\u201c]?[^\W\d_]{2,}(?:['\u2019-][^\W\d_]+)*[^\w\s*]?")
_MOST_WORDS_OF_FODDER = 3
_SECONDS_TO_MATCH = 0.5


@router.get("/go")
def go(request: Request, text: str = "", hint: str = "") -> Response:
    require_short("text", text)
    path, field, value = _destination(text.strip())
    query = {field: value} | ({"hint": hint} if hint and field == "clue" else {})
    return redirect(request, f"{path}?{urlencode(query)}" if value else path)


def _destination(text: str) -> tuple[str, str, str]:
    words, shape = split_clue(text)
    if _SPACED.fullmatch(words):
        words = _closed_up(words)
        if "?" not in words and "_" not in words:
            return "/anagrams", "clue", text
        return "/match", "pattern", _with_breaks(words, shape)
    if has_stray_dashes(words) and " " not in words:
        words = dashes_as_unknown(words)
    if _is_pattern(words, shape):
        return "/match", "pattern", _with_breaks(words, shape)
    is_dressed = read_pasted(text).words != " ".join(words.split()) or only_refers(words)
    return "/anagrams" if not is_dressed and _is_fodder(words, shape) else "/cryptic", "clue", text


def _closed_up(spaced: str) -> str:
    """A slash, or a wider gap than the rest, is a word break."""
    gap = min(map(len, re.findall(r"\s+", spaced)))
    words = re.split(rf"\s+/\s+|\s{{{gap + 1},}}", spaced)
    return " ".join(re.sub(r"[.*\u2013-]", "?", re.sub(r"[\s,]", "", word)) for word in words)


def _is_pattern(words: str, shape: Enumeration | None) -> bool:
    if not _PATTERN.search(words):
        return False
    if shape:
        squares = len(letters_of(words)) + sum(map(words.count, "?_."))
        return len(letters_of(words)) < squares == shape.letters
    plain = list(filter(_PLAIN_WORD.fullmatch, read_pasted(words).words.split()))
    is_like_a_clue = (
        len(plain) > 2 or any(word.istitle() for word in plain) or "___" in words.split()
    )
    if not (plain and is_like_a_clue and " " in words):
        return True
    # "the fat of the l??d" is a pattern, but "Sailor to obtain goal t?r???" fits nothing as one.
    try:
        return bool(match(words, limit=1, time_limit=_SECONDS_TO_MATCH))
    except InputError:
        return False


def _with_breaks(pattern: str, shape: Enumeration | None) -> str:
    if not shape or len(pattern) != shape.letters or not shape.lengths:
        return pattern
    squares = iter(pattern)
    return " ".join("".join(next(squares) for _ in range(size)) for size in shape.lengths)


def _is_fodder(text: str, shape: Enumeration | None) -> bool:
    letters, words = letters_of(text), text.split()
    if shape:
        # A quick clue may be as long as its answer, by chance.
        return len(letters) == shape.letters and (shape.words > 1 or _has_anagram(letters))
    if text.endswith(("?", "!")):
        return False
    if len(words) < 2 or _has_anagram(letters):
        return True
    dictionary = chosen_dictionary(None)
    if 2 * sum(word in dictionary or word.isdigit() for word in words) <= len(words):
        return True
    # Names are rearranged for fun, but a clue is written as a sentence is.
    is_name = text.istitle() or text.isupper()
    return len(words) <= (_MOST_WORDS_OF_FODDER if is_name else 2 * text.islower())


def _has_anagram(letters: str) -> bool:
    dictionary = chosen_dictionary(None)
    found = (dictionary.entry(number).text for number in dictionary.with_letters(letters))
    return any(letters_of(text) != letters for text in found)
