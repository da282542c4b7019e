"""What a puzzle is about: the words that its story and headings make safe to pass over."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from unpuzzle.puzzles.logic.english.comparatives import scale_words
from unpuzzle.puzzles.logic.english.sexes import Sexes, sexes_in
from unpuzzle.puzzles.logic.english.vocabulary import (
    classes,
    is_general,
    names_a_person,
    sex_of,
    verb_of,
    words_in,
)
from unpuzzle.puzzles.logic.model.puzzle import Item, Puzzle
from unpuzzle.puzzles.logic.model.scales import scale_of
from unpuzzle.puzzles.logic.words.tokens import Token, content_roots, keys_at, root, tokens_of
from unpuzzle.puzzles.logic.words.units import UNITS

_FAMILIES = frozenset("family couple couples pair wedding bride groom child children".split())
_MARRIED = "husband wife married marries marry spouse".split()
_MISTAKES = ("error", "errors", "mistake", "mistakes")
_SCORES = ("point", "mark", "goal", "degree", "size", "rank", "length", "lap", "stroke")
_COUPLES = frozenset("couples wives husbands brides grooms wife husband families".split())
_OF_DIFFERENT = ("of", "from", "a", "different", "is", "are", "was", "were", "all")
_NAMING = content_roots("name first given person who surname")


class Subject:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        story = f"{puzzle.title} {puzzle.story}"
        self.words = [scale_words(puzzle, number) for number in range(len(puzzle.categories))]
        scales = (n for n, own in enumerate(puzzle.categories) if scale_of(own))
        self.marks = {item for scale in scales for item in puzzle.items_of(scale)}
        self._scale_words = set().union(*(self.words[item // puzzle.size] for item in self.marks))
        self.headings = set().union(*self.words)
        self.story = content_roots(story)
        suited = (pair.partition(":") for pair in classes()["suiting"])
        self._suited = {root(verb) for verb, _, heading in suited if root(heading) in self.headings}
        self._own = self.headings | self.story | self._suited
        self._verbs = set(map(verb_of, words_in(story))) - {None}
        self._heading_words = words_in(" ".join(each.name for each in puzzle.listed))
        self.story_numbers = {
            t.key for t in tokens_of(story) if t.kind == "number" and t.value > puzzle.size
        }
        self.has_a_host = not words_in(story).isdisjoint(("he", "she")) and "or she" not in story
        self._is_hearsay = not classes()["reporting"].isdisjoint(words_in(story))
        general = (each for each in story.split(". ") if words_in(each) & {"each", "different"})
        self._said_of_all = "".join(f" {t.key}" for each in general for t in tokens_of(each)) + " "
        self.is_about_couples = not _COUPLES.isdisjoint(self._heading_words | words_in(story))
        # What a row may be called, as in "the pitch next to Ann's".
        self.row_words = self.story if puzzle.has_places else frozenset()

    @cached_property
    def sexes(self) -> Sexes | None:
        return sexes_in(self.puzzle)

    def has(self, word: str) -> bool:
        return root(word) in self._own or (verb_of(word) or "") in self._verbs

    def is_in_a_heading(self, word: str) -> bool:
        return root(word) in self.headings

    def may_go_with_a_row(self, person: str) -> bool:
        """Whether each row may have one, as a parent has a child."""
        later = self.words[self.puzzle.has_places + 1 :]
        is_measured = not self._scale_words.isdisjoint(map(root, classes()["person"]))
        return person != "owner" and (is_measured or any(root(person) in own for own in later))

    def is_a_row_noun(self, word: str) -> bool:
        """Whether it is somebody, or what a category that is no scale lists."""
        is_listed = any(
            root(word) in own and not scale_of(category)
            for own, category in zip(self.words, self.puzzle.categories, strict=True)
        )
        return is_listed or names_a_person(word)

    def owners_of(self, scale: int) -> set[str]:
        """What it measures, as in "Dog's age" and "friends of different ages"."""
        heading = self.puzzle.categories[scale].name
        told = (t.key for t in tokens_of(self.puzzle.story) if t.key not in _OF_DIFFERENT)
        before = {one for one, other in pairwise(told) if root(other) in self.words[scale]}
        own = set(filter(self.is_a_row_noun, words_in(heading)))
        return own or set(filter(self.is_a_row_noun, before))

    def noun_for(self, item: Item) -> str:
        """The first word of its heading."""
        words = (t.key for t in tokens_of(self.puzzle.heading_of(item)) if t.kind == "word")
        return next(words, "")

    def is_general(self, word: str) -> bool:
        """Whether a noun would do for any row, and so cannot be an item in other words."""
        return self.has(word) or is_general(word) or bool({word, word[:-1]} & classes()["kin"])

    def is_a_unit(self, word: str) -> bool:
        return (
            word in UNITS
            or word in classes()["UNIT"]
            or word in _SCORES
            or root(word) in self._scale_words
        )

    def is_whole_row(self, word: str) -> bool:
        """Whether to have the same one of these is to be in the same row."""
        return word in classes()["UNIT"] | classes()["person"] or self.is_in_a_heading(word)

    def is_about(self, words: Sequence[str], kind: str, tokens: Sequence[Token], at: int) -> bool:
        """Whether a word that would usually stop a clue from being read is harmless here."""
        if root(words[0]) in self.headings | self._suited and len(words) == 1:
            return True
        if words[0] in classes()["reporting"] and self._is_hearsay:
            return True
        if kind != "kin" and f" {keys_at(tokens, at, len(words) + 1)} " in self._said_of_all:
            return words[0] not in ("may", "might")
        if kind == "kin" and root(words[0]) in self.story and at and tokens[at - 1].key == "whose":
            return True
        if keys_at(tokens, at, 2) in ("expected to", "meant to"):
            keys = [token.key for token in tokens if token.key != "not"]
            is_passive = keys[keys.index(words[0]) - 1] in classes()["BE"]
            if is_passive and "but" not in keys:
                return True
        if words[0] == "wrong" and not self._heading_words.isdisjoint(_MISTAKES):
            return True
        if words[0] == "once":
            return (
                keys_at(tokens, at + 1, 1) in ("every", "a", "per")
                or keys_at(tokens, at - 1, 1) == "never"
            )
        if words[0] == "dating" and keys_at(tokens, at + 1, 1) in ("from", "back"):
            return True
        if words[0] in ("former", "latter") and keys_at(tokens, at - 1, 1) == "the":
            return True
        signs = classes()[kind].union(_FAMILIES if kind == "kin" else ())
        if kind in ("feeling", "kin") and not signs.isdisjoint(self._heading_words):
            return True
        if kind == "kin" and self.is_about_couples and words[0] in _MARRIED:
            return True
        if kind == "kin":
            # Among five friends, "the friend with the cat" is one of them; "Ann's friend" is not.
            before, after = tokens[max(at - 2, 0) : at], tokens[at + 1 : at + 2]
            is_owned = any(t.possessive or t.key in ("his", "her", "their") for t in before)
            is_owned |= any(token.key in ("of", "to") for token in after)
            is_noun = words[0] not in (
                "married",
                "marries",
                "marry",
                "engaged",
                "related",
                "dating",
            )
            return (is_noun and not is_owned) or (not is_noun and self.has(words[0]))
        is_verb = words[0].endswith(("ed", "s")) and words[0] != "perhaps"
        return (kind != "hedge" or is_verb) and len(words) == 1 and root(words[0]) in self.story

    def is_surely_a_person(self, item: Item) -> bool:
        return self._are_people[self.puzzle.category_of(item)]

    @cached_property
    def _are_people(self) -> list[bool]:
        """By category."""
        return [
            bool(words & _NAMING)
            or sum(bool(item[0].isupper() and sex_of(item)) for item in own.items) > 1
            for words, own in zip(self.words, self.puzzle.categories, strict=True)
        ]

    def is_a_surname(self, item: Item) -> bool:
        heading = self.puzzle.heading_of(item).lower()
        return any(word in heading for word in ("surname", "last name", "family name"))

    def is_name(self, item: Item) -> bool:
        """Whether an item is what somebody is called."""
        category = self.puzzle.category_of(item)
        is_first = category == self.puzzle.has_places
        is_capitalised = self.puzzle.names[item][0].isupper()
        return is_capitalised and (is_first or self.is_surely_a_person(item))
