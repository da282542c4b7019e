"""The exact notation for clues, such as `[Ann] 2 above [cat]`. docs/logic-files.md describes it."""

import re
from collections.abc import Callable, Iterable
from fractions import Fraction

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.puzzles.logic.model.names import category_named, is_ambiguous, item_named
from unpuzzle.puzzles.logic.model.puzzle import (
    RELATIONS,
    Atom,
    Between,
    Bound,
    Choice,
    Clue,
    Compare,
    Different,
    Fact,
    Item,
    Paired,
    Puzzle,
    Same,
    Sum,
    Way,
    most_summed,
    one_of,
)
from unpuzzle.puzzles.logic.model.scales import MEASURES, amounts_on, scale_of
from unpuzzle.puzzles.logic.model.sheet import Kind
from unpuzzle.puzzles.logic.words.numbers import in_figures

NOTHING = "nothing"

_NAME = re.compile(r"\[((?:\\.|[^\\\]]){0,400}+)\]")
_WAYS: dict[str, Way] = {
    "above": "less",
    "below": "more",
    "left of": "less",
    "right of": "more",
    "less than": "less",
    "more than": "more",
    "from": "either",
    "next to": "either",
}
_BOUNDS: dict[str | None, Bound] = {None: "", "at least": "at least", "at most": "at most"}
_COMPARISON = re.compile(
    r"@(?: is)?(?P<not> not)?"
    r"(?: (?:(?P<bound>at least|at most) )?(?P<amount>\d{1,30}(?:\.\d{1,30}|/[1-9]\d{0,30})?)"
    rf"(?: (?P<unit>[a-z]+))??)? (?P<way>{'|'.join(_WAYS)}) @"
    r"(?P<by> by @)?(?: in (?P<measure>\w+))?"
)
_NUMBER = r"\d{1,30}(?:\.\d{1,30}|/[1-9]\d{0,30})?"
_SHARE = re.compile(rf"([+-]?)(?:@(?:[*x×]({_NUMBER}))?|({_NUMBER}))")
_SIDE = rf"-?(?:@(?:[*x×]{_NUMBER})?|{_NUMBER})(?:[+-](?:@(?:[*x×]{_NUMBER})?|{_NUMBER}))*"
_SUM = re.compile(rf"({_SIDE})({'|'.join(RELATIONS)})({_SIDE})(by@)?")
_OWN_UNITS = {"time": " minutes", "date": " days"}


def bracketed(name: str, category: str | None = None) -> str:
    owner = "" if category is None else re.sub(r"[\\\]:]", r"\\\g<0>", category) + ": "
    return "[" + owner + re.sub(r"[\\\]]", r"\\\g<0>", name) + "]"


def is_notation(text: str) -> bool:
    return text.strip() == NOTHING or bool(re.match(r"\s*(either\s*)?\[", text, re.IGNORECASE))


def relations(kind: Kind, rows: int) -> list[str]:
    """Those between two items that need nothing more said, but for a grid's scale."""
    if kind == "grid":
        return ["is", "is not", "less than", "more than"]
    ways = ("left of", "right of") if kind == "houses" else ("above", "below")
    prefixes = ["", "not ", *(f"{amount} " for amount in range(1, rows))]
    placed = (prefix + way for way in ways for prefix in prefixes)
    return ["is", "is not", *placed, "next to", "not next to"]


def simple_form(puzzle: Puzzle, clue: Clue) -> tuple[Item, str, Item] | None:
    """Who, one of the `relations`, and whom."""
    match clue.facts:
        case [Same() | Compare(scale=0) as atom] if puzzle.has_places or isinstance(atom, Same):
            relation = _relation(puzzle, atom)
            if relation in relations(puzzle.kind, puzzle.size):
                return atom.one, relation, atom.other
    return None


def written(puzzle: Puzzle, facts: Iterable[Fact]) -> str:
    return "; ".join(_written(puzzle, fact) for fact in facts) or NOTHING


def _written(puzzle: Puzzle, fact: Fact) -> str:
    def names(*items: Item) -> str:
        return ", ".join(
            bracketed(
                puzzle.names[item],
                puzzle.heading_of(item) if is_ambiguous(puzzle, item) else None,
            )
            for item in items
        )

    match fact:
        case Different(items):
            return f"{names(*items)} all differ"
        case Paired(these, those):
            return f"{names(*these)} pair with {names(*those)}"
        case Choice(options, exclusive):
            others = tuple(option.other for option in options if isinstance(option, Same))
            if fact == one_of(options[0].one, others):
                return f"{names(options[0].one)} is one of {names(*others)}"
            return "either " * exclusive + " or ".join(_written(puzzle, each) for each in options)
        case Same(one, other):
            return f"{names(one)} {_relation(puzzle, fact)} {names(other)}"
    by = (
        "" if _is_by_place(puzzle, fact) else f" by {bracketed(puzzle.categories[fact.scale].name)}"
    )
    if isinstance(fact, Sum):
        left, relation, right = sides_of(fact, names, "{} * {}", " + ", " - ")
        return f"{left} {relation} {right}{by}"
    if isinstance(fact, Between):
        return f"{names(fact.one)} {'not ' * (not fact.true)}between {names(*fact.ends)}{by}"
    measure = f" in {fact.unit}" if fact.unit and fact.amount is None else ""
    return f"{names(fact.one)} {_relation(puzzle, fact)} {names(fact.other)}{by}{measure}"


def sides_of(
    atom: Sum, name: Callable[[Item], str], times: str, plus: str, minus: str
) -> tuple[str, str, str]:
    """With no factor below 0; and the relation that stands between the two."""

    def side(sign: int) -> str:
        shares = zip(atom.items, (sign * factor for factor in atom.factors), strict=True)
        return plus.join(
            name(item) if factor == 1 else times.format(name(item), factor)
            for item, factor in shares
            if factor > 0
        )

    right, total = side(-1), in_figures(abs(atom.total))
    if not right:
        right = "-" * (atom.total < 0) + total
    elif atom.total:
        right += (plus if atom.total > 0 else minus) + total
    # Each relation is listed beside its opposite.
    relations = list(RELATIONS)
    return side(1), relations[relations.index(atom.relation) ^ (not atom.true)], right


def _is_by_place(puzzle: Puzzle, atom: Compare | Between | Sum) -> bool:
    return puzzle.has_places and atom.scale == 0


def _relation(puzzle: Puzzle, atom: Same | Compare) -> str:
    if isinstance(atom, Same):
        return "is" if atom.true else "is not"
    by_place = _is_by_place(puzzle, atom)
    words = ["not"] * (not atom.true)
    is_one_apart = atom.way == "either" and atom.amount == 1 and not atom.bound
    if is_one_apart and (by_place or atom.unit == "places"):
        return " ".join([*words, "next to"])
    if atom.amount is not None:
        scale = scale_of(puzzle.categories[atom.scale])
        unit = f" {atom.unit}" if atom.unit else _OWN_UNITS.get(scale.kind, "") if scale else ""
        words += [atom.bound] * bool(atom.bound) + [in_figures(atom.amount) + unit]
    less, more = ("left of", "right of") if puzzle.kind == "houses" else ("above", "below")
    if not by_place:
        less, more = "less than", "more than"
    return " ".join([*words, {"less": less, "more": more, "either": "from"}[atom.way]])


def read_notation(puzzle: Puzzle, text: str) -> tuple[Fact, ...]:
    pieces = _NAME.split(text)
    names = pieces[1::2][::-1]
    if any("@" in piece for piece in pieces[::2]):
        raise InputError("@ can stand only within a name")
    shape = " ".join(" @ ".join(pieces[::2]).lower().replace(",", " ").rstrip(". ").split())
    shapes = [part.strip() for part in shape.split(";") if part.strip() not in ("", NOTHING)]
    return tuple(_read_fact(puzzle, part, names) for part in shapes)


def _items(puzzle: Puzzle, names: list[str], count: int) -> tuple[Item, ...]:
    """Takes the next names, from the end of the list."""
    return tuple(item_named(puzzle, *_parts(names.pop())) for _ in range(count))


def _read_fact(puzzle: Puzzle, shape: str, names: list[str]) -> Fact:
    if re.fullmatch("(@ ){2,}all differ", shape):
        return Different(_items(puzzle, names, shape.count("@")))
    if shape == "@ @ pair with @ @":
        a, b, c, d = _items(puzzle, names, 4)
        return Paired((a, b), (c, d))
    if re.fullmatch("@ is one of( @){2,}", shape):
        item, *others = _items(puzzle, names, shape.count("@"))
        return one_of(item, tuple(others))
    if " or " in shape:
        options = shape.removeprefix("either ").split(" or ")
        atoms = tuple(_read_atom(puzzle, option, names) for option in options)
        return Choice(atoms, shape.startswith("either "))
    return _read_atom(puzzle, shape, names)


def _read_atom(puzzle: Puzzle, shape: str, names: list[str]) -> Atom:
    if shape in ("@ is @", "@ is not @"):
        one, other = _items(puzzle, names, 2)
        return Same(one, other, "not" not in shape)
    if found := re.fullmatch("@(?: is)?( not)? between @ (?:and )?@( by @)?", shape):
        one, low, high = _items(puzzle, names, 3)
        return Between(one, (low, high), _scale(puzzle, names, found[2]), not found[1])
    if found := _SUM.fullmatch(shape.replace(" ", "")):
        return _read_sum(puzzle, found, names)
    if not (found := _COMPARISON.fullmatch(shape)):
        raise InputError(
            f"{quoted(shape.replace('@', '[...]'))} is not in the notation, which has such "
            "relations as is, is not, above, 2 below, left of, next to and less than"
        )
    one, other = _items(puzzle, names, 2)
    scale = _scale(puzzle, names, found["by"])
    word = found["unit"] or found["measure"] or ""
    amount = None if found["amount"] is None else Fraction(found["amount"])
    if found["way"] == "next to":
        amount, word = Fraction(1), "places"
    if amount == 0:
        raise InputError("an amount must be more than 0")
    amount, unit = _in_unit(puzzle, scale, amount, word)
    way, bound = _WAYS[found["way"]], _BOUNDS[found["bound"]]
    return Compare(one, other, way, scale, amount, unit, bound, not found["not"])


def _read_sum(puzzle: Puzzle, found: re.Match[str], names: list[str]) -> Sum:
    factors: dict[Item, Fraction] = {}
    total = Fraction(0)
    for side, turn in ((found[1], 1), (found[3], -1)):
        for sign, factor, number in _SHARE.findall(side):
            amount = turn * Fraction(f"{sign}{number or factor or 1}")
            if number:
                total -= amount
            else:
                (item,) = _items(puzzle, names, 1)
                factors[item] = factors.get(item, Fraction(0)) + amount
    factors = {item: factor for item, factor in factors.items() if factor}
    if not 0 < len(factors) <= (most := most_summed(puzzle.size)):
        raise InputError(f"a sum has from 1 to {most} items, not {len(factors)}")
    scale = _scale(puzzle, names, found[4])
    if not scale_of(category := puzzle.categories[scale]):
        raise InputError(f"the items of {quoted(category.name)} are no numbers to add up")
    return Sum.of(factors, found[2], total, scale)


def _scale(puzzle: Puzzle, names: list[str], named: str | None) -> int:
    if named:
        return category_named(puzzle, ":".join(_parts(names.pop())))
    if not puzzle.has_places:
        raise InputError("a grid has no places, so a comparison must end in by [Category]")
    return 0


def _in_unit(
    puzzle: Puzzle, category: int, amount: Fraction | None, word: str
) -> tuple[Fraction | None, str]:
    scale = scale_of(puzzle.categories[category])
    measure = next((each for each in MEASURES if word in (each, each[:-1])), "")
    if measure == "places" and puzzle.has_places and not category:
        return amount, ""
    if not word or measure in ("places", "letters") or (measure and scale and scale.months):
        return amount, measure
    if scale and amount and (amounts := amounts_on(scale, amount, word)):
        return amounts[0]
    name = quoted(puzzle.categories[category].name)
    raise InputError(f"{name} cannot be counted in {quoted(word)}")


def _parts(name: str) -> list[str]:
    """What is within brackets, divided at its first colon that is not escaped."""
    found = re.fullmatch(r"((?:\\.|[^\\:])*):(.*)", name, re.DOTALL)
    return [re.sub(r"\\(.)", r"\1", part) for part in (found.groups() if found else [name])]
