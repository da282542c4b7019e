"""The meanings of clauses that count: two people are older, one house lies between."""

from itertools import combinations

from unpuzzle.puzzles.logic.english.meaning.comparisons import nearness
from unpuzzle.puzzles.logic.english.meaning.comparisons.nearness import Ends
from unpuzzle.puzzles.logic.english.meaning.formulas import (
    TRUE,
    Formula,
    Term,
    all_of,
    any_of,
    denied,
    not_clear,
)
from unpuzzle.puzzles.logic.english.meaning.predicates.linking import Verb, Verbal, said_of
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.meaning.statements.clauses import clause, of_them
from unpuzzle.puzzles.logic.english.meaning.terms.amounts import bound_relation
from unpuzzle.puzzles.logic.english.meaning.terms.reference import (
    all_different,
    members_of,
    with_terms,
)
from unpuzzle.puzzles.logic.english.meaning.terms.scales_meant import linear
from unpuzzle.puzzles.logic.english.meaning.terms.tallies import so_many_rows
from unpuzzle.puzzles.logic.english.meaning.things.nouns import Words, test_of
from unpuzzle.puzzles.logic.english.meaning.values import (
    Amount,
    Count,
    Group,
    Party,
    Phrase,
    Predicate,
)
from unpuzzle.puzzles.logic.model.puzzle import RELATIONS, Compare, Different
from unpuzzle.puzzles.logic.model.scales import values_of


def counted(scene: Scene, count: Count, words: Words, verbal: Verbal) -> Formula:
    group, scene.past.compared = scene.past.compared, None
    if group:

        def so_many(terms: list[Term]) -> Formula:
            parts = [said_of(scene, verbal, term) for term in terms]
            return all_of([_so_many(parts, count), all_different(scene, terms)])

        return with_terms(scene, group.members, so_many)
    anyone = scene.variable()
    plurals = [members_of(comp.phrase) for comp in verbal.comps if comp.phrase]
    if plurals and plurals[0] and len(plurals[0]) == count.number and verbal.verb.is_copula:
        return with_terms(scene, plurals[0], lambda terms: Different(tuple(terms)))
    with scene.hinted_by(words or ()):
        said = said_of(scene, verbal, anyone)
    return so_many_rows(scene, anyone, said, count)


def counted_among(scene: Scene, count: Count, group: Phrase, verbal: Verbal) -> Formula:
    if not isinstance(of_them(scene, group), Group):
        raise not_clear("what is counted")
    return counted(scene, count, None, verbal)


def _so_many(parts: list[Formula], count: Count) -> Formula:
    fits, size = RELATIONS[bound_relation(count.bound)], len(parts)
    numbers = [n for n in range(size + 1) if fits(n, count.number)]
    if not numbers or size > 6:
        raise not_clear("what is counted")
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


def separate(
    scene: Scene, count: Count, words: Words, one: Phrase, other: Phrase | None
) -> Formula:
    group = Group((one, other)) if other else one
    return gap(scene, count, words, None, nearness.between(None, group))


def no_news(scene: Scene, *_: object) -> Formula:
    scene.sentence.is_no_news = True
    return TRUE


def more_than_others(
    scene: Scene, word: str, verb: Verb | None, first: Predicate, echo: None, second: Predicate
) -> Formula:
    """Reads "More teams finished above Ann's than below it"."""
    if not (relation := {"many": "=", "more": ">", "fewer": "<"}.get(word)):
        raise not_clear("what is counted")
    # How many are on one side of somebody is a matter of that one's place.
    shares: list[tuple[int, Party]] = []
    anyone, total, scales = scene.variable(), 0, set()
    for sign, side in ((1, first), (-1, second)):
        said = test_of(side)(anyone)
        if not (isinstance(said, Compare) and said.amount is None and said.true):
            raise not_clear("what is counted")
        scene.past.topic, scene.past.rivals = said.other, []
        shares.append((sign if said.way == "less" else -sign, said.other))
        total += sign * (1 if said.way == "less" else -scene.puzzle.size)
        scales.add(said.scale)
    scale = scales.pop()
    if scales or sorted(values_of(scene.puzzle.categories[scale])) != list(
        range(1, scene.puzzle.size + 1)
    ):
        raise not_clear("what is counted")
    return linear(scene, shares, relation, scale, total)


def difference(scene: Scene, words: Words, ends: Ends, amount: Amount) -> Formula:
    apart = nearness.apart(scene, amount)
    return clause(scene, Group(ends.members), Verbal(Verb(hints=tuple(words or ())), (apart,)))


def exactly_one_true(count: Count, first: Formula, last: Formula) -> Formula:
    return _so_many([first, last], count)
