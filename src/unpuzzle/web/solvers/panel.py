"""The Anagrams page's form, which is also the crossword's panel: `anagram` and `clue` in one."""

from typing import Any

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError
from unpuzzle.core.results import Results, uncut
from unpuzzle.lexicon.folding import letters_of, words_of
from unpuzzle.operations.anagram import ANAGRAM, LENGTHS
from unpuzzle.operations.clue import CLUE, HINT
from unpuzzle.operations.declaration import Option
from unpuzzle.puzzles.anagram.records import Anagram
from unpuzzle.puzzles.anagram_clue.solver import CRYPTIC_SOLVER, Hint, require_hint
from unpuzzle.puzzles.enumeration import (
    Enumeration,
    chosen_enumeration,
    parse_enumeration,
    split_clue,
)
from unpuzzle.puzzles.given import require_short
from unpuzzle.puzzles.pasted_clue.reader import read_pasted

_NEEDING_FODDER = {each.name for each in ANAGRAM.options} - {each.name for each in CLUE.options}


def _solve(
    word: list[str], budget: Budget, clue: str = "", letters: str = "", **given: Any
) -> Results[Any]:
    clue, printed = _without_lengths(clue, given)
    given["lengths"] = (given["lengths"] or [str(printed or "")])[-1].strip()
    notes: list[str] = []
    chosen_enumeration(given["lengths"], printed, notes)
    results = _search(word, clue, letters, given, budget)
    results.notes = [n.replace(CRYPTIC_SOLVER, "the Clue solver") for n in notes + results.notes]
    return results


def _without_lengths(text: str, given: dict[str, Any]) -> tuple[str, Enumeration | None]:
    """Lengths and known letters that the page's script did not see are put among the `given`."""
    require_short("clue", text)
    clue, printed = split_clue(text)
    pasted = read_pasted(text, is_sized=True)
    if printed or not pasted.enumeration:
        return clue, printed
    given["lengths"] = [each for each in given["lengths"] or () if each.strip()]
    given["pattern"] = given.get("pattern") or pasted.pattern or None
    return pasted.fullest.text, pasted.enumeration


def _search(
    word: list[str], clue: str, letters: str, given: dict[str, Any], budget: Budget
) -> Results[Any]:
    """The fodder is the clue's chosen words, and then any extra `letters`."""
    given["all"] = given["limit"] is None
    fodder, is_hint = " ".join([*word, letters]).strip(), "hint" in given
    if not fodder and not clue:
        raise InputError("give a clue, or some letters")
    if not (fodder or _is_all_fodder(clue, given.get("drop", ""), given["lengths"])):
        if any(map(given.get, _NEEDING_FODDER)):
            raise InputError("choose the words that are the fodder, to use those options")
        return CLUE.run({**given, "text": clue}, budget)
    given |= {"letters": fodder or clue, "clue": fodder and clue}
    results = _hint(given, budget) if is_hint else ANAGRAM.run(given, budget)
    if not fodder:
        results.notes.append("no words were chosen, so all of them were used")
    return results


def _hint(given: dict[str, Any], budget: Budget) -> Results[Hint]:
    """About the answer that Solve would put first."""
    require_hint(given["hint"])
    found = ANAGRAM.run({**given, "limit": 1, "all": False, "count": False}, budget)
    if not found and found.stopped:
        return found
    fodder = given["letters"] + (f" without {given['drop']}" if given.get("drop") else "")
    hint = _fodder_hint(given["hint"], fodder, found[0] if found else None)
    return uncut([hint], found.notes)


def _fodder_hint(level: int, fodder: str, best: Anagram | None) -> Hint:
    """The fodder is no secret here, so the first two hints are the same."""
    if best is None:
        return Hint(f'I can find no anagram of "{fodder}" that fits.', False, fodder)
    words = words_of(best.text)
    kind = f"a listed {'phrase' if words[1:] else 'word'}" if best.listed else "an unlisted phrase"
    text = f'The likeliest anagram of "{fodder}" is {kind}'
    text += f", of lengths {','.join(str(len(word)) for word in words)}." if words[1:] else "."
    if level < 3:
        return Hint(text, True, fodder)
    return Hint(f"{text} It starts with {words[0][0].upper()}.", True, fodder, words[0][0].upper())


def _is_all_fodder(clue: str, drop: str, lengths: str) -> bool:
    letters = len(letters_of(clue)) - len(letters_of(drop))
    return not lengths or letters <= parse_enumeration(lengths).letters


_OWN = (
    Option("clue", "the clue", label="Clue, or letters", size="large",
           example="Cut off by awkward downside (8)"),
    Option("letters", "more fodder", label="Extra letters"),
    Option("word", "a word of the clue that is fodder", list),
    HINT,
    # As a list, since a field that was cleared on purpose overrules the clue's own enumeration.
    LENGTHS._replace(kind=list),
)  # fmt: skip
PANEL_OPTIONS = {option.name: option for option in (*ANAGRAM.options, *_OWN)}
PANEL = ANAGRAM._replace(function=_solve, options=tuple(PANEL_OPTIONS.values()))
