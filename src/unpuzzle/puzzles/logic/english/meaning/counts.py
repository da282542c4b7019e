"""The meanings of clauses that count: two people are older, one house lies between."""

from itertools import combinations

from unpuzzle.puzzles.logic.english.meaning import nearness
from unpuzzle.puzzles.logic.english.meaning.amounts import Amount, Count, bound_relation
from unpuzzle.puzzles.logic.english.meaning.clauses import clause, of_them
from unpuzzle.puzzles.logic.english.meaning.counting import so_many_rows
from unpuzzle.puzzles.logic.english.meaning.formulas import (
    TRUE,
    Formula,
    Term,
    Unclear,
    all_of,
    any_of,
    denied,
)
from unpuzzle.puzzles.logic.english.meaning.nearness import Ends
from unpuzzle.puzzles.logic.english.meaning.nouns import Words, test_of
from unpuzzle.puzzles.logic.english.meaning.reference import all_different, members_of, with_terms
from unpuzzle.puzzles.logic.english.meaning.scales_meant import linear
from unpuzzle.puzzles.logic.english.meaning.scene import Group, Party, Phrase, Predicate, Scene
from unpuzzle.puzzles.logic.english.meaning.verbals import Verb, Verbal, said_of
from unpuzzle.puzzles.logic.model.puzzle import RELATIONS, Compare, Different
from unpuzzle.puzzles.logic.model.scales import values_of


def counted(scene: Scene, count: Count, words: Words, verbal: Verbal) -> Formula:
    group, scene.compared = scene.compared, None
    if group:

        def so_many(terms: list[Term]) -> Formula:
            parts = [said_of(scene, verbal, term) for term in terms]
            return all_of([_so_many(parts, count), all_different(scene, terms)])

        return with_terms(scene, group.members, so_many)
    anyone = scene.variable()
    plurals = [members_of(scene, comp.phrase) for comp in verbal.comps if comp.phrase]
    if plurals and plurals[0] and len(plurals[0]) == count.number and verbal.verb.is_copula:
        return with_terms(scene, plurals[0], lambda terms: Different(tuple(terms)))
    with scene.hinted_by(words or ()):
        said = said_of(scene, verbal, anyone)
    return so_many_rows(scene, anyone, said, count)


def counted_among(scene: Scene, count: Count, group: Phrase, verbal: Verbal) -> Formula:
    if not isinstance(of_them(scene, group), Group):
        raise Unclear("it is not clear what is counted")
    return counted(scene, count, None, verbal)


def _so_many(parts: list[Formula], count: Count) -> Formula:
    fits, size = RELATIONS[bound_relation(count.bound)], len(parts)
    numbers = [n for n in range(size + 1) if fits(n, count.number)]
    if not numbers or size > 6:
        raise Unclear("it is not clear what is counted")
    if numbers == [1]:
        return any_of(parts, exclusive=True)
    enough = (any_of(some) for some in combinations(parts, size - numbers[0] + 1))
    too_many = (denied(all_of(some)) for some in combinations(parts, numbers[-1] + 1))
    return all_of([*enough, *too_many])


def there_are(scene: Scene, count: Count, words: Words, modifier: Predicate) -> Formula:
    return counted(scene, count, words, Verbal(comps=(modifier,)))


def gap(scene: Scene, count: Count, words: Words, verb: Verb | None, ends: Ends) -> Formula:
    relation = nearness.gap_of(scene, count, words)
    with scene.hinted_by(verb.main if verb else ()):
        found = with_terms(scene, ends.members, lambda terms: relation(*terms))
    return denied(found) if verb and verb.is_negated else found


def between_are(scene: Scene, ends: Ends, verb: Verb, count: Count, words: Words) -> Formula:
    return gap(scene, count, words, verb, ends)


def separate(
    scene: Scene, count: Count, words: Words, one: Phrase, other: Phrase | None
) -> Formula:
    group = Group((one, other)) if other else one
    return gap(scene, count, words, None, nearness.between(scene, None, group))


def no_news(scene: Scene, *_: object) -> Formula:
    scene.is_no_news = True
    return TRUE


def more_than_others(
    scene: Scene,
    word: str,
    verb: Verb | None,
    first: Predicate,
    echo: None,
    second: Predicate,
) -> Formula:
    """As in "More teams finished above Ann's than below it"."""
    if not (relation := {"many": "=", "more": ">", "fewer": "<"}.get(word)):
        raise Unclear("it is not clear what is counted")
    return _by_counts(scene, first, second, relation)


def _by_counts(scene: Scene, first: Predicate, second: Predicate, relation: str) -> Formula:
    """How many are on one side of somebody is a matter of that one's place."""
    shares: list[tuple[int, Party]] = []
    anyone, total, scales = scene.variable(), 0, set()
    for sign, side in ((1, first), (-1, second)):
        said = test_of(side)(anyone)
        if not (isinstance(said, Compare) and said.amount is None and said.true):
            raise Unclear("it is not clear what is counted")
        scene.topic, scene.rivals = said.other, []
        shares.append((sign if said.way == "less" else -sign, said.other))
        total += sign * (1 if said.way == "less" else -scene.puzzle.size)
        scales.add(said.scale)
    scale = scales.pop()
    if scales or sorted(values_of(scene.puzzle.categories[scale])) != list(
        range(1, scene.puzzle.size + 1)
    ):
        raise Unclear("it is not clear what is counted")
    return linear(scene, shares, relation, scale, total)


def difference(scene: Scene, words: Words, ends: Ends, amount: Amount) -> Formula:
    apart = nearness.away(scene, amount, "apart", "")
    return clause(scene, Group(ends.members), Verbal(Verb(hints=tuple(words or ())), (apart,)))


def exactly_one_true(scene: Scene, count: Count, first: Formula, last: Formula) -> Formula:
    return _so_many([first, last], count)


def difference_of(scene: Scene, amount: Amount, ends: Ends) -> Formula:
    return difference(scene, None, ends, amount)
