"""From a sheet to a puzzle: tells its kind, reads its clues, and settles or reports doubts."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import islice, product
from math import prod

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError, plural, quoted
from unpuzzle.puzzles.given import require_short
from unpuzzle.puzzles.logic.english.clue_reader import BETTER, BY_NAMES, CUSTOMS, Doubt, English
from unpuzzle.puzzles.logic.english.lookup import SURE
from unpuzzle.puzzles.logic.english.meaning.formulas import Unclear
from unpuzzle.puzzles.logic.english.remarks import (
    dependence,
    unused_sexes,
    unusual_orders,
    with_places_doubted,
)
from unpuzzle.puzzles.logic.formats.columns import is_label
from unpuzzle.puzzles.logic.formats.layout import is_marked_up, read_sheet
from unpuzzle.puzzles.logic.formats.notation import is_notation, read_notation, written
from unpuzzle.puzzles.logic.model.puzzle import (
    Arrangement,
    Between,
    Clue,
    Compare,
    Item,
    Puzzle,
    Same,
)
from unpuzzle.puzzles.logic.model.sheet import MAX_CLUE, Kind, Sheet, Written, require_sound
from unpuzzle.puzzles.logic.printed.completion import completions
from unpuzzle.puzzles.logic.solve.engine import Engine
from unpuzzle.puzzles.logic.words.tokens import tokens_of

_MOST_WAYS = 256
_MOST_OF_A_STORY = 100  # sentences
_ONE_CORRECT = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?<!\bno )(?<!not )(?<!than )(?<!least )(?<!most )\b(one|1|a single)\b",
        r"\b(each|every|per)\b.{0,20}\b(column|list|category|heading)",
        r"\b(correctly|properly|(is|was|are) (\w+ )?(correct|right)(?! of)|in place|belongs(?! to)"
        r"|(in|at|on) (its|the|their) (correct|proper|right|rightful|true) "
        r"(row|place|position|spot|line|order|slot)|(stay|remain)(ed|s))\b",
    )
]
_IN_A_ROW = re.compile(r"\bleft to right\b|\b(in a row|row of houses)\b", re.IGNORECASE)
_SIDEWAYS = re.compile(
    r"\b(left|right(?! (row|place|order|column|answer))|houses?|door|neighbou?rs?)\b", re.IGNORECASE
)
_NOT_IN_A_ROW = re.compile(
    r"\b((round|circular) table|in a (circle|ring)|numbered[^.]{0,30} right to left)\b",
    re.IGNORECASE,
)
_PLACES = re.compile(r"(house|pos|position|place|seat|rank|order)s?( numbers?)?\.?", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
_REWORD = 'reword it like "Ann is not Smith" or "Ann is 2 years older than Bob", or in the notation'


class Unreadable(InputError):
    """Some clues could not be read. They are numbered from 1."""

    def __init__(
        self, sheet: Sheet, kind: Kind, problems: dict[int, str], readings: dict[int, str]
    ) -> None:
        self.kind, self.problems, self.readings = kind, problems, readings
        (number, cause), *others = problems.items()
        also = ", ".join(str(each) for each, _ in others[:10]) + ", ..." * (len(others) > 10)
        super().__init__(
            f"clue {number}, {quoted(sheet.clues[number - 1].text, 90)}, cannot be read: {cause}"
            + (f" (nor can {'clues' if others[1:] else 'clue'} {also})" if others else "")
        )


def read_puzzle(text: str, *, one_correct: bool = False, budget: Budget | None = None) -> Puzzle:
    return understand(read_printed(text, budget), one_correct=one_correct, budget=budget)


def read_printed(text: str, budget: Budget | None = None) -> Sheet:
    """With what it does not list worked out. Of several ways, one that has a solution is taken."""
    sheet, budget = read_sheet(text), budget or Budget()
    *guesses, plain = [sheet] if is_marked_up(text) else completions(sheet, budget)
    likeliest = (plain, *guesses) if plain.categories[1:] else (*guesses, plain)
    for each in likeliest if guesses and plain.categories else ():
        with suppress(InputError):
            if _is_unique(understand(each, budget=budget), budget):
                return each
    return likeliest[0]


def understand(sheet: Sheet, *, one_correct: bool = False, budget: Budget | None = None) -> Puzzle:
    budget = budget or Budget()
    kinds = _kinds_for(sheet._replace(kind="one-correct") if one_correct else sheet)
    may_be_lenient = kinds[0] == "grid" and not sheet.kind
    try:
        puzzle = _as_one_of(kinds, sheet, budget)
    except Unreadable:
        if may_be_lenient and (lenient := _leniently(sheet, budget)):
            return lenient
        raise
    if not may_be_lenient or puzzle.kind == "grid":
        return puzzle
    lenient = _leniently(sheet, budget)
    return lenient if lenient and not _is_unique(puzzle, budget) else with_places_doubted(puzzle)


def _as_one_of(kinds: list[Kind], sheet: Sheet, budget: Budget) -> Puzzle:
    failures = []
    # Most are read at once as one of the kinds, so the others' faults are at first not counted.
    for is_hasty, kind in product((True, False) if kinds[1:] else (False,), kinds):
        own = _without_row_labels(sheet) if kind == "one-correct" and not sheet.kind else sheet
        require_sound(own._replace(kind=kind))
        reader = _Reader(own, kind, budget)
        try:
            puzzle = reader.puzzle(is_hasty)
        except Unreadable as failure:
            if reader.has_rival_answers:
                raise
            failures += [failure] * (not is_hasty)
            continue
        if not sheet.kind and kind != "one-correct":
            _require_a_row(puzzle)
        return puzzle
    raise min(failures, key=lambda failure: len(failure.problems))


def _leniently(sheet: Sheet, budget: Budget) -> Puzzle | None:
    """A grid, if it has one solution when "taller than the cook" means only "not the cook"."""
    with suppress(Unreadable):
        puzzle = _Reader(sheet, "grid", budget, is_lenient=True).puzzle(is_hasty=True)
        return puzzle if _is_unique(puzzle, budget) else None
    return None


def _is_unique(puzzle: Puzzle, budget: Budget) -> bool:
    engine = Engine(puzzle, budget)
    return len(list(islice(engine.solutions(engine.switches), 2))) == 1


def _without_row_labels(sheet: Sheet) -> Sheet:
    """A first column of 1st, 2nd, 3rd has not been scrambled."""
    if len(sheet.categories) < 2 or not _PLACES.fullmatch(sheet.categories[0].name):
        return sheet
    labels = enumerate(sheet.categories[0].items, 1)
    is_in_order = all(is_label(label, number) for number, label in labels)
    return sheet._replace(categories=sheet.categories[1:]) if is_in_order else sheet


def _require_a_row(puzzle: Puzzle) -> None:
    facts = (fact for clue in puzzle.clues for fact in clue.facts)
    is_placed = puzzle.has_places and any(isinstance(fact, Compare | Between) for fact in facts)
    if is_placed and (found := _NOT_IN_A_ROW.search(puzzle.story)):
        raise InputError(
            f"the story says {quoted(found[0])}, but places can only be in a row, numbered from "
            "the left; if these are, add the line Kind: houses"
        )


def read_marks(puzzle: Puzzle, texts: Iterable[str]) -> dict[tuple[Item, Item], bool]:
    """Ticks and crosses, from sentences such as "Ann is not third"."""
    marks = {}
    for text in texts:
        english = English(puzzle)
        try:
            require_short("mark", text, MAX_CLUE)
            facts = read_notation(puzzle, text) if is_notation(text) else english.read(text)
            for doubt in english.met:
                if doubt not in CUSTOMS:
                    raise InputError(_unsettled(doubt))
        except InputError as error:
            raise InputError(f"the mark {quoted(text)} cannot be read: {error}") from None
        for part in Clue(text, facts).parts:
            if not isinstance(part, Same) or part.one == part.other:
                raise InputError(
                    f"the mark {quoted(text)} must say what goes with what, or does not"
                )
            marks[part.one, part.other] = part.true
    return marks


def _states_the_rule(text: str) -> bool:
    sentences = _SENTENCE_END.split(text)
    return any(all(each.search(sentence) for each in _ONE_CORRECT) for sentence in sentences)


def _kinds_for(sheet: Sheet) -> list[Kind]:
    """In the order in which to try them. A grid is tried first, since it supposes the least."""
    if sheet.kind:
        return [sheet.kind]
    clues = " ".join(clue.notation or clue.text for clue in sheet.clues)
    if _states_the_rule(f"{sheet.title}. {sheet.story}. {clues}"):
        return ["one-correct"]
    placed: Kind = "houses" if _SIDEWAYS.search(f"{sheet.story} {clues}") else "list"
    has_own_places = any(
        re.fullmatch(r"(house|position|place|seat)s?|(\w+ )?numbers?", category.name, re.IGNORECASE)
        and all(any(token.kind == "number" for token in tokens_of(item)) for item in category.items)
        for category in sheet.categories
    )
    if len(sheet.categories) < 2 or (
        _IN_A_ROW.search(sheet.story) and not has_own_places and placed == "houses"
    ):
        return [placed] if len(sheet.categories) < 2 else [placed, "grid"]
    return ["grid", placed]


class _Reader:
    def __init__(self, sheet: Sheet, kind: Kind, budget: Budget, is_lenient: bool = False) -> None:
        self._sheet, self._budget, self._is_lenient = sheet, budget, is_lenient
        self._bare = Puzzle(kind, sheet.categories, (), sheet.title, sheet.story)
        self._doubts: dict[int, list[Doubt]] = {}
        self.has_rival_answers = False  # each the only one, under some way to take the doubts
        self._unused: dict[int, tuple[str, ...]] = {}

    @cached_property
    def _english(self) -> English:
        return English(self._bare, self._is_lenient)

    def _clue(self, number: int, clue: Written) -> Clue:
        self._budget.check()
        text = clue.notation or clue.text
        require_short("clue", text, MAX_CLUE * (10 if is_notation(text) else 1))
        if is_notation(text) or clue.notation:
            return Clue(clue.text, read_notation(self._bare, text))
        said = text
        if self._bare.kind == "one-correct" and _states_the_rule(text):
            others = (each for each in _SENTENCE_END.split(text) if not _states_the_rule(each))
            if not (said := " ".join(each for each in others if self._named_in(each))):
                return Clue(text, ())
        try:
            facts = self._english.read(said)
            self._unused.setdefault(number, self._english.unused)
            return Clue(text, facts, self._english.assumptions)
        finally:
            if self._english.met:
                self._doubts[number] = self._english.met

    def puzzle(self, is_hasty: bool) -> Puzzle:
        clues, problems = {}, {}
        for number, clue in enumerate(self._sheet.clues, 1):
            try:
                clues[number] = self._clue(number, clue)
            except InputError as error:
                if all(doubt.has_default for doubt in self._doubts.get(number, ())):
                    problems[number] = (
                        f"{error}; {_REWORD}" if isinstance(error, Unclear) else str(error)
                    )
                    if is_hasty:
                        break
        notes = [*self._sheet.notes, *(() if problems else self._unused_story())]
        if self._doubts and not problems:
            if settled := self._settled(clues):
                clues, remarks = settled
                notes += remarks
            else:
                problems = {
                    number: _unsettled(doubt)
                    for number, doubts in self._doubts.items()
                    for doubt in reversed(doubts)
                    if not doubt.has_default
                }
        if problems:
            readings = {
                n: written(self._bare, clue.facts) for n, clue in clues.items() if n not in problems
            }
            raise Unreadable(self._sheet, self._bare.kind, problems, readings)
        puzzle = replace(self._bare, clues=tuple(clue for _, clue in sorted(clues.items())))
        if not any(quoted(BY_NAMES.words) in note for note in notes):
            notes += unused_sexes(puzzle, self._unused)
        notes += [*unusual_orders(puzzle), *dependence(puzzle)]
        return replace(puzzle, notes=tuple(notes))

    def _settled(self, sure: dict[int, Clue]) -> tuple[dict[int, Clue], list[str]] | None:
        """The clues, if just one way to take the doubts makes sense or gives one solution."""
        doubts = list(dict.fromkeys(doubt for own in self._doubts.values() for doubt in own))
        if prod(len(doubt.options) for doubt in doubts) > _MOST_WAYS:
            return None
        ways = {}
        for picks in product(*(range(len(doubt.options)) for doubt in doubts)):
            self._english.choices = dict(zip(doubts, picks, strict=True))
            try:
                ways[picks] = {
                    n: self._clue(n, self._sheet.clues[n - 1]) for n in list(self._doubts)
                }
            except InputError:
                continue
        reason = "nothing else makes sense"
        if len(ways) > 1:
            reason = "only that gives one solution"
            engine = Engine(self._bare, self._budget)
            fixed = [engine.add_clue(clue) for n, clue in sure.items() if n not in self._doubts]
            by_solution: dict[Arrangement, tuple[int, ...]] = {}

            def is_unusual(picks: tuple[int, ...]) -> bool:
                return any(p and d.has_default for d, p in zip(doubts, picks, strict=True))

            for picks, clues in sorted(ways.items(), key=lambda way: is_unusual(way[0])):
                if is_unusual(picks) and not all(map(is_unusual, by_solution.values())):
                    break
                switches = [*fixed, *map(engine.add_clue, clues.values())]
                if len(solutions := list(islice(engine.solutions(switches), 2))) == 1:
                    by_solution.setdefault(solutions[0], picks)
            ways = {picks: ways[picks] for picks in by_solution.values()}
            self.has_rival_answers = len(ways) > 1
        if len(ways) != 1:
            return None
        ((picks, clues),) = ways.items()
        for doubt, pick in zip(doubts, picks, strict=True):
            for n in (
                n for n, own in self._doubts.items() if doubt in own and pick and doubt.has_default
            ):
                taken = f"{quoted(doubt.words)} was taken to be {doubt.options[pick]}"
                clues[n] = replace(clues[n], assumptions=(*clues[n].assumptions, taken))
        return sure | clues, [
            f"{quoted(doubt.words)} in {self._where(doubt)} was taken to be {doubt.options[pick]}, "
            f"since {reason}"
            for doubt, pick in zip(doubts, picks, strict=True)
            if pick or not doubt.has_default
        ]

    def _where(self, doubt: Doubt) -> str:
        numbers = [str(number) for number, own in self._doubts.items() if doubt in own]
        return f"{plural(len(numbers), 'clue').partition(' ')[2]} {', '.join(numbers)}"

    def _unused_story(self) -> list[str]:
        """Some puzzles hide a clue in their story."""
        return [
            f"{quoted(sentence)} was taken as story; if it is a clue, number it"
            for sentence in _SENTENCE_END.split(self._bare.story)[:_MOST_OF_A_STORY]
            if "?" not in sentence and 0 < len(sentence) < MAX_CLUE and self._seems_a_clue(sentence)
        ]

    def _seems_a_clue(self, sentence: str) -> bool:
        self._budget.check()
        named = self._named_in(sentence)
        worded = [item for item in named if not self._bare.names[item][0].isdigit()]
        if len(set(map(self._bare.category_of, worded))) > 1:
            return True
        if len(named) < 2 or not worded:
            return False
        try:
            return bool(English(self._bare).read(sentence))
        except InputError:
            return False

    def _named_in(self, sentence: str) -> list[Item]:
        found = self._english.finder.mentions(tokens_of(sentence))
        return [each.items[0] for each in found if each.doubt == SURE]


def _unsettled(doubt: Doubt) -> str:
    remedy = "Name the category beside it"
    if doubt.words == BETTER:
        remedy = 'Say so in the story, as in "The lowest wins"'
    options = " or ".join(doubt.options)
    return (
        f"{quoted(doubt.words)} could be {options}. Which is meant? {remedy}, or use the notation"
    )
