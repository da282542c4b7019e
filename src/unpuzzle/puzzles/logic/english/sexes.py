"""Which of a puzzle's people "the woman who" can be."""

import re
from typing import NamedTuple

from unpuzzle.puzzles.logic.english.vocabulary import SEXES, classes, sex_of
from unpuzzle.puzzles.logic.model.puzzle import Item, Puzzle


class Sexes(NamedTuple):
    """A name that could be either is in both."""

    people: dict[str, list[Item]]
    is_stated: bool  # by the story or by titles, and not only suggested by first names


def sexes_in(puzzle: Puzzle) -> Sexes | None:
    """Of the one category of names that has both men and women."""
    mixed = []
    for category in range(puzzle.has_places, len(puzzle.categories)):
        names = {item: puzzle.names[item] for item in puzzle.items_of(category)}
        stated = {item: _stated(puzzle.story, name) for item, name in names.items()}
        is_stated = len(set(stated.values()) - {""}) == 2
        known = {
            item: stated[item] or sex_of(name) * (not is_stated) for item, name in names.items()
        }
        if set(SEXES) <= set(known.values()) and all(name[0].isupper() for name in names.values()):
            people = {sex: [item for item in known if known[item] in (sex, "")] for sex in SEXES}
            mixed.append(Sexes(people, is_stated))
    return mixed[0] if len(mixed) == 1 else None


def sex_named_by(word: str) -> str:
    return next((sex for sex in SEXES if word in classes()[sex]), "")


def _stated(story: str, name: str) -> str:
    """As in "Mrs Gray", and in "two men (Al and Bo)"."""
    listing = rf"\b([a-z]+)\W+(?:are |were |named )?(?:[A-Z]\w+,? (?:and )?)*{re.escape(name)}\b"
    found = (sex_named_by(each[1]) for each in re.finditer(listing, story)) if name in story else ()
    return sex_named_by(name.split()[0].lower().rstrip(".")) or next(filter(None, found), "")
