"""A pattern, once it has been read. A set of letters is a mask, with a bit for each code."""

from typing import NamedTuple

from unpuzzle.lexicon.entry import MAX_LETTERS

ANY_LETTER = (1 << 64) - 1

# The kinds of step and of node, as the kernel numbers them too.
LETTER, RUN, BREAK = range(3)
TERM, ALL, ANY, NOT = range(4)


class Step(NamedTuple):
    kind: int
    mask: int = ANY_LETTER
    variable: int = -1  # steps that share one take the same letter


class Bag(NamedTuple):
    """Letters in any order, each used at most once."""

    masks: tuple[int, ...]
    all_used: bool  # whether the entry must take every one
    only_these: bool  # whether it must take nothing else


class Term(NamedTuple):
    steps: tuple[Step, ...] = ()  # none, if only the bag matters
    bag: Bag | None = None
    shortest: int = 1
    longest: int = MAX_LETTERS
    misprint: bool = False
    distinct: bool = True  # whether different variables take different letters
    free: int = ANY_LETTER  # what may stand where the pattern gives no letter


class Node(NamedTuple):
    kind: int
    children: tuple["Node", ...] = ()
    term: Term = Term()


class Bounds(NamedTuple):
    """What every match has, so that most entries can be passed over unread."""

    shortest: int = 1
    longest: int = MAX_LETTERS
    required: int = 0
    permitted: int = ANY_LETTER
    repeats: int = 0  # letters, beyond the first of each kind


def bounds_of(node: Node) -> Bounds:
    if node.kind == TERM:
        return _term_bounds(node.term)
    if node.kind == NOT:
        return Bounds()
    bounds = bounds_of(node.children[0])
    for other in map(bounds_of, node.children[1:]):
        bounds = _both(bounds, other) if node.kind == ALL else _either(bounds, other)
    return bounds


def _both(a: Bounds, b: Bounds) -> Bounds:
    lengths = max(a.shortest, b.shortest), min(a.longest, b.longest)
    return Bounds(
        *lengths, a.required | b.required, a.permitted & b.permitted, max(a.repeats, b.repeats)
    )


def _either(a: Bounds, b: Bounds) -> Bounds:
    lengths = min(a.shortest, b.shortest), max(a.longest, b.longest)
    return Bounds(
        *lengths, a.required & b.required, a.permitted | b.permitted, min(a.repeats, b.repeats)
    )


def _of_places(masks: list[int], others: int | None) -> Bounds:
    """`others` is what any further letters may be, or None if there can be no more."""
    required, permitted = 0, others or 0
    for mask in masks:
        required |= mask if mask.bit_count() == 1 else 0
        permitted |= mask
    return Bounds(len(masks), len(masks) if others is None else MAX_LETTERS, required, permitted)


def _term_bounds(term: Term) -> Bounds:
    bounds = Bounds(term.shortest, term.longest)
    if term.steps:
        letters = [step.mask for step in term.steps if step.kind == LETTER]
        has_run = any(step.kind == RUN for step in term.steps)
        variables = [step.variable for step in term.steps if step.variable >= 0]
        own = _of_places(letters, term.free if has_run else None)
        bounds = _both(bounds, own._replace(repeats=len(variables) - len(set(variables))))
    if bag := term.bag:
        own = _of_places(list(bag.masks), None if bag.only_these else ANY_LETTER)
        bounds = _both(bounds, own if bag.all_used else own._replace(shortest=1, required=0))
    if not term.misprint:
        return bounds
    # One misprint cannot take away a letter that is given twice.
    given = [
        step.mask for step in term.steps if step.kind == LETTER and step.mask & bounds.required
    ]
    twice = {mask for mask in given if mask.bit_count() == 1 and given.count(mask) > 1}
    return Bounds(bounds.shortest, bounds.longest, sum(twice))
