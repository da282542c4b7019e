"""Which scale a comparison is about, going by its noun, its verb and the story; and which way."""

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from fractions import Fraction

from unpuzzle.puzzles.logic.english.comparatives import (
    CUES,
    Comparative,
    Measure,
    is_hinted_at,
    scale_words,
    sense_of,
    stems,
    themes_of,
)
from unpuzzle.puzzles.logic.english.merit import better_way
from unpuzzle.puzzles.logic.english.subject import Subject
from unpuzzle.puzzles.logic.english.vocabulary import classes, names_a_person, verb_of
from unpuzzle.puzzles.logic.model.puzzle import Puzzle
from unpuzzle.puzzles.logic.model.scales import amounts_on, scale_of, values_of
from unpuzzle.puzzles.logic.words.tokens import Token, content_roots, keys_at, root
from unpuzzle.puzzles.logic.words.units import FRACTIONS, UNITS

_LASTING = {*map(root, "lived been stayed waited worked known lasted slept took".split())}
_PLACED = content_roots("finished placed ranked came")
_FLATS = {"flat", "floor", "apartment", "shelf", "place", "position", "row"}
_SPELLED = content_roots("name surname title")
_TOO_CLOSE = 1  # a lead this small does not settle which scale is meant


def measures(
    subject: Subject,
    word: Comparative,
    number: Fraction | None,
    counted: Sequence[str],
    around: Sequence[str],
    fixed: Set[int] = frozenset(),
    nouns: Sequence[str] = (),
) -> list[Measure]:
    """The ways that may be meant. `counted` has the words after the number, and `around` others.

    The `fixed` scales come first. `nouns` say what is compared.
    """
    puzzle, word = subject.puzzle, _in_context(subject.puzzle, word, stems(around))
    verbs = [w for w in around if (verb_of(w) or w.endswith("ed")) and w not in counted]
    if word.text == "shorter" and not verbs and nouns and all(map(names_a_person, nouns)):
        word = word._replace(text="taller")
    scored = list(_scored(puzzle, word, number, counted, stems(around)))
    own = [(score, way._replace(is_apt=True)) for score, way in scored if way.scale in fixed]
    # In "a day after Richter 6.1", the number only names a row.
    is_a_label = any(root("number") in subject.words[scale] for scale in fixed)
    clear = 2 if word.theme in ("time", "lead") or is_a_label else 4
    if own and (any(score > 0 for score, _ in own) or all(score < clear for score, _ in scored)):
        scored = own
    best = max((score for score, _ in scored), default=0)
    # An amount that fits only breaks a tie: a misprinted age is not a number of days.
    ways = [way for s, way in scored if s >= best - _TOO_CLOSE and _is_possible(puzzle, way)]
    if ways[1:] and word.theme in ("age", "length", "weight"):
        # To have an older car is not to be older.
        nouns = [each for each in counted if each.isalpha() and each not in UNITS] or nouns
        fits = [sum(_fit(subject, noun, way.scale) for noun in nouns if noun) for way in ways]
        ways = [way for way, fit in zip(ways, fits, strict=True) if fit == max(fits)]
    ways = ways or [way for score, way in scored if score == best]
    return _by_verb(subject, verbs, stems(counted), ways, [way for _, way in scored])


def _by_verb(
    subject: Subject, verbs: list[str], nouns: set[str], ways: list[Measure], others: list[Measure]
) -> list[Measure]:
    """To lose more weight is not to weigh more, and to win more games may not be to play more."""
    puzzle, said = subject.puzzle, stems(verbs) | _pointed_to(stems(verbs))
    headings = [content_roots(puzzle.categories[way.scale].name) for way in ways]
    if not any(own & nouns for own in headings) or any(own & said for own in headings):
        return ways
    # To spend more time has nothing to do with money.
    themes = {theme for theme in ("time", "money", "weight", "length") if CUES[theme] & nouns}
    alike = [way for way in others if way not in ways and themes <= themes_of(puzzle, way.scale)]
    named = [way for way in alike if subject.words[way.scale] & said]
    is_bodily = bool(themes & {"weight", "length"} and {*map(verb_of, verbs)} - {"have", "be"})
    is_unlisted = is_bodily and not any(map(subject.has, verbs))
    if stems(verbs) & stems(classes()["changing"]) and (named or is_unlisted):
        return named
    return ways + (named or alike * is_bodily)


def _pointed_to(roots: set[str]) -> set[str]:
    pairs = (pair.split(":") for pair in classes()["pointing"])
    return {root(heading) for own, heading in pairs if root(own) in roots}


def field_of(tokens: Sequence[Token]) -> list[str]:
    """The last word of "Ann did better than Bo in French"."""
    return re.findall(r" (?:in|at) (?:the )?([a-z]+)$", keys_at(tokens, 0, len(tokens)))


def _is_possible(puzzle: Puzzle, way: Measure) -> bool:
    values = values_of(puzzle.categories[way.scale], way.unit)
    return way.amount is None or any(value - way.amount in values for value in values)


def _fit(subject: Subject, noun: str, scale: int) -> int:
    """How likely a scale is to measure what a noun names: a car has a year, its owner an age."""
    owners, heading = subject.owners_of(scale), subject.words[scale]
    if root(noun) in {*map(root, owners), *heading}:
        return 3
    is_of_things = any(not names_a_person(owner) for owner in owners)
    is_of_things |= not heading.isdisjoint(map(root, classes()["making"]))
    if names_a_person(noun):
        return -1 if is_of_things else bool(owners or heading & CUES["age"])
    is_a_thing = subject.is_in_a_heading(noun) or not (verb_of(noun) or subject.is_general(noun))
    return is_a_thing * (is_of_things - any(map(names_a_person, owners)))


def _in_context(puzzle: Puzzle, word: Comparative, around: set[str]) -> Comparative:
    """To be born earlier is to be older, and to wait longer is no matter of inches."""
    names = " ".join(own.name for own in puzzle.categories).lower()
    is_by_age = re.search(r"\bages?\b", names) and not re.search("birth|born", names)
    if word.theme == "time" and root("born") in around and is_by_age:
        return word._replace(theme="age", sign=-word.sign)
    if word.theme == "merit" and root("sell") in around:
        return word._replace(theme="")
    if not word.theme and "weigh" in around:
        return word._replace(theme="weight")
    if word.theme == "height" and around & _PLACED and not puzzle.has_places:
        return word._replace(theme="standing")
    return word._replace(theme="duration") if word.theme == "length" and around & _LASTING else word


def _scored(
    puzzle: Puzzle,
    word: Comparative,
    number: Fraction | None,
    counted: Sequence[str],
    around: set[str],
) -> Iterator[tuple[int, Measure]]:
    unit = next((each for each in counted if each in UNITS), "")
    for part in counted:
        number = number and number * FRACTIONS.get(part, 1)
    # Ten years older need not be about a Year.
    idle = {"year"} if word.theme == "age" else set()
    roots, around = stems(counted) - idle, around - idle
    counts_letters = word.theme == "length" and root("letter") in around | roots
    is_only = sum(bool(scale_of(own)) for own in puzzle.listed) == 1
    pointed = _pointed_to({root(word.text), *around})
    for category, own in enumerate(puzzle.categories):
        heading = content_roots(own.name)
        is_spelled = word.theme == "length" and heading & _SPELLED & (around | roots)
        if is_spelled or (counts_letters and "word" in heading):
            yield 99, Measure(category, word.sign, number, "letters")
        if not (scale := scale_of(own)):
            continue
        themes, words = themes_of(puzzle, category), scale_words(puzzle, category)
        is_place = puzzle.has_places and not category
        if is_place and unit:
            continue
        if is_place and root("number") in around and word.theme in ("", "height"):
            # A higher house number is further along, though a higher place is nearer the start.
            yield 6, Measure(category, word.sign, number, "")
            continue
        sense = sense_of(word, scale, themes)
        if sense is None or (
            is_place and word.theme not in ("side", "height", "lead", "time", "merit")
        ):
            continue
        score, sign = sense
        if word.theme in ("lead", "merit", "standing", "height") and not is_place:
            is_stated, sign = better_way(puzzle, category, word, sign)
            score = max(score, 3) if is_stated else score
        score += 4 * bool(words & roots) + 3 * bool(words & around) + 2 * bool(words & pointed)
        # A longer walk may be longer in miles or in minutes.
        cued = themes - {"side", "turn"} - {"length"}.intersection([word.theme])
        score += 3 * any(CUES[theme] & around for theme in cued)
        if is_place and word.theme in ("side", "height") and not words & around:
            hints = counted if {*counted} & _FLATS else [*counted, *around]
            others = range(1, len(puzzle.categories)) if word.theme == "height" else ()
            score += 9 * (not any(is_hinted_at(puzzle, n, hints) for n in others))
        amounts: Iterable[tuple[Fraction | None, str]] = [(None, "")]
        if number is not None:
            amounts = amounts_on(scale, number, unit)
            score += 4 * bool(unit and scale.unit)
            # A year is a poor match for a step from first to second.
            score -= 9 * bool(unit and scale.kind == "ordinal")
        is_apt = score > 0 or (is_only and word.theme in ("", "height")) or is_place
        for amount, measure in amounts:
            way = Measure(category, (sign or 1) * word.sign, amount, measure, is_apt, not sign)
            yield score, way
