"""What a sentence means, as logic; and the facts that solvers know, which say the same.

A term is an item, or a negative number for somebody who has only been described.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import permutations, product

from unpuzzle.core.errors import InputError, quoted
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
    items_in,
    negated,
    simplest,
)
from unpuzzle.puzzles.logic.model.truth import holds_at

_MOST_CASES = 400
Term = int


class Unclear(InputError):
    """A clue, or one tree of it, has no meaning that we can be sure of."""


class Refused(Unclear):
    """No less likely tree should be tried."""


class NoScale(Refused):
    """It compares by something that the puzzle does not list."""


class SaysNothing(Unclear):
    """A word that should be an item is probably not one."""


def not_clear(what: str) -> Unclear:
    return Unclear(f"it is not clear {what}")


@dataclass(frozen=True)
class All:
    parts: tuple["Formula", ...]


@dataclass(frozen=True)
class Either:
    """As in English, to deny an exclusive one is to deny each of its parts."""

    parts: tuple["Formula", ...]
    exclusive: bool = False


@dataclass(frozen=True)
class Somebody:
    term: Term
    body: "Formula"
    true: bool = True


Formula = Atom | Different | Paired | All | Either | Somebody
TRUE, FALSE = All(()), Either(())


def conjuncts(formula: Formula) -> tuple[Formula, ...]:
    return formula.parts if isinstance(formula, All) else (formula,)


def all_of(parts: Iterable[Formula]) -> Formula:
    flat = tuple(dict.fromkeys(each for part in parts for each in conjuncts(part)))
    return FALSE if FALSE in flat else flat[0] if len(flat) == 1 else All(flat)


def any_of(parts: Iterable[Formula], exclusive: bool = False) -> Formula:
    flat: list[Formula] = []
    for part in parts:
        flat += part.parts if isinstance(part, Either) else [part]
    flat = list(dict.fromkeys(flat))
    if TRUE in flat and not exclusive:
        return TRUE
    return flat[0] if len(flat) == 1 else Either(tuple(flat), exclusive and bool(flat))


def among(term: Term, items: Iterable[Item]) -> Formula:
    return any_of((Same(term, item) for item in items), exclusive=True)


def denied(formula: Formula) -> Formula:
    match formula:
        case All(parts):
            return any_of(map(denied, parts))
        case Either(parts):
            return all_of(map(denied, parts))
        case Somebody():
            return replace(formula, true=not formula.true)
        case Different((one, other)):
            return Same(one, other)
        case Different() | Paired():
            raise not_clear("what is denied of them")
    return negated(formula)


def substituted(formula: Formula, old: Term, new: Term) -> Formula:
    def own(*terms: Term) -> tuple[Term, ...]:
        return tuple(new if term == old else term for term in terms)

    match formula:
        case All(parts):
            return all_of(substituted(part, old, new) for part in parts)
        case Either(parts, exclusive):
            return any_of((substituted(part, old, new) for part in parts), exclusive)
        case Somebody(term, body, true):
            return somebody(term, substituted(body, old, new), true)
        case Same(one, other, true):
            one, other = own(one, other)
            return Same(one, other, true) if one != other else TRUE if true else FALSE
        case Compare():
            one, other = own(formula.one, formula.other)
            return replace(formula, one=one, other=other)
        case Between():
            one, first, last = own(formula.one, *formula.ends)
            return replace(formula, one=one, ends=(first, last))
        case Sum():
            return replace(formula, items=own(*formula.items))
        case Different(items):
            return Different(own(*items))
    a, b, c, d = own(*formula.these, *formula.those)
    return Paired((a, b), (c, d))


def anchor_of(term: Term, formula: Formula) -> Term | None:
    """The first thing that the formula says the term is. An item is preferred."""
    sames = (each for each in conjuncts(formula) if isinstance(each, Same) and each.true)
    others = [s.other if s.one == term else s.one for s in sames if term in (s.one, s.other)]
    return next((other for other in others if other >= 0), others[0] if others else None)


def atoms_in(formula: Formula | Choice) -> Iterator[Atom]:
    if isinstance(formula, All | Either):
        for part in formula.parts:
            yield from atoms_in(part)
    elif isinstance(formula, Somebody):
        yield from atoms_in(formula.body)
    else:
        for each in simplest(formula):
            yield from each.options if isinstance(each, Choice) else [each]


def somebody(term: Term, body: Formula, true: bool = True) -> Formula:
    """Where the body says who it is, the term gives way to that."""
    parts = conjuncts(body)
    found: Formula | None = None
    if (anchor := anchor_of(term, body)) is not None:
        found = substituted(body, term, anchor)
    elif all(term not in items_in(atom) for atom in atoms_in(body)):
        found = body
    else:
        for at, part in enumerate(parts):
            options = part.parts if isinstance(part, Either) else ()
            if options and all(anchor_of(term, option) is not None for option in options):
                cases = (all_of((*parts[:at], option, *parts[at + 1 :])) for option in options)
                found = any_of(somebody(term, case) for case in cases)
                break
    if found is None:
        return Somebody(term, body, true)
    return found if true else denied(found)


def scale_in(formula: Formula) -> int | None:
    return next((atom.scale for atom in atoms_in(formula) if not isinstance(atom, Same)), None)


def settled(puzzle: Puzzle, formula: Formula) -> Formula:
    """Spells out every description case by case, and works out what is then plain."""
    match formula:
        case All(parts):
            return all_of(settled(puzzle, part) for part in parts)
        case Either(parts, exclusive):
            return any_of((settled(puzzle, part) for part in parts), exclusive)
        case Somebody(term, body, true):
            rows = puzzle.items_of(scale_in(body) or 0)
            cases = any_of(settled(puzzle, substituted(body, term, row)) for row in rows)
            return cases if true else denied(cases)
        case Different() | Paired():
            return formula
    items = items_in(formula)
    scale = puzzle.category_of(items[0]) if isinstance(formula, Same) else formula.scale
    if all(puzzle.category_of(item) == scale for item in items):
        places = [item % puzzle.size for item in items]
        return TRUE if holds_at(puzzle, formula, places) else FALSE
    return formula


def loose_item(puzzle: Puzzle, formula: Formula, scale: int) -> Item | None:
    """The one item beyond a scale that a formula is about, if it is about nothing else."""
    atoms = list(atoms_in(formula))
    items = {i for atom in atoms for i in items_in(atom) if i >= 0}
    loose = {item for item in items if puzzle.category_of(item) != scale}
    is_on_scale = all(isinstance(atom, Same) or atom.scale == scale for atom in atoms)
    return loose.pop() if len(loose) == 1 and is_on_scale else None


def placed(puzzle: Puzzle, item: Term, scale: int, allowed: Sequence[Item]) -> Formula:
    """The shorter way to say that an item goes with one of these."""
    others = [each for each in puzzle.items_of(scale) if each not in allowed]
    if len(others) < min(len(allowed), 2):
        return all_of(Same(item, other, False) for other in others)
    return among(item, allowed)


def _by_cases(puzzle: Puzzle, formula: Formula) -> Formula:
    scale = scale_in(formula) or 0
    cases = settled(puzzle, formula)
    if (item := loose_item(puzzle, cases, scale)) is None:
        return cases
    marks = puzzle.items_of(scale)
    fitting = [m for m in marks if settled(puzzle, substituted(cases, item, m)) == TRUE]
    return placed(puzzle, item, scale, fitting)


def has_description(formula: Formula) -> bool:
    if isinstance(formula, All | Either):
        return any(map(has_description, formula.parts))
    return isinstance(formula, Somebody)


def facts_of(puzzle: Puzzle, formula: Formula) -> tuple[Fact, ...]:
    facts: list[Fact] = []
    for part in conjuncts(formula):
        for each in conjuncts(_by_cases(puzzle, part) if has_description(part) else part):
            assert not isinstance(each, All | Somebody)
            facts += _simple_choices(puzzle, each) if isinstance(each, Either) else [each]
    return tuple(dict.fromkeys(facts))


def are_apart(puzzle: Puzzle, formula: Formula, one: Item, other: Item) -> bool:
    """Whether it is plain, given a formula, that two items are in different rows."""
    if puzzle.category_of(one) == puzzle.category_of(other):
        return True
    if isinstance(formula, All | Either):
        each = (are_apart(puzzle, part, one, other) for part in formula.parts)
        return any(each) if isinstance(formula, All) else all(each)
    if isinstance(formula, Somebody | Sum):
        return False
    return any(
        {one, other} <= set(items_in(part)) and part.true != isinstance(part, Same)
        for part in simplest(formula)
        if not isinstance(part, Choice)
    )


def require_possible(puzzle: Puzzle, formula: Formula) -> None:
    """A tree is probably the wrong one, if it puts two items of a category in one row."""
    parts = [part for fact in facts_of(puzzle, formula) for part in simplest(fact)]
    if any(item < 0 for part in parts for item in items_in(part)):
        raise not_clear("who is meant")
    partners: dict[tuple[Item, int], Item] = {}
    for part in parts:
        for atom in part.options if isinstance(part, Choice) else [part]:
            if len(set(items_in(atom))) < len(items_in(atom)):
                raise Unclear("as it was read, something is compared with itself")
        if isinstance(part, Same) and part.true:
            for one, other in permutations((part.one, part.other)):
                partners.setdefault((one, puzzle.category_of(one)), one)
                if (own := partners.setdefault((one, puzzle.category_of(other)), other)) != other:
                    names = (quoted(puzzle.names[item]) for item in (own, other))
                    raise Unclear("as it was read, {} and {} are in one row".format(*names))


def _simple_choices(puzzle: Puzzle, either: Either) -> Sequence[Fact]:
    """Cases that plainly cannot be are dropped before the others are multiplied out."""
    own = settled(puzzle, either) if any(isinstance(p, All) for p in either.parts) else either
    return _choices(own) if isinstance(own, Either) else facts_of(puzzle, own)


def _choices(either: Either) -> list[Fact]:
    if not either.parts:
        raise Unclear("as it was read, it cannot be true")
    atoms = [part for part in either.parts if isinstance(part, Atom)]
    if len(atoms) == len(either.parts):
        return [Choice(_facing_one_way(atoms), either.exclusive)]
    parts = either.parts
    pairs = [(one, other) for at, one in enumerate(parts) for other in parts[:at]]
    apart = [any_of(map(denied, pair)) for pair in pairs if either.exclusive]
    lines = _lines(all_of([Either(parts), *apart]))
    return [line[0] if len(line) == 1 else Choice(line, exclusive=False) for line in lines]


def _facing_one_way(atoms: list[Atom]) -> tuple[Atom, ...]:
    """Either Bo or Cy has the cat: the cat is one of Bo and Cy."""
    sames = [atom for atom in atoms if isinstance(atom, Same)]
    if len(sames) == len(atoms) and len({same.other for same in sames}) == 1:
        return tuple(Same(same.other, same.one, same.true) for same in sames)
    return tuple(atoms)


def _lines(formula: Formula) -> list[tuple[Atom, ...]]:
    """Lists of atoms, each of which must have a true one."""
    if isinstance(formula, All):
        return [line for part in formula.parts for line in _lines(part)]
    if isinstance(formula, Different | Paired):
        simple = simplest(formula)
        return [each.options if isinstance(each, Choice) else (each,) for each in simple]
    if not isinstance(formula, Either):
        assert not isinstance(formula, Somebody)
        return [(formula,)]
    lines: list[tuple[Atom, ...]] = [()]
    for part in formula.parts:
        joined = (tuple(dict.fromkeys(a + b)) for a, b in product(lines, _lines(part)))
        lines = [line for line in joined if not any(negated(atom) in line for atom in line)]
        if len(lines) > _MOST_CASES:
            raise Unclear("it has too many cases")
    return list(dict.fromkeys(lines))
