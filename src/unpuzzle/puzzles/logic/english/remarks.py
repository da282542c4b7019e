"""What a solver should be told about how a puzzle was read."""

import re
from collections.abc import Iterator
from dataclasses import replace

from unpuzzle.core.errors import quoted
from unpuzzle.puzzles.logic.english.comparatives import running_order
from unpuzzle.puzzles.logic.english.sexes import sex_named_by, sexes_in
from unpuzzle.puzzles.logic.english.wording import clue_numbers
from unpuzzle.puzzles.logic.model.puzzle import Choice, Puzzle, Same
from unpuzzle.puzzles.logic.model.scales import scale_of, values_of

# What may be a decimal point or not, a minus or a dash, or a day or a month.
_AMBIGUOUS = re.compile(r"\d[.,/-]\d|^[–—-]")


def orders(puzzle: Puzzle) -> dict[str, list[str]]:
    """From least to most, the items of each listed category that a clue compares by."""
    parts = (part for clue in puzzle.clues for part in clue.parts)
    atoms = (a for part in parts for a in (part.options if isinstance(part, Choice) else [part]))
    scales = {
        a.scale for a in atoms if not isinstance(a, Same) and getattr(a, "unit", "") != "letters"
    }
    categories = (puzzle.categories[n] for n in sorted(scales) if n or not puzzle.has_places)
    return {
        own.name: [item for _, item in sorted(zip(values_of(own), own.items, strict=True))]
        for own in categories
    }


def unusual_orders(puzzle: Puzzle) -> Iterator[str]:
    taken = orders(puzzle)
    for own in (own for own in puzzle.listed if own.name in taken):
        order, scale = tuple(taken[own.name]), scale_of(own)
        has_units = len({re.sub(r"[\d\s.,]|s$", "", item) for item in own.items}) > 1
        is_doubtful = any(map(_AMBIGUOUS.search, own.items)) or (
            has_units and scale and scale.kind in ("number", "money")
        )
        if is_doubtful and own.items not in (order, order[::-1]):
            yield (
                f"{quoted(own.name)} was put in the order {'; '.join(order)}, which is not how it "
                "is listed; if that is wrong, write its items as plain numbers"
            )


def unused_sexes(puzzle: Puzzle, words: dict[int, tuple[str, ...]]) -> Iterator[str]:
    """`words` has, for each clue, such words as "woman" that were not used."""
    numbers = [number for number, own in words.items() if own]
    said = {sex_named_by(word) for own in words.values() for word in own}
    said |= set(map(sex_named_by, re.findall(r"\b(?:men|women|boys|girls)\b", puzzle.story)))
    if numbers and (len(said) > 1 or sexes_in(puzzle)):
        yield (
            f"{quoted(words[numbers[0]][0])} and the like, in {clue_numbers(numbers)}, were taken "
            "to mean anybody; to use them, say in the story who the men and the women are, "
            'as in "two men (Al and Bo)"'
        )


def with_places_doubted(puzzle: Puzzle) -> Puzzle:
    """A puzzle that has an order of its own seldom needs places as well."""
    order = running_order(replace(puzzle, kind="grid")) if puzzle.kind == "list" else None
    if order is None:
        return puzzle
    name = quoted(puzzle.listed[order].name)
    note = (
        f"the answer depends on a guess: that the rows have places, which are not those of {name}"
    )
    return replace(puzzle, notes=(*puzzle.notes, note))


def dependence(puzzle: Puzzle) -> Iterator[str]:
    for number, clue in enumerate(puzzle.clues, 1):
        if clue.assumptions:
            yield f"the answer depends on a guess at clue {number}: {'; '.join(clue.assumptions)}"
