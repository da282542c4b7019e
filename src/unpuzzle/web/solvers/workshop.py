"""The anagram workshop: `anagram --next`, with the words so far kept in its form."""

from typing import Any

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import quoted
from unpuzzle.core.results import Results
from unpuzzle.lexicon.alphabet import UNKNOWN
from unpuzzle.lexicon.dictionary import chosen_dictionary
from unpuzzle.operations.anagram import ANAGRAM
from unpuzzle.operations.declaration import Option, argument
from unpuzzle.puzzles.anagram.query import letters_left, read_query, words_for

_COMPLETIONS = 8
_SECONDS_FOR_COMPLETIONS = 1.0


class Bench(Results[Any]):
    """The words that could come next, and all else that the page shows."""

    chosen: list[str]
    unlisted: list[str]
    left: str
    refusal: str
    unfinished: str
    completions: list[str]


def _work(
    letters: str,
    chosen: list[str],
    budget: Budget,
    word: str = "",
    take: str = "",
    back: int = 0,
    more: int = 0,
    max_words: int | None = None,
    **given: Any,
) -> Bench:
    """A word is typed as `word`, or pressed as `take`. `back` is the place of one to take back.

    Asking for `more` leaves a typed word where it is, since it may be unfinished.
    """
    lexicon = chosen_dictionary(given["dictionary"], leave_out=given["leave_out"])
    query, notes = read_query(letters, folding=lexicon.folding)
    left, kept, refusal = query.letters, list[str](), ""
    earlier = [each for place, each in enumerate(chosen, 1) if place != back]
    for each in (*earlier, *(take or word * (not back and not more)).split()):
        own = lexicon.folding.letters_of(each)
        if own and (rest := letters_left(left, own)) is not None:
            left, kept = rest, [*kept, each]
        else:
            refusal = f"{quoted(each)} cannot be made from the letters that are left"
    # The fodder's own words make dull anagrams, so the solver is told of them where it can be.
    if UNKNOWN in query.letters:
        given["letters"] = left.replace(UNKNOWN, "_")
    else:
        given |= {"letters": " ".join(query.fodder_words), "drop": " ".join(kept)}
    given["max_words"] = max_words or words_for(left)
    found = ANAGRAM.run(given | {"next": True}, budget) if left else Results((), limit=1)
    bench = Bench(found, limit=given["limit"], notes=[*notes, *found.notes])
    bench.stopped = found.stopped
    bench.chosen, bench.left, bench.refusal, bench.completions = kept, left, refusal, []
    bench.unfinished = word if more else ""
    bench.unlisted = [each for each in kept if each not in lexicon]
    if left:
        best = {"limit": _COMPLETIONS, "time_limit": _SECONDS_FOR_COMPLETIONS}
        bench.completions = [each.text for each in ANAGRAM.run(given | best, budget)]
    return bench


_SHARED = "exclude min_length max_length dictionary leave_out min_score limit time_limit".split()
_OPTIONS = (
    argument("letters", "the fodder", label="Letters, or a name or phrase", example="conversation"),
    Option("clue", "a theme", label="Theme", example="optional", size="grow"),
    Option("chosen", "the words so far", list),
    Option("word", "a word to add"),
    Option("take", "a word to add"),
    Option("back", "the place of a word to take back", int),
    Option("more", "how many words to offer", int),
    Option("max_words", "beside those chosen", int,
           label="Most further words", example="3", rare=True),
    *(option for option in ANAGRAM.options if option.name in _SHARED),
)  # fmt: skip
WORKSHOP = ANAGRAM._replace(name="workshop", function=_work, options=_OPTIONS)
