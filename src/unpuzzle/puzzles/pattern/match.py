"""`match`: the entries that fit a pattern."""

from collections.abc import Iterator
from itertools import chain

from unpuzzle.core.budget import Budget, search_budget
from unpuzzle.core.errors import InputError
from unpuzzle.core.results import DEFAULT_LIMIT, Results, require_limit
from unpuzzle.lexicon.dictionary import Dictionary, DictionaryChoice, Kinds, chosen_dictionary
from unpuzzle.puzzles.familiarity import EVERY_ENTRY, Word, bands_of, best_first, distinct_words
from unpuzzle.puzzles.given import require_short
from unpuzzle.puzzles.pattern._scan import scan
from unpuzzle.puzzles.pattern.model import Node, bounds_of
from unpuzzle.puzzles.pattern.syntax import PatternReader


class Matches(Results[Word]):
    """If nothing fits, `anagram` is a pattern with the same letters in any order that would."""

    _TOP_LEVEL = ("anagram",)
    anagram: str | None = None


def fitting_numbers(
    pattern: Node, dictionary: Dictionary, budget: Budget, *, phrases: bool = True
) -> Iterator[int]:
    bounds = bounds_of(pattern)
    # A pattern of any length must be tried on every entry, unless the familiar ones are enough.
    bands = bands_of(dictionary) if bounds.shortest < bounds.longest else [EVERY_ENTRY]
    found = (scan(dictionary.index, pattern, bounds, phrases, band, budget) for band in bands)
    return chain.from_iterable(best_first(dictionary, numbers, budget) for numbers in found)


def fitting_words(
    pattern: Node, dictionary: Dictionary, budget: Budget, *, phrases: bool = True
) -> Iterator[Word]:
    numbers = fitting_numbers(pattern, dictionary, budget, phrases=phrases)
    return distinct_words(dictionary, numbers, budget)


def match(
    pattern: str,
    *,
    without: str = "",
    regex: bool = False,
    variables: bool = False,
    or_anagram: bool = False,
    clue: str | None = None,
    dictionary: DictionaryChoice = None,
    leave_out: Kinds = (),
    min_score: float | None = None,
    encoding: str | None = None,
    limit: int | None = DEFAULT_LIMIT,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Matches:
    """The words and phrases that fit a pattern such as `b?by`, the most familiar first.

    No unknown place may take a letter that is in `without`. `regex` reads the pattern as a regular
    expression. With `or_anagram`, if nothing fits, the same letters are tried in any order.
    With a `clue`, or a bare definition, those that suit it best come first. With `variables`,
    capitals stand for runs of letters, and `A;~A` finds a word and its reversal.
    """
    require_limit(limit)
    require_short("letters to do without", without)
    lexicon = chosen_dictionary(dictionary, encoding, leave_out, min_score=min_score)
    notes, order = list(lexicon.notes), None
    if variables:
        from unpuzzle.puzzles.pattern.equations import Equations
        from unpuzzle.puzzles.pattern.variables import fitting_sets

        clashes = {"regex": regex, "or_anagram": or_anagram, "clue": clue}
        if clash := next(filter(clashes.get, clashes), None):
            raise InputError(f"`variables` cannot be used with `{clash}`")
        budget = search_budget(time_limit, budget, ranked=limit is not None)
        found = fitting_sets(Equations(pattern, without, lexicon), lexicon, budget)
        return Matches(found, limit=limit, notes=notes)
    if clue and clue.strip():
        from unpuzzle.puzzles.cryptic.matching import ClueOrder

        order = ClueOrder(clue, lexicon)
        notes += order.notes
    budget = search_budget(time_limit, budget, ranked=limit is not None)

    def matches(numbers: Iterator[int], known: int = 0) -> Matches:
        numbers = order.best_first(numbers, known, budget) if order else numbers
        words = distinct_words(lexicon, numbers, Budget() if order else budget)
        return Matches(words, limit=limit, notes=notes, budget=budget if order else None)

    if regex:
        from unpuzzle.puzzles.pattern.regular import matching_numbers

        if without or or_anagram:
            clash = "be used with `without`" if without else "be tried as an anagram"
            raise InputError(f"a regular expression cannot {clash}")
        return matches(matching_numbers(pattern, lexicon, budget))

    reader = PatternReader(pattern, without, lexicon)
    try:
        node = reader.read()
    except InputError as error:
        raise InputError("; ".join([str(error), *_variables_advice(pattern, False)])) from None
    notes += reader.notes
    known = sum(step.mask.bit_count() == 1 for step in node.term.steps)
    results = matches(fitting_numbers(node, lexicon, budget), known)
    if advice := _variables_advice(pattern, bool(results)):
        for each in (notes, results.notes):
            each.append(f"took the capitals as plain letters; {advice[0]}")
    if results or results.stopped or not (loose := reader.as_anagram()):
        return results
    others = matches(
        fitting_numbers(PatternReader(loose, without, lexicon).read(), lexicon, budget)
    )
    if or_anagram:
        others.notes.append(f"nothing fits in that order, so the pattern was read as {loose}")
        return others
    if others:
        results.anagram = loose
    return results


def _variables_advice(pattern: str, has_matches: bool) -> list[str]:
    if pattern.islower():
        return []
    from unpuzzle.puzzles.pattern.equations import looks_like_variables

    return ["`variables` reads capitals as variables"] * looks_like_variables(pattern, has_matches)
