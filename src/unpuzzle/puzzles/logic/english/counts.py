"""Tells a number that counts something, as in "2 years before", from one that names an item."""

import re
from collections.abc import Sequence, Set

from unpuzzle.puzzles.logic.english.comparatives import COMPARATIVES
from unpuzzle.puzzles.logic.english.lookup import Lookup
from unpuzzle.puzzles.logic.words.tokens import FUNCTION_WORDS, Token, keys_at, root
from unpuzzle.puzzles.logic.words.units import FRACTIONS, UNITS

PLACE_NOUNS = frozenset(
    """house houses home homes door doors place places position positions row rows seat seats spot
    spots space spaces number no # line lines step steps""".split()
)

# A number of places at one end, which `relations` reads.
_STRETCHES = ("first", "last", "top", "bottom", "middle")
_AFTER_AMOUNT = {*COMPARATIVES, *"between apart away separate separates different distinct".split()}
_WITHIN_AMOUNT = {*UNITS, *FRACTIONS, *PLACE_NOUNS, *"of a an to the on in or and other".split()}
_ALONG_FROM = re.compile(r"(\w+) (to|on) the (left|right) of (?!the (row|street))")
_STEPS_FROM = re.compile(r"(houses|doors|places|seats|rows|floors) (\w+ )?(from|of)\b")
_OR_ANOTHER = re.compile(r"or [\d.]+ (?!or\b)")
_OR_BEYOND = re.compile(r"(\w+ )?or \w+($| [,.]| and| but)")
_MARGIN = re.compile(r"\bby( \w+ than| at \w+)?$")


def is_count(
    tokens: Sequence[Token], at: int, taken: Set[int], lookup: Lookup, units: Set[str]
) -> bool:
    """Tokens that are `taken` are in names. `units` are the roots of the scales' own words."""
    token, after = tokens[at], keys_at(tokens, at + 1, 8)
    if _is_stretch(tokens, at) or _is_stretch(tokens, at - 1):
        return True
    if token.form == "ordinal":
        found = _ALONG_FROM.match(after)
        return bool(found and found[1] in PLACE_NOUNS)
    if token.kind != "number":
        return False
    if _OR_ANOTHER.match(after):
        return is_count(tokens, at + 2, taken, lookup, units)
    if _OR_BEYOND.match(after):
        return False
    keys = [each.key for each in tokens]
    if keys[:at] == ["the"] and token.form == "spelled" and token.value == lookup.puzzle.size:
        # "The five dogs are" starts a list of them.
        is_list = not {"and", ","}.isdisjoint(keys)
        return is_list and not {"are", "were", "be", ","}.isdisjoint(keys[at : at + 5])
    is_compared = not {*COMPARATIVES, "differ", "separated"}.isdisjoint(keys[:at])
    if _STEPS_FROM.match(after) or (is_compared and _MARGIN.search(keys_at(tokens, at - 3, 3))):
        return True
    strange = 0
    for later in range(at + 1, min(len(keys), at + 8)):
        if later in taken or tokens[later].kind != "word" or strange > 1:
            return False
        if keys[later] in _AFTER_AMOUNT:
            is_subject = at and not any(n in taken or tokens[n].kind != "word" for n in range(at))
            return not (is_subject and keys[later] in COMPARATIVES and lookup.counted(token))
        if keys[later] not in _WITHIN_AMOUNT and root(keys[later]) not in units:
            strange += 2 if keys[later] in FUNCTION_WORDS and "between" not in keys else 1
    return False


def _is_stretch(tokens: Sequence[Token], at: int) -> bool:
    """Whether "the top three" has its second word here."""
    if not 0 < at < len(tokens) - 1 or tokens[at - 1].key != "the":
        return False
    count = tokens[at + 1]
    is_count = count.kind == "number" and count.form in ("", "spelled") and count.value > 1
    return is_count and tokens[at].text.lower() in _STRETCHES
