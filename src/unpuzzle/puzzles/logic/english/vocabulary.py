"""What is known of a word before any puzzle is: its classes, and the verb that it is a form of."""

import os
from collections import defaultdict
from functools import cache, lru_cache

from unpuzzle.core.folders import DATA_FOLDER
from unpuzzle.puzzles.logic.english.parser import Grammar
from unpuzzle.puzzles.logic.words.tokens import tokens_of

# A sentence with a word of one of these classes does not say that things are in one row.
WARNINGS = {
    "hedge": "makes it unsure",
    "wish": "says what might have been, not what is",
    "feeling": "is a feeling, which puts nothing in a row",
    "kin": "is about somebody else",
    "contact": "is between two of them, and does not say who is who",
    "unplaced": "is not understood here",
}
SEXES = ("male", "female")
_NOTIONS = {"idea", "belief", "feeling", "possibility", "intuition", "goal", "motive", "prediction"}
_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("d", ""), ("ied", "y"), ("ing", ""))


def _data(name: str) -> str:
    with open(os.path.join(DATA_FOLDER, name), encoding="utf-8") as file:
        return file.read()


@cache
def grammar() -> Grammar:
    return Grammar(_data("logic_grammar.txt"))


@cache
def classes() -> dict[str, frozenset[str]]:
    lines = _data("logic_words.txt").replace("\n    ", " ").splitlines()
    rows = (line.split() for line in lines if line and not line.startswith("#"))
    return {name: frozenset(word.replace("_", " ") for word in words) for name, *words in rows}


@cache
def pairs(name: str) -> dict[str, str]:
    return {word: meaning for word, _, meaning in (e.partition(":") for e in classes()[name])}


@cache
def phrases() -> dict[str, list[tuple[tuple[str, ...], str]]]:
    """By its first word: each word or phrase of a class, as words, with that class."""
    found = defaultdict(list)
    for name, members in classes().items():
        for member in members if name.isupper() or name in WARNINGS else ():
            words = tuple(member.split())
            found[words[0]].append((words, name))
    return found


@cache
def _verbs() -> frozenset[str]:
    return classes()["having"].union(classes()["lacking"], pairs("irregular").values())


@lru_cache(maxsize=4096)
def verb_of(word: str) -> str | None:
    """The listed verb that this is a form of."""
    known = _verbs()
    stems = [word.removesuffix(end) + new for end, new in _ENDINGS if word.endswith(end)]
    stems += [f"{word[:-3]}e"] * word.endswith("ing")
    stems += [stem[:-1] for stem in stems if stem[-1:] == stem[-2:-1]]
    return pairs("irregular").get(word) or next((s for s in (word, *stems) if s in known), None)


def is_general(noun: str) -> bool:
    """Whether it would do for any row of any puzzle."""
    general = (classes()[name] for name in ("person", "UNIT", "attribute"))
    return any(noun in own or noun[:-1] in own for own in general)


def is_safe(verb: str) -> bool:
    """Whether it says in any puzzle that two things go together, or that they do not."""
    return any(verb_of(verb) in classes()[name] for name in ("having", "lacking"))


@lru_cache(maxsize=1024)
def nature_of(noun: str) -> str:
    """A person; a notion, such as an idea or a chance; or nothing, for any other thing."""
    from unpuzzle.language.thesaurus import main_kinds

    kinds = main_kinds(noun)
    return "person" if "person" in kinds else "notion" if kinds & _NOTIONS else ""


def names_a_person(noun: str) -> bool:
    """Whether it is a person, or heads a category whose items can stand for people."""
    is_listed = noun.removesuffix("s") in classes()["person"] | classes()["personal"]
    return is_listed or nature_of(noun) == "person"


def sex_of(name: str) -> str:
    """Going by a title or a first name: male, female, or nothing."""
    first = name.split()[0].lower().rstrip(".")
    is_titled = first in ("mr", "sir", "mrs", "ms", "miss")
    return next(
        (sex for sex in SEXES if first in classes()[sex if is_titled else f"{sex}_names"]), ""
    )


@lru_cache(maxsize=256)
def words_in(text: str) -> frozenset[str]:
    return frozenset(token.key for token in tokens_of(text) if token.kind == "word")
