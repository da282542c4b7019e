"""Names a category that a puzzle gives no heading."""

import re
from collections import Counter
from collections.abc import Sequence

from unpuzzle.language.thesaurus import main_kinds
from unpuzzle.lexicon.folding import words_of
from unpuzzle.puzzles.logic.english.vocabulary import classes, sex_of
from unpuzzle.puzzles.logic.model.scales import scale_of
from unpuzzle.puzzles.logic.model.sheet import Category
from unpuzzle.puzzles.logic.printed.story_lists import Listed
from unpuzzle.puzzles.logic.words.numbers import CARDINALS
from unpuzzle.puzzles.logic.words.tokens import FUNCTION_WORDS
from unpuzzle.puzzles.logic.words.units import UNITS

_NOUN = rf"(?!(?:{'|'.join(FUNCTION_WORDS)})\b)\b((?-i:[a-z])[a-z-]+)"
_LEADS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:different|same) (?:(?:kind|type|sort|source) of )?"
        rf"(?:{_NOUN} )?{_NOUN}(?: \w+){{0,4}}\W*$",
        rf"{_NOUN}(?: they \w+|, in [\w ]+,| in [\w ]+ order)? (?:are|were)"
        rf"(?: (?:at|a|an|the|named|called))?\W*$",
        rf"\b(?:{'|'.join(CARDINALS)}|\d) (?:[\w-]+ ){{0,2}}?"
        rf"([a-z-]+s|men|women|children|people)\b(?: \w+){{0,4}}\W*$",
        rf"(?:'s|an?) {_NOUN}(?:,? too)?\W*$",
    )
]
_KINDS = {
    "color": "Colour",
    "beverage": "Drink",
    "musical instrument": "Instrument",
    "city": "Town",
}
_KINDS |= {
    kind: kind.capitalize() for kind in "animal fruit food plant vehicle sport room country".split()
}
_KINDS |= {"clothing": "Clothes", "person": "Role"}
_BY_DIMENSION = {"money": "Price", "length": "Length", "weight": "Weight"}
_BY_KIND = {"time": "Time", "date": "Date", "year": "Year", "money": "Price", "ordinal": "Place"}


def heading_for(listed: Listed) -> str:
    scale = scale_of(Category("Time" * listed.before.endswith(" at"), listed.items))
    if scale and scale.kind == "cycle":
        return "Day" if scale.unit == UNITS["day"] else "Month" if scale.unit else "Season"
    if (scale and re.search(r"\baged?s?\b", listed.before[-30:])) or listed.after.startswith("old"):
        return "Age"
    if (
        scale
        and scale.kind == "ordinal"
        and re.search(
            r"\bfloors?\b", " ".join([*listed.items, listed.before[-30:], listed.after[:8]])
        )
    ):
        return "Floor"
    if re.search(r"\b(last name|surname)s? (is|was)\W*$", listed.before):
        return "Surname"
    found = next(filter(None, (lead.search(listed.before[-90:]) for lead in _LEADS)), None)
    if scale and not (found and found.re in _LEADS[:2]):
        dimension = scale.unit.dimension.split()[-1] if scale.unit else ""
        return (
            _BY_KIND.get(scale.kind)
            or _BY_DIMENSION.get(dimension)
            or min(scale.label, default="number").capitalize()
        )
    if found:
        noun = " ".join(filter(None, found.groups())).lower()
        is_person = any(form in classes()["person"] for form in (noun, noun[:-1]))
        return "Name" if is_person and listed.items[0][0].isupper() else noun.capitalize()
    return kind_of_all(listed.items)


def kind_of_all(items: Sequence[str]) -> str:
    """What most of them are, if that is one of the usual kinds of thing."""
    kinds = Counter(
        kind for item in items for word in words_of(item)[-1:] for kind in main_kinds(word)
    )
    if sum(map(bool, map(sex_of, items))) <= len(items) / 2:
        for kind, heading in _KINDS.items():
            if kinds[kind] > len(items) / 2 and (kind != "person" or items[0].islower()):
                return heading
    return "Name" if items[0][0].isupper() else "Thing"


def distinct(categories: Sequence[Category]) -> tuple[Category, ...]:
    seen: Counter[str] = Counter()
    named = []
    for name, items in categories:
        seen[name.lower()] += 1
        named.append(Category(f"{name} {seen[name.lower()]}".removesuffix(" 1"), items))
    return tuple(named)
