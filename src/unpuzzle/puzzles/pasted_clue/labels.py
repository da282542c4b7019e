"""The label before a pasted clue, such as `12`, `12a` or `1,5 down:`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_NUMBER = r"(?:1\d\d|0?[1-9]|[1-9]\d)(?!\d)"
_WAY = r"(?i:across|acr|ac|down|dwn|dn|a|d)"
_LIGHT = rf"{_NUMBER}(?:[ -]?{_WAY}(?![a-z])|\s\({_WAY}\))?"
_AND = r"\.?\s?(?:[,/&+]|and)\s?"
LIGHTS = rf"{_LIGHT}(?:{_AND}{_LIGHT}){{0,11}}"
_NUMBERS = rf"{_NUMBER}(?:{_AND}{_NUMBER}){{0,11}}"
_STOP = (
    r"\.?(?:[)\]]|:(?!\d))[.:]?|\.(?![.\d])"
    r"|\s+[-\u2013\u2014:](?=\s)|[-\u2013\u2014,](?=\s|[A-Z][a-z])"
)
_END = rf"(?P<stop>{_STOP})?(?P<gap>\s*(?:[-\u2013\u2014]\s+)?)"
_BEFORE = r"(?:[(\[#]|(?i:clue|no\.?|q)\s?#?(?=\d))?"
_PROMPT = r"(?i:question|hint|q)"
_DIMENSIONS = r"[2-4]-?[Dd]"
# A text may fit several: "12 Down payment" has the label "12 Down", or just "12".
_FORMS = [
    re.compile(rf"(?P<label>{_BEFORE}{form}){_END}")
    for form in (
        LIGHTS,
        _NUMBERS,
        rf"{_NUMBER}[.)]\s(?i:across|down)(?=:|\s-)",
        rf"(?:(?i:across|down|ac|dn)[:.]?\s*|[AD]){_NUMBERS}",
        rf"{_PROMPT}(?=[.:]\s|\s-\s)",
    )
]
_SEE = re.compile(rf"\W*see\s*(?:clue\s)?(?:{LIGHTS}|preamble|(?:special )?instructions)\W*", re.I)

# The odds that it is a label, from the look of it. They are chosen, not fitted.
SURE, _LIKELY, _POSSIBLE, _UNLIKELY, _REMOTE = float("inf"), 6, 1.5, 0.7, 0.25


class Label(NamedTuple):
    text: str
    end: int  # where the clue starts
    direction: str | None
    odds: float  # against its being the start of the clue


def labels_in(text: str) -> list[Label]:
    """Each way to take the text's start as a label, the likeliest first."""
    labels = {each.end: each for each in _labels(text)}.values()
    return sorted(labels, key=lambda each: (-each.odds, -each.end))


def _labels(text: str) -> Iterator[Label]:
    for form in _FORMS:
        if (found := form.match(text)) and (odds := _odds(found, text[found.end() :])):
            label = found["label"].lstrip("([")
            yield Label(label, found.end(), direction_in(label), odds)


def _odds(found: re.Match[str], rest: str) -> float:
    label, stop, gap = found["label"], (found["stop"] or "").strip(), found["gap"]
    is_glued = not (stop or gap)
    if not any(map(str.isalnum, rest)) or (is_glued and not re.match("[A-Z][a-z ]", rest)):
        return 0
    # Clues start with "A", but not with "D", so that letter belongs to the number.
    if is_glued and rest.startswith("D "):
        return 0
    if label[0] in "([" and stop[-1:] not in (")", "]"):
        return 0
    if re.match(r"(?i:across|down|ac|dn)[:.]|(?:ac|dn|a|d) [A-Z]", rest) and label.isdigit():
        return 0
    # A clue starts with a capital, so a small letter suggests that this one has begun already.
    starts_well = not rest[0].islower()
    is_apart = "\t" in gap
    if stop == ",":
        return _POSSIBLE if rest[0].isupper() else 0
    if re.fullmatch(_PROMPT, label):
        return _LIKELY if starts_well else 0
    if re.fullmatch(_DIMENSIONS, label) and not (stop or is_apart):
        return _odds_of_dimensions(label, starts_well)
    if label[0].isalpha():
        return _odds_with_words_first(label, bool(stop) or is_apart, starts_well)
    has_way = direction_in(label) is not None
    if is_apart or stop[:1] in (".", ")", "]") or (stop and has_way and starts_well):
        return SURE
    if re.search(r"\d A$", label):
        return _LIKELY - 1 if rest[0].isupper() else 0
    if re.search(r"(?i)\d(?:a|d|\s?(?:ac|dn)|\s\(\w+\))$", label):
        return SURE if starts_well and not is_glued else _LIKELY
    if not starts_well:
        return _LIKELY if stop == ":" and has_way else _UNLIKELY
    if stop == ":":
        return SURE
    return _UNLIKELY if rest[0].isdigit() and not has_way else _LIKELY + has_way


def _odds_of_dimensions(label: str, starts_well: bool) -> float:
    """A clue may start with "3D", as "3D shape" does."""
    if not starts_well:
        return _REMOTE if label[-1] == "D" else _UNLIKELY
    return SURE if label[1:] == "d" else _LIKELY


def _odds_with_words_first(label: str, is_stopped: bool, starts_well: bool) -> float:
    """A clue may start so too, as "Down 3 pints" does."""
    if not starts_well:
        return _POSSIBLE if is_stopped else 0
    if ":" in label or "\t" in label or (is_stopped and len(label) > 3):
        return SURE
    return _LIKELY if is_stopped or direction_in(label) else _POSSIBLE


def direction_in(label: str) -> str | None:
    """It is None for an answer that runs both ways."""
    ways = {way[0].lower() for way in re.findall(rf"(?<![a-zA-Z]){_WAY}(?![a-zA-Z])", label)}
    return {"a": "across", "d": "down"}[ways.pop()] if len(ways) == 1 else None


def only_refers(words: str) -> bool:
    """Whether it is "See 5" or the like."""
    return bool(_SEE.fullmatch(words))
