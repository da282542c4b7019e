"""How well the cryptic solver explains and hints, beside a blogger's explanations."""

import argparse
import re
from collections import defaultdict
from pathlib import Path
from random import Random
from zlib import crc32

from benchmarks.cryptic import share
from tools.fit_cryptic.workers import in_parallel
from tools.fit_weights.cases import Case, read_cases
from unpuzzle import Dictionary, solve_cryptic
from unpuzzle.lexicon.folding import letters_of, words_of
from unpuzzle.puzzles.cryptic.solver import Solution

_WRONG_ANSWERS = 3
_FAMILIAR = 35
_SMALL_WORDS = frozenset(("a", "an", "the", "to", "s"))
# How a blogger writes that a device was used.
_SIGNS = {
    "anagram": r"anagram|\*",
    "hidden": r"hidden|found|inside|contained|within|\bin\b",
    "homophone": r"sound|homophone|\"|“",
    "reversal": r"revers|<|back",
    "double definition": r"double def|triple def|\bdd\b",
}


def is_held_out(case: Case) -> bool:
    return crc32(case["clue"].encode()) % 2 == 1


def defines(case: Case, definition: str | None, *, exactly: bool = False) -> bool:
    """Loosely, one may have words that the other lacks, if they overlap by half or more."""
    ours = set(words_of(definition or ""))
    for theirs in (set(words_of(each)) for each in case["definitions"]):
        if ours - _SMALL_WORDS == theirs - _SMALL_WORDS:
            return True
        if not exactly and 2 * len(ours & theirs) >= len(ours | theirs):
            return True
    return False


def has_piece(case: Case, letters: str) -> bool:
    """Among the blogger's capitals, or the letters that are written small in brackets."""
    wordplay = case["wordplay"]
    whole = re.sub(r"(?<=[A-Z])\(\w+\)|\[[\w'’]+\]", lambda found: found[0].upper(), wordplay)
    capitals = re.sub(r"[^A-Z]", "", whole)
    is_spelled_out = len(letters) > 2 and letters.lower() in letters_of(wordplay)
    return letters in capitals or letters[::-1] in capitals or is_spelled_out


def agrees(case: Case, solution: Solution) -> bool:
    """The same definition, and the blogger has each of our pieces and the devices that we name."""
    signs = [_SIGNS[device] for device in solution.devices if device in _SIGNS]
    return (
        defines(case, solution.definition)
        and all(has_piece(case, piece.letters) for piece in solution.pieces if piece.letters)
        and all(re.search(sign, case["wordplay"], re.IGNORECASE) for sign in signs)
    )


def with_wrong_answers(cases: list[Case]) -> list[Case]:
    by_shape = defaultdict(list)
    for entry in Dictionary("full"):
        if entry.commonness >= _FAMILIAR and entry.text.isascii():
            by_shape[tuple(map(len, words_of(entry.text)))].append(entry.text)
    random, wrong = Random(0), []
    for case in cases:
        others = by_shape[tuple(map(len, words_of(case["answer"])))]
        chosen = random.sample(others, min(len(others), _WRONG_ANSWERS))
        wrong += [
            case | {"answer": t} for t in chosen if letters_of(t) != letters_of(case["answer"])
        ]
    return wrong


def explained(case: Case) -> Solution:
    answer = case["answer"]
    return solve_cryptic(case["clue"], answer=answer, lengths=len(letters_of(answer)))[0]


def report_hints(cases: list[Case], given: bool) -> None:
    def hinted(case: Case) -> dict[str, bool]:
        """For each thing that the hint gives, whether it is right."""
        lengths = [len(word) for word in words_of(case["answer"])]
        answer = case["answer"] if given else None
        hint = solve_cryptic(case["clue"], hint=4, answer=answer, lengths=lengths)[0]
        right = {}
        if hint.definition:
            right["the definition"] = defines(case, hint.definition)
        if solved := [piece.letters for piece in hint.pieces if piece.letters]:
            right["a solved piece"] = has_piece(case, solved[0])
        if hint.first_letter:
            right["the first letter"] = letters_of(case["answer"])[0] == hint.first_letter.lower()
        return right

    hints = in_parallel(hinted, cases)
    print(f"hints {'with' if given else 'without'} the answer:")
    for name in ("the definition", "a solved piece", "the first letter"):
        right = [each[name] for each in hints if name in each]
        print(f"  {name} is given for {len(right) / len(cases):.1%}, and right for {share(right)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clues", type=Path, help="fields: clue, answer, definitions, wordplay")
    parser.add_argument("--other-half", action="store_true", help="the half that is not held out")
    arguments = parser.parse_args()
    cases = [c for c in read_cases(arguments.clues) if is_held_out(c) != arguments.other_half]
    pairs = [(case, explained(case)) for case in cases]
    loosely, exactly = (
        share([defines(case, found.definition, exactly=each) for case, found in pairs])
        for each in (False, True)
    )
    print(f"{len(cases):,} clues; the definition is right for {loosely}, word for word {exactly}")
    agreeing = [agrees(case, found) for case, found in pairs if found.complete]
    print(f"complete for {len(agreeing) / len(cases):.1%}, of which {share(agreeing)} agree")
    wrong = in_parallel(lambda case: explained(case).complete, with_wrong_answers(cases))
    print(f"complete for {sum(wrong) / len(wrong):.2%} of {len(wrong):,} wrong answers")
    for given in (True, False):
        report_hints(cases, given)


if __name__ == "__main__":
    main()
