"""Facts in English."""

from collections.abc import Iterable, Sequence

from unpuzzle.puzzles.logic.formats.notation import sides_of
from unpuzzle.puzzles.logic.model.names import is_ambiguous
from unpuzzle.puzzles.logic.model.puzzle import (
    Atom,
    Between,
    Choice,
    Compare,
    Different,
    Fact,
    Item,
    Paired,
    Puzzle,
    Same,
    Sum,
)
from unpuzzle.puzzles.logic.model.scales import scale_of
from unpuzzle.puzzles.logic.words.numbers import in_figures, in_words

_RELATIONS = {"=": "", "!=": "not ", "<": "less than ", ">": "more than "}
_RELATIONS |= {"<=": "at most ", ">=": "at least "}


def listing(words: Sequence[object], joint: str = "and") -> str:
    *others, last = map(str, words)
    return f"{', '.join(others)} {joint} {last}" if others else last


def clue_numbers(numbers: Sequence[int]) -> str:
    return f"clue{'s' * (len(numbers) > 1)} {listing(numbers)}"


def as_sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}{'' if text.endswith('.') else '.'}"


class Wording:
    """For any puzzle, so it has only the items' own names to go by."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle

    def is_place(self, item: Item) -> bool:
        return self.puzzle.has_places and item < self.puzzle.size

    def rank(self, item: Item) -> int:
        """Of two items, the lower makes the better subject."""
        if self.is_place(item):
            return 2
        return bool(scale_of(self.puzzle.categories[self.puzzle.category_of(item)]))

    def noun(self, item: Item) -> str:
        puzzle = self.puzzle
        name, category = puzzle.names[item], puzzle.heading_of(item)
        if self.is_place(item):
            return f"the {name} {'house' if puzzle.kind == 'houses' else 'row'}"
        is_bare_number = name.replace(".", "").isdigit() and not puzzle.has_places
        return f"{name} ({category})" if is_ambiguous(puzzle, item) or is_bare_number else name

    def nouns(self, items: Iterable[Item], joint: str = "and") -> str:
        return listing(list(map(self.noun, items)), joint)

    def predicate(self, item: Item, true: bool = True) -> str:
        """What is said of something that is, or is not, in an item's row."""
        verb = "is" if true else "is not"
        if self.is_place(item):
            return (
                f"{verb} in {self.noun(item)}"
                if self.puzzle.kind == "houses"
                else f"{verb} {self.puzzle.names[item]}"
            )
        if self.puzzle.kind in ("list", "one-correct"):
            return f"{verb} {self.noun(item)}"
        return f"{'goes' if true else 'does not go'} with {self.noun(item)}"

    def denials(self, subject: Item, others: Sequence[Item]) -> str:
        """That an item is in none of some others' rows."""
        if len(others) == 1:
            return self.atom(Same(subject, others[0], False))
        if self.is_place(subject):
            nouns = list(map(self.noun, others))
            nobody = (
                f"none of {listing(nouns)}" if nouns[2:] else f"neither {listing(nouns, 'nor')}"
            )
            return f"{nobody} {self.predicate(subject)}"
        if all(map(self.is_place, others)):
            places = listing([self.puzzle.names[other] for other in others], "or")
            where = f"in the {places} house" if self.puzzle.kind == "houses" else places
            return f"{self.noun(subject)} is not {where}"
        return f"{self.noun(subject)} does not go with {self.nouns(others, 'or')}"

    def comparison(self, atom: Compare) -> str:
        """All that stands between the two items."""
        verb = "is" if atom.true else "is not"
        bound = f"{atom.bound} " * bool(atom.bound)
        if atom.scale or not self.puzzle.has_places:
            amount = (
                f"{bound}{in_figures(atom.amount)} {atom.unit} ".replace("  ", " ")
                if atom.amount
                else ""
            )
            way = {"less": "less than", "more": "more than", "either": "away from"}[atom.way]
            return f"{verb}, in {self.puzzle.categories[atom.scale].name}, {amount}{way}"
        is_houses = self.puzzle.kind == "houses"
        less, more = ("to the left of", "to the right of") if is_houses else ("above", "below")
        way = {"less": less, "more": more, "either": "away from"}[atom.way]
        if atom.amount is None:
            return f"{verb} {'somewhere ' * (is_houses and atom.true)}{way}"
        if atom.amount == 1 and not bound and (is_houses or atom.way == "either"):
            return f"{verb} next to" if atom.way == "either" else f"{verb} directly {way}"
        step = ("house" if is_houses else "place") + "s" * (atom.amount != 1)
        return f"{verb} {bound}{in_words(atom.amount)} {step} {way}"

    def atom(self, atom: Atom) -> str:
        if isinstance(atom, Same):
            one, other = sorted((atom.one, atom.other), key=self.rank)
            return f"{self.noun(one)} {self.predicate(other, atom.true)}"
        if isinstance(atom, Sum):
            left, relation, right = sides_of(atom, self.noun, "{1} times {0}", " plus ", " minus ")
            scale = self.puzzle.categories[atom.scale].name
            return f"in {scale}, {left} is {_RELATIONS[relation]}{right}"
        if isinstance(atom, Between):
            ends = self.nouns(atom.ends)
            return f"{self.noun(atom.one)} is {'somewhere' if atom.true else 'not'} between {ends}"
        return f"{self.noun(atom.one)} {self.comparison(atom)} {self.noun(atom.other)}"

    def choice(self, choice: Choice) -> str:
        item = choice.options[0].one
        others = [
            o.other for o in choice.options if isinstance(o, Same) and o.true and o.one == item
        ]
        if len(others) < len(choice.options) or not choice.exclusive:
            return "either " * choice.exclusive + " or ".join(map(self.atom, choice.options))
        if self.puzzle.has_places and sorted(others) == [0, self.puzzle.size - 1]:
            return f"{self.noun(item)} is at one end"
        return f"{self.noun(item)} is either {self.nouns(others, 'or')}"

    def fact(self, fact: Fact) -> str:
        match fact:
            case Choice():
                return self.choice(fact)
            case Different(items):
                return f"{self.nouns(items)} are {'all ' * (len(items) > 2)}different"
            case Paired(these, those):
                one, other = map(self.predicate, those)
                return f"of {self.nouns(these)}, one {one} and the other {other}"
        return self.atom(fact)

    def clue(self, facts: Iterable[Fact]) -> str:
        return " ".join(as_sentence(self.fact(fact)) for fact in facts)
