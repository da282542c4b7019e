"""How often the cryptic solver is right, and how honest it is, on clues held out of its fit."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tools.fit_cryptic.workers import in_parallel
from tools.fit_weights.cases import Case, read_cases
from unpuzzle import InputError, Results, match, solve_clue, solve_cryptic
from unpuzzle.lexicon.folding import letters_of
from unpuzzle.puzzles.cryptic.grammar.clue import Clue


class Outcome(NamedTuple):
    place: int | None  # of the right answer, among the first ten
    probability: float = 0  # of the first
    confidence: str = "low"
    answered: bool = False


def every_second(answer: str) -> str:
    """Without the first, which would be more help."""
    return "".join(letter if at % 2 else "?" for at, letter in enumerate(letters_of(answer)))


def is_anagram(case: Case) -> bool:
    """Whether a run of the clue's words has the answer's letters, in another order."""
    answer = letters_of(case["answer"])
    runs = Clue(case["clue"]).runs_by_bag(len(answer))
    return runs.get("".join(sorted(answer)), answer) != answer


def _unless_guessed(results: Results[Any]) -> Iterable[Any]:
    return results if results and results[0].confidence != "low" else []


WAYS: dict[str, Callable[[Case], Iterable[Any]]] = {
    "the clue alone": lambda c: solve_cryptic(c["clue"], limit=10),
    "every second letter": lambda c: solve_cryptic(
        c["clue"], pattern=every_second(c["answer"]), direction=c.get("direction"), limit=10
    ),
    "match --clue": lambda c: match(
        every_second(c["answer"]), clue=c["clue"].rpartition("(")[0], limit=10
    ),
    "match without the clue": lambda c: match(every_second(c["answer"]), limit=10),
    "clue": lambda c: solve_clue(c["clue"], limit=10),
    "clue, unless it says that it is guessing": lambda c: _unless_guessed(
        solve_clue(c["clue"], limit=10)
    ),
    "clue, if its first hint allows an anagram": lambda c: (
        solve_clue(c["clue"], limit=10) if solve_clue(c["clue"], hint=1)[0].anagram else []
    ),
}


def outcome(case: Case, way: str) -> Outcome:
    try:
        results = list(WAYS[way](case))
    except InputError:
        return Outcome(None)
    texts, answer = [letters_of(each.text) for each in results], letters_of(case["answer"])
    place = texts.index(answer) if answer in texts else None
    if results and hasattr(results[0], "probability"):
        return Outcome(place, results[0].probability, results[0].confidence, True)
    return Outcome(place, answered=bool(results))


def share(flags: Sequence[bool]) -> str:
    return f"{sum(flags) / len(flags):.1%}" if flags else "none"


def report(cases: list[Case], way: str) -> None:
    found = in_parallel(lambda case: outcome(case, way), cases)
    first, top_ten = (
        share([o.place == 0 for o in found]),
        share([o.place is not None for o in found]),
    )
    print(f"{way}: first {first}, in the top ten {top_ten}")
    print(f"  an answer that is wrong: {share([o.answered and o.place != 0 for o in found])}")
    if not any(each.probability for each in found):
        return
    for confidence, count in sorted(Counter(each.confidence for each in found).items()):
        some = [each for each in found if each.confidence == confidence]
        claimed = sum(each.probability for each in some) / count
        right = share([each.place == 0 for each in some])
        print(f"  {confidence} for {count / len(found):.1%}: claimed {claimed:.1%}, right {right}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clues", type=Path, help="fields: clue, answer; and direction, puzzle")
    parser.add_argument("--puzzles", choices=("odd", "even"), help="by their numbers; default all")
    parser.add_argument("--unless-in", type=Path, help="leave out the clues that are in this file")
    parser.add_argument("--anagrams", action="store_true", help="keep only plain anagrams")
    parser.add_argument("--way", choices=WAYS, action="append", help="default: all")
    arguments = parser.parse_args()
    cases = read_cases(arguments.clues)
    if arguments.puzzles:
        cases = [case for case in cases if case["puzzle"] % 2 == (arguments.puzzles == "odd")]
    if arguments.unless_in:
        seen = {case["clue"] for case in read_cases(arguments.unless_in)}
        cases = [case for case in cases if case["clue"] not in seen]
    if arguments.anagrams:
        cases = list(filter(is_anagram, cases))
    print(f"{len(cases):,} clues")
    solve_cryptic("Open the models (4)")
    for way in arguments.way or WAYS:
        report(cases, way)


if __name__ == "__main__":
    main()
