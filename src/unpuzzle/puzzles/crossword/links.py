"""Mends links between clues that their enumerations contradict."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, permutations

from unpuzzle.puzzles.crossword.grid import referred_to
from unpuzzle.puzzles.crossword.model import MAX_LINKED, Light
from unpuzzle.puzzles.enumeration import Enumeration, split_clue

# Every order of this many is tried.
_MOST_FOLLOWERS = 5

Group = tuple[int, ...]


def links_by_enumerations(lights: Sequence[Light], notes: list[str]) -> list[Light]:
    references = [referred_to(light.text) for light in lights]
    shapes = [split_clue(light.text)[1] for light in lights]
    referrers: dict[str, list[int]] = {}
    for position, reference in enumerate(references):
        referrers.setdefault(reference[0] if reference else "", []).append(position)
    mended = list(lights)
    for lead, (light, shape) in enumerate(zip(lights, shapes, strict=True)):
        linked = light.group
        # A light with a clue of its own may also be part of another's answer.
        is_lead = linked and not references[lead] and (linked[0] == lead or references[linked[0]])
        if not (is_lead and shape) or _has_own_lengths(linked, lights, references, shapes):
            continue
        others = dict.fromkeys([*linked, *referrers.get(light.number, [])[:MAX_LINKED]])
        group = _fitting(lead, [each for each in others if each != lead], lights, references, shape)
        name = f"{light.number} {light.direction}"
        if group is None:
            notes.append(f"the lengths of {name}, {shape}, do not fit the lights linked to it")
        elif group != linked:
            for each in {*linked, *group}:
                if each == lead or mended[each].group in (linked, ()):
                    is_in = each in group and len(group) > 1
                    mended[each] = replace(mended[each], group=group if is_in else (), label="")
            label = ", ".join(lights[each].number for each in group)
            mended[lead] = replace(mended[lead], label=label)
            taken = f"to run through {label}" if len(group) > 1 else "to stand alone"
            notes.append(f"{name} was taken {taken}, as its lengths {shape} say, and not as linked")
    return mended


def _has_own_lengths(
    group: Group,
    lights: Sequence[Light],
    references: Sequence[object],
    shapes: Sequence[Enumeration | None],
) -> bool:
    """Older puzzles give each light of an answer its own lengths: "See 4 (5)"."""
    letters = [shape and shape.letters for shape in map(shapes.__getitem__, group)]
    is_referred = all(references[each] for each in group[1:])
    return is_referred and letters == [len(lights[each].cells) for each in group]


def _fitting(
    lead: int,
    others: list[int],
    lights: Sequence[Light],
    references: Sequence[object],
    shape: Enumeration,
) -> Group | None:
    """The lights that have the answer's letters, best if each also ends where a word does."""
    linked, word_ends = lights[lead].group, set(accumulate(shape.lengths))

    def ends(group: Group) -> list[int]:
        return list(accumulate(len(lights[each].cells) for each in group))

    def merit(group: Group) -> tuple[bool, bool, int, int]:
        seers = sum(references[each] is not None for each in group)
        return word_ends.issuperset(ends(group)), group == linked, seers, len({*group} & {*linked})

    sizes = range(len(others) + 1) if len(others) <= _MOST_FOLLOWERS else [0]
    orders = [(lead, *order) for size in sizes for order in permutations(others, size)]
    orders += [linked] * (linked[0] == lead)
    fitting = [group for group in orders if ends(group)[-1] == shape.letters]
    return max(fitting, key=merit, default=None)
