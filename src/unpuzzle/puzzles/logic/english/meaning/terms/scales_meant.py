"""Which scale a comparison is about, and the atoms that say it."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, permutations

from unpuzzle.core.errors import quoted
from unpuzzle.puzzles.logic.english.comparatives import (
    COMPARATIVES,
    NEARNESS,
    POSITIVES,
    Measure,
    is_hinted_at,
    running_order,
    unordered,
)
from unpuzzle.puzzles.logic.english.meaning.formulas import (
    TRUE,
    Formula,
    NoScale,
    Refused,
    Term,
    Unclear,
    all_of,
    among,
    not_clear,
)
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.meaning.terms.amounts import direction_of, relation_of
from unpuzzle.puzzles.logic.english.meaning.terms.reference import all_different, term_of
from unpuzzle.puzzles.logic.english.meaning.values import Amount, Party, Quantity, Total
from unpuzzle.puzzles.logic.english.measures import field_of, measures
from unpuzzle.puzzles.logic.english.vocabulary import classes
from unpuzzle.puzzles.logic.model.puzzle import Bound, Compare, Same, Sum, Way, most_summed
from unpuzzle.puzzles.logic.model.scales import amounts_on, scale_of, values_of
from unpuzzle.puzzles.logic.words.numbers import in_figures
from unpuzzle.puzzles.logic.words.tokens import keys_at, root
from unpuzzle.puzzles.logic.words.units import UNITS

NEAR = "next to"


def named_scale(scene: Scene, words: Sequence[str]) -> int | None:
    roots = set(map(root, words))
    scales = (n for n, own in enumerate(scene.puzzle.categories) if scale_of(own))
    return next((n for n in scales if scene.subject.words[n] & roots), None)


def measure_for(
    scene: Scene,
    word: str,
    number: Fraction | None,
    counted: Sequence[str],
    parties: Sequence[Party] = (),
) -> Measure:
    puzzle, subject, comparative = scene.puzzle, scene.subject, COMPARATIVES.get(word, NEARNESS)
    counted, near = list(counted), [*counted, *scene.context.near, *field_of(scene.sentence.tokens)]
    fixed = {scale for party in parties for scale in _scales_of(scene, party)}
    fixed |= set() if scene.context.fixed is None else {scene.context.fixed}
    nouns = [*filter(subject.is_in_a_heading, scene.context.near), *scene.context.nouns[-2:]]
    if "1 than" in keys_at(scene.sentence.tokens, 0, len(scene.sentence.tokens)):
        nouns = []  # "An older one" does not say what is older.
    ways = measures(subject, comparative, number, counted, near, fixed, nouns)
    if word == NEAR and not (ways and (not fixed or ways[0].scale in fixed)):
        # Any scale has neighbours and gaps, if something points to it.
        ways = measures(subject, COMPARATIVES["more"], number, counted, near, fixed)
        is_pointed_to = fixed or (ways and ways[0].is_apt and (number or scene.context.near))
        if not is_pointed_to and (order := running_order(puzzle)) is not None:
            ways = measures(subject, COMPARATIVES["more"], number, counted, near, {order})
        elif not (is_pointed_to and (fixed or number or _is_cued(scene, near, ways))):
            ways = []
    is_sure = ways and ways[0].is_apt and (ways[0].scale or not puzzle.has_places)
    if not is_sure and (name := unordered(puzzle, comparative)):
        raise Refused(f"the order of {quoted(name)} is not known")
    if not ways:
        raise NoScale(f"the puzzle has no scale that {quoted(word)} can be about")
    way = scene.chooser.measure(" ".join([*counted, word]), scene.context.near, ways)
    if not way.is_apt or not all(_is_accounted_for(scene, each, way.scale) for each in counted):
        name = quoted(puzzle.categories[way.scale].name)
        scene.assume(f"{quoted(' '.join([word, *counted]))} was taken to be about {name}")
    return way


def _is_accounted_for(scene: Scene, word: str, scale: int) -> bool:
    """To put up more of a fight is not to weigh more."""
    subject, is_plain = (
        scene.subject,
        word in POSITIVES or word in COMPARATIVES or word in classes()["ADV"],
    )
    is_known = (
        subject.is_a_unit(word.removesuffix("s"))
        or subject.has(word)
        or word in classes()["measuring"]
    )
    return (
        is_plain
        or is_known
        or word in classes()["person"]
        or is_hinted_at(scene.puzzle, scale, [word])
    )


def _is_cued(scene: Scene, words: Sequence[str], ways: list[Measure]) -> bool:
    scale = ways[0].scale
    return scale == running_order(scene.puzzle) or is_hinted_at(scene.puzzle, scale, words)


def _scales_of(scene: Scene, party: Party) -> list[int]:
    """Finds those that a number can be on."""
    if not isinstance(party, Quantity):
        return []
    token, found = party.token, []
    unit = next((word for word in party.units if word in UNITS), "")
    for number, own in enumerate(scene.puzzle.categories):
        if (scale := scale_of(own)) and (scale.kind == "time") == (token.kind == "time"):
            amounts = amounts_on(scale, token.value, unit)
            low, high = min(scale.values), max(scale.values)
            is_near = any(2 * low - high <= amount <= 4 * high for amount, _ in amounts)
            found += [number] * (is_near or scale.kind == "time")
    return found


def _value(scene: Scene, quantity: Quantity, scale: int) -> Fraction:
    own = scale_of(scene.puzzle.categories[scale])
    unit = next((word for word in quantity.units if word in UNITS), "")
    assert own
    if own.kind == "time":
        # Nine o'clock may be in the evening.
        times = (quantity.token.value + half for half in (0, 720))
        return min(times, key=lambda time: abs(time - own.values[0]))
    if not (amounts := amounts_on(own, quantity.token.value, unit)) or own.kind in (
        "date",
        "cycle",
    ):
        raise Unclear(f"the number {quantity.token.text} is no item, and fits no scale")
    return amounts[0][0]


def compared(
    scene: Scene,
    one: Party,
    other: Party,
    word: str,
    amount: Amount | None = None,
    counted: Sequence[str] = (),
    *,
    turn: int = 1,
) -> Formula:
    """`turn` is -1 for the opposite of the word, and 0 for either way."""
    number = amount.numbers[0] if amount and amount.numbers else None
    units = [*(amount.units if amount else ()), *counted]
    units += ["dollars"] * bool(amount and amount.is_money)
    try:
        way = measure_for(scene, word, number, units, (one, other))
    except NoScale as error:
        return only_different(scene, (one, other), error)
    sign = way.sign * turn
    if not (isinstance(one, int) and isinstance(other, int)):
        gap = (way.amount or 0) * sign
        relation = relation_of(sign, amount.bound if amount else "more than")
        return linear(scene, [(1, one), (-1, other)], relation, way.scale, gap)
    direction: Way = "either" if not turn else "more" if sign > 0 else "less"
    if amount is None:
        return Compare(one, other, direction, way.scale, unit=way.unit)
    is_placed = scene.puzzle.has_places and not way.scale
    if number is None:
        return Compare(one, other, direction, way.scale, Fraction(1), "" if is_placed else "places")
    assert way.amount is not None
    unit = way.unit or ("places" if _counts_places(scene, way, units) else "")
    gap, bound = _attainable(scene, way._replace(unit=unit), amount.bound)
    return Compare(one, other, direction, way.scale, gap, unit, bound)


def only_different(scene: Scene, parties: Sequence[Party], error: NoScale) -> Formula:
    """Where nobody's height is given, to be taller than the cook is only not to be the cook."""
    if scene.context.is_denied or not scene.chooser.is_lenient:
        raise error
    scene.assume("it was taken to say only that those whom it compares are different")
    return all_of(Same(*pair, False) for pair in combinations(map(term_of, parties), 2))


def _counts_places(scene: Scene, way: Measure, units: Sequence[str]) -> bool:
    """Two seats along need not be two more than the seat's number."""
    scale = scale_of(scene.puzzle.categories[way.scale])
    is_by_place = any(word in classes()["UNIT"] and word not in UNITS for word in units)
    is_even = scale and sorted(scale.values) == [
        min(scale.values) + n for n in range(len(scale.values))
    ]
    return is_by_place and not is_even and named_scale(scene, units) != way.scale


def _attainable(scene: Scene, way: Measure, written: str) -> tuple[Fraction, Bound]:
    category = scene.puzzle.categories[way.scale]
    values = values_of(category, way.unit)
    gaps = sorted({Fraction(a - b) for a in values for b in values if a > b})
    assert way.amount is not None
    sign, is_strict = direction_of(written)
    if is_strict:
        gaps = [gap for gap in gaps[::sign] if (gap - way.amount) * sign > 0]
    elif written or way.amount in gaps:
        gaps = [way.amount]
    else:
        gaps = []
    if not gaps or gaps[0] <= 0:
        how_much = f"{written} {in_figures(way.amount)}".strip()
        raise Refused(f"no two items of {quoted(category.name)} differ by {how_much}")
    return gaps[0], "" if not written else "at least" if sign > 0 else "at most"


def linear(
    scene: Scene,
    shares: Sequence[tuple[Fraction | int, Party]],
    relation: str,
    scale: int,
    total: Fraction | int = 0,
) -> Formula:
    """Says that so many times each party's value, added up, compares so with a total."""
    puzzle = scene.puzzle
    values = values_of(puzzle.categories[scale])
    factors: dict[Term, Fraction] = {}
    total = Fraction(total)
    for share, party in shares:
        if isinstance(party, Quantity):
            total -= share * _value(scene, party, scale)
            continue
        terms, part = party if isinstance(party, Total) else ((party,), Fraction(1))
        for term in terms:
            if term >= 0 and puzzle.category_of(term) == scale:
                total -= share * part * values[term % puzzle.size]
            else:
                factors[term] = factors.get(term, Fraction(0)) + share * part
    factors = {term: factor for term, factor in factors.items() if factor}
    if not 0 < len(factors) <= most_summed(puzzle.size):
        raise not_clear("what is added up")
    atom = Sum.of(factors, relation, total, scale)
    if len(factors) == 1:
        marks = zip(puzzle.items_of(scale), values, strict=True)
        allowed = [mark for mark, value in marks if atom.allows([value])]
        if 0 < len(allowed) < puzzle.size:
            return among(atom.one, allowed)
    elif len(factors) > 3 or any(map(atom.allows, permutations(values, len(factors)))):
        if min(factors) >= 0:
            scene.sentence.taken_for_granted.append(all_different(scene, list(factors)))
        return atom
    raise Unclear(f"its numbers fit no items of {quoted(puzzle.categories[scale].name)}")


def scale_for_values(scene: Scene, parties: Sequence[Party], words: Sequence[str] = ()) -> int:
    """The scale on which some things are added up, or multiplied."""
    for party in parties:
        if isinstance(party, int) and party >= 0:
            category = scene.puzzle.category_of(party)
            if scale_of(scene.puzzle.categories[category]) and party is parties[-1]:
                return category
    scales = [n for n, own in enumerate(scene.puzzle.categories) if scale_of(own)]
    if (named := named_scale(scene, (*words, *scene.context.near))) is not None or len(scales) == 1:
        return scales[0] if named is None else named
    if scene.puzzle.has_places and {"number", "numbers"} & set(scene.context.near):
        return 0
    listed = scales[scene.puzzle.has_places :]
    return listed[0] if len(listed) == 1 else measure_for(scene, "more", None, words, parties).scale


def goes_with(scene: Scene, one: Party, other: Party) -> Formula:
    if isinstance(one, Total) or isinstance(other, Total):
        units = other.units if isinstance(other, Quantity) else ()
        scale = scale_for_values(scene, (one, other), units)
        return linear(scene, [(1, one), (-1, other)], "=", scale)
    if isinstance(other, Quantity) and UNITS.keys() & other.units:
        # Two feet may be listed as 24 inches.
        for scale in _scales_of(scene, other):
            if (own := scale_of(scene.puzzle.categories[scale])) and own.unit:
                return linear(scene, [(1, one), (-1, other)], "=", scale)
    return TRUE if one == other else Same(term_of(one), term_of(other))
