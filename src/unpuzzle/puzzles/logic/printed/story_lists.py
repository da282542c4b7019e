"""Finds lists in a story: "four friends (Amy, Ben, Cy and Di)", or "one is a baker, ..."."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from unpuzzle.puzzles.logic.english.vocabulary import WARNINGS, classes, pairs, verb_of
from unpuzzle.puzzles.logic.words.numbers import ORDINALS, SPELLED
from unpuzzle.puzzles.logic.words.tokens import FUNCTION_WORDS, tokens_of
from unpuzzle.puzzles.logic.words.units import MONTHS, UNITS, WEEKDAYS

_BREAK = re.compile(r"[();—]|:(?!\d)| [–-] |(?<=[a-z])–(?=[A-Za-z])")
_COMMA = re.compile(r",(?!\d{3}\b) *")
_JOINT = re.compile(r"(?:^| )(?:and|or|&) ")
_ARTICLES = ("a", "an", "the")
_ONE = r"(?:one|another|a second|the (?:other|second|third|fourth|fifth|last)(?: one)?)"
_DESCRIBED = re.compile(rf"(?:,? and|,|;) {_ONE}(?: of them)? ", re.IGNORECASE)
_RANGE = re.compile(r"\b([A-Z][a-z]+)(?: through| to| till| until|–|-) ?([A-Z][a-z]+)\b")
_RANK_IN_A_NAME = re.compile(r"\b(first|second|third) (?=(base|violin|mate|officer|class))")
_COUNTED = {"points", "votes", "goals", "degrees", "percent", "%", "stars", "floor", "place"}
_LONGEST_ITEM = 4


class Listed(NamedTuple):
    items: tuple[str, ...]
    before: str  # the words that lead up to it
    after: str = ""


def lists_in(sentence: str) -> Iterator[Listed]:
    """Two things joined by "and" count too, since they may be half of a category."""
    sentence = re.sub(r"(?<![.][a-z])[.!?]+$|[\"“”]", "", sentence.strip())
    sentence = _RANK_IN_A_NAME.sub(r"\1_", sentence)
    if described := _descriptions(sentence):
        yield described
    for found in _RANGE.finditer(sentence):
        if run := _run(found[1].lower(), found[2].lower()):
            yield Listed(run, "")
    if (places := re.search(r"\bfirst (?:through|to) (\w+)", sentence)) and places[1] in ORDINALS:
        yield Listed(ORDINALS[: ORDINALS.index(places[1]) + 1], sentence[: places.start()])
    lead = ""
    for segment in _BREAK.split(sentence):
        for listed in _lists_of(segment.strip(), is_set_off=bool(lead)):
            listed = listed._replace(items=tuple(item.replace("_", " ") for item in listed.items))
            yield listed._replace(before=f"{lead} {listed.before}".strip())
            lead = ""
        lead = segment


def _run(first: str, last: str) -> tuple[str, ...]:
    for names in (WEEKDAYS, MONTHS):
        if first in names and last in names:
            twice = (names * 2)[names.index(first) :]
            return tuple(name.capitalize() for name in twice[: twice.index(last) + 1])
    return ()


def _shape(word: str) -> str:
    if (
        re.match(r"[$£€¥#–−-]?\.?\d", word)
        or word in ORDINALS
        or word in SPELLED
        or word == "ground"
    ):
        return "number"
    return "name" if word[0].isupper() and not (word.isupper() and len(word) == 3) else "word"


def _ends_an_item(word: str) -> bool:
    is_verb = word in pairs("irregular") or (word.endswith("ed") and bool(verb_of(word)))
    closed = (FUNCTION_WORDS, *(classes()[name] for name in ("P", "ADV", "MARKER", "JOIN")))
    is_closed = any(word in each for each in closed) and word not in ("may", "will")
    return is_verb or is_closed or word in ("named", "different")


def _bare(words: list[str]) -> list[str]:
    return words[1:] if words[1:] and words[0] in (*_ARTICLES, "on") else words


def _is_item(words: list[str], shape: str) -> bool:
    inner = [word for word in words if word not in ("of", "the") or word == words[0]]
    inner = inner[1:] if inner[1:] and inner[0].endswith("ed") else inner
    is_plain = shape != "word" or not any(map(_ends_an_item, inner))
    is_all_name = shape != "name" or all(_shape(w) != "word" or w in ("of", "the") for w in words)
    return len(words) <= _LONGEST_ITEM and _shape(words[0]) == shape and is_plain and is_all_name


def _tail(words: list[str], shape: str, most: int) -> list[str]:
    """The first item, which ends whatever leads up to the list."""
    if shape == "number":
        starts = (at for at in range(len(words))[-most:] if _shape(words[at]) == shape)
        return words[next(starts, len(words)) :]
    start = len(words)
    while start and _shape(word := words[start - 1]) == shape and not _ends_an_item(word.lower()):
        start -= 1
    start += (
        shape == "word"
        and len(words) - start > 1
        and bool(verb_of(words[start]))
        and words[start - 1] not in _ARTICLES
    )
    return words[
        max(start, len(words) - most - (shape == "name" or words[start - 1] in _ARTICLES)) :
    ]


def _head(words: list[str], shape: str, most: int) -> list[str]:
    """The last item, after which the sentence goes on."""
    if shape == "number":
        units = (w for w in words[1:2] if w in UNITS or w in _COUNTED or re.match(r"[ap]\.?m", w))
        return (
            [*words[: max(most, 1)], *(units if most < 2 else ())]
            if _shape(words[0]) == shape
            else []
        )
    end = 0
    while (
        end < len(words) and _shape(words[end]) == shape and not _ends_an_item(words[end].lower())
    ):
        if end and shape == "word" and verb_of(words[end]) and words[end + 1 :] and end >= most:
            break
        end += 1
    return words[: min(end, _LONGEST_ITEM)]


def _lists_of(segment: str, is_set_off: bool) -> Iterator[Listed]:
    parts = [part for part in _COMMA.split(segment) if part]
    start = 0
    for at, part in enumerate(parts):
        pieces = _JOINT.split(part)
        if len(pieces) == 1:
            continue
        earlier = [*parts[start:at], *pieces[:1]] if pieces[0] else parts[start:at]
        if earlier and (
            listed := _ending_with([each.split() for each in earlier], pieces[1].split())
        ):
            yield listed
            # Another list may start in the same part.
            parts[at], start = " and ".join(pieces[1:]), at
    shapes = {_shape(_bare(part.split())[0]) for part in parts}
    if is_set_off and parts[2:] and not _JOINT.search(segment) and len(shapes) == 1:
        shape, items = shapes.pop(), [_bare(part.split()) for part in parts]
        if all(_is_item(item, shape) for item in items):
            yield Listed(_alike([" ".join(item) for item in items], shape), "")


def _ending_with(earlier: list[list[str]], last: list[str]) -> Listed | None:
    if not last:
        return None
    shape, items = _shape(_bare(last)[0]), list[list[str]]()
    while earlier and _is_item(_bare(earlier[-1]), shape) and (earlier[1:] or shape == "name"):
        if earlier[-1][0].lower() in FUNCTION_WORDS - {*_ARTICLES, "may", "will"}:
            break
        items.insert(0, _bare(earlier.pop()))
    most = max(map(len, items), default=1)
    lead = [word for part in earlier for word in part]
    if first := _tail(earlier[-1], shape, most) if earlier else []:
        items.insert(0, first)
    elif shape == "word" and items and items[0][1:] and verb_of(items[0][0]) == items[0][0]:
        del items[0][0]
    if not (items and (end := _head(_bare(last), shape, most))):
        return None
    names = _alike([" ".join(item) for item in (*items, end)], shape)
    return Listed(
        names, " ".join(lead[: len(lead) - len(first)]), " ".join(_bare(last)[len(end) :])
    )


def _alike(items: list[str], shape: str) -> tuple[str, ...]:
    """The last number's unit is every number's. A noun that all end with is left off."""
    *others, last = items
    if shape == "number" and " " in last and all(" " not in item for item in others):
        unit = last.partition(" ")[2]
        return (*(f"{item} {unit}" for item in others), last)
    if shape == "word" and len({item.rpartition(" ")[2] for item in items}) == 1:
        return tuple(item.rpartition(" ")[0] or item for item in items)
    return tuple(items)


def _descriptions(sentence: str) -> Listed | None:
    """As in "one is a baker, one drives a bus, and one teaches"."""
    first, *others = _DESCRIBED.split(sentence)
    if not others:
        return None
    lead, *starts = re.split(r"\b[Oo]ne (?:of them )?(?!of )", first)
    phrases = [*starts[-1:], *others] if starts else [*_COMMA.split(first), *others]
    phrases[-1] = re.split(r"[,;:(—]| [–-] ", phrases[-1])[0]
    if not all(0 < len(phrase.split()) < 9 for phrase in phrases) or len(phrases) < 3:
        return None
    return Listed(gists_of(phrases), lead if starts else "")


def gists_of(descriptions: Sequence[str]) -> tuple[str, ...]:
    """What tells each from the others. If nothing short does, they are kept whole."""
    split = [each.split() for each in descriptions]
    gists = tuple(_unless_changed(" ".join(own), " ".join(_gist(own, split))) for own in split)
    return gists if len(set(gists)) == len(gists) else tuple(descriptions)


def _unless_changed(whole: str, gist: str) -> str:
    """The one who never eats fish is not the one with fish."""
    said, kept = (f" {' '.join(t.key for t in tokens_of(text))} " for text in (whole, gist))
    weighty = (classes()[name] for name in ("NOT", "RATHER", "lacking", *WARNINGS))
    phrases = {"no", "without", "next", "than", "stopped"}.union(*weighty)
    forms = (f" {each}{ending} " for each in phrases for ending in ("", "s"))
    is_changed = any(form in said and form not in kept for form in forms)
    return whole.removeprefix("is ") if is_changed else gist


def _gist(words: list[str], others: Sequence[list[str]]) -> list[str]:
    if any(len(each) == 1 and each[0].endswith("s") for each in others) and words[1:2] in (
        ["to"],
        ["by"],
    ):
        return words[:1]
    marks = [
        at
        for at, word in enumerate(words[:-1])
        if word in _ARTICLES or word in classes()["P"] - {"of"}
    ]
    if marks:
        return words[marks[-1] + 1 :]
    if words[1:] and (words[0] in classes()["ADV"] | classes()["WILL"]):
        return _gist(words[1:], others)
    is_continuous = words[0] in classes()["BE"] and words[2:] and words[1].endswith("ing")
    is_verb = verb_of(words[0]) or words[0].endswith(("s", "ed"))
    return words[2:] if is_continuous else words[1:] if words[1:] and is_verb else words
