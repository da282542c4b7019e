"""`anagrams`: the solver's front door."""

from collections.abc import Generator, Iterable, Iterator, Sequence

from unpuzzle.core.budget import Budget, search_budget
from unpuzzle.core.errors import InputError, OutOfTime, plural
from unpuzzle.core.quick_typing import TYPE_CHECKING
from unpuzzle.core.results import DEFAULT_LIMIT, Results, require_limit
from unpuzzle.lexicon.dictionary import Dictionary, DictionaryChoice, Kinds, chosen_dictionary
from unpuzzle.puzzles.anagram.listed import listed_answers
from unpuzzle.puzzles.anagram.query import Query, read_query
from unpuzzle.puzzles.anagram.records import Anagram, NextWord

if TYPE_CHECKING:
    from typing import Literal, Unpack, overload

    from unpuzzle.puzzles.anagram.exhaustive import Block
    from unpuzzle.puzzles.anagram.options import AnagramOptions


class AllAnagrams(Results[Anagram]):
    """Lazy results that can also be read, much faster, as blocks of lines."""

    def __init__(self, blocks: Iterator["Block"], notes: Iterable[str]) -> None:
        self.blocks = self._until_time_is_up(blocks)
        super().__init__(self._one_by_one(), limit=None, notes=notes)

    def _one_by_one(self) -> Generator[Anagram, None, None]:
        for lines, listed in self.blocks:
            for text in lines.decode().split("\n")[:-1]:
                yield Anagram(text, listed)

    def close(self) -> None:
        super().close()
        self.blocks.close()


if TYPE_CHECKING:

    @overload
    def anagrams(
        letters: str, *, next: Literal[False] = False, **options: Unpack[AnagramOptions]
    ) -> Results[Anagram]: ...

    @overload
    def anagrams(
        letters: str, *, next: Literal[True], **options: Unpack[AnagramOptions]
    ) -> Results[NextWord]: ...

    @overload
    def anagrams(
        letters: str, *, next: bool, **options: Unpack[AnagramOptions]
    ) -> Results[Anagram] | Results[NextWord]: ...


def anagrams(
    letters: str,
    *,
    drop: str = "",
    lengths: str | int | Sequence[int] | None = None,
    clue: str | None = None,
    max_words: int | None = None,
    min_length: int | None = None,
    max_length: int | None = None,
    pattern: str | None = None,
    include: str | Iterable[str] = (),
    exclude: str | Iterable[str] = (),
    count: bool = False,
    next: bool = False,  # noqa: A002
    dictionary: DictionaryChoice = None,
    leave_out: Kinds = (),
    min_score: float | None = None,
    encoding: str | None = None,
    limit: int | None = DEFAULT_LIMIT,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Results[Anagram] | Results[NextWord]:
    """The exact anagrams of `letters`, the likeliest crossword answer first.

    `limit=None` gives them all, lazily and in any order. `count=True` gives none, and sets
    `.count`. Neither has a time limit unless one is given; a ranked search has 5 seconds.
    `next=True` gives the words that could join those in `include`, each with what is `left`.
    Cancelling `budget`, from any thread, stops the search. Bad input raises `InputError`.
    """
    require_limit(limit)
    lexicon = chosen_dictionary(dictionary, encoding, leave_out, min_score=min_score)
    if next and count:
        raise InputError("`next` cannot be used with `count`")
    query, notes = read_query(
        letters,
        folding=lexicon.folding,
        drop=drop,
        lengths=lengths,
        clue=clue,
        max_words=max_words,
        min_length=min_length,
        max_length=max_length,
        pattern=pattern,
        include=include,
        exclude=exclude,
        is_growing=next,
    )
    notes += lexicon.notes
    if missing := lexicon.alphabet.missing(query.letters + query.pattern + "".join(query.include)):
        nothing = Results[Anagram]((), limit=1, notes=[*notes, _missing_letters_note(missing)])
        nothing.count = 0 if count else None
        return nothing
    if next:
        return _next_words(query, clue, lexicon, limit, notes, time_limit, budget)
    if limit is not None and not count:
        return _ranked(query, clue, lexicon, limit, notes, time_limit, budget)
    budget = search_budget(time_limit, budget, ranked=False)
    if count:
        return _counted(query, lexicon, budget, notes)
    from unpuzzle.puzzles.anagram.exhaustive import all_blocks

    return AllAnagrams(all_blocks(query, lexicon, budget), notes)


def _missing_letters_note(missing: str) -> str:
    return f"no entry in the dictionary has the letter {' or '.join(missing)}"


def _counted(
    query: Query, dictionary: Dictionary, budget: Budget, notes: list[str]
) -> Results[Anagram]:
    from unpuzzle.puzzles.anagram.exhaustive import count_all

    results = Results[Anagram]((), limit=1, notes=notes)
    try:
        results.count = count_all(query, dictionary, budget)
    except OutOfTime:
        results.stopped = "time"
    return results


def _ranked(
    query: Query,
    clue: str | None,
    dictionary: Dictionary,
    limit: int,
    notes: list[str],
    time_limit: float | None,
    parent: Budget | None,
) -> Results[Anagram]:
    from unpuzzle.puzzles.anagram.patience import Patience
    from unpuzzle.puzzles.anagram.ranking import Ranking

    # The models are opened before the clock starts, since on first use they must be expanded.
    if query.max_words > 1 or query.include or dictionary.scored or not dictionary.rated:
        from unpuzzle.language.ngrams import english_ngrams

        english_ngrams()
    closeness = None
    if clue:
        from unpuzzle.puzzles.anagram.definition import definition_in

        closeness = definition_in(clue, query.fodder_words).closeness
    budget = search_budget(time_limit, parent, ranked=True)
    patience = None if time_limit else Patience()
    ranking = Ranking(query, dictionary, budget, closeness, patience)
    found = (Anagram(answer.text, answer.listed) for answer in ranking)
    results = Results(found, limit=limit, notes=notes, budget=budget)
    if patience and patience.has_run_out:
        results.stopped = "time"
    if not results and not results.stopped:
        results.notes += _advice(query, dictionary)
    return results


def _next_words(
    query: Query,
    clue: str | None,
    dictionary: Dictionary,
    limit: int | None,
    notes: list[str],
    time_limit: float | None,
    parent: Budget | None,
) -> Results[NextWord]:
    from unpuzzle.language.ngrams import english_ngrams
    from unpuzzle.puzzles.anagram.definition import theme_in
    from unpuzzle.puzzles.anagram.next_words import NextWords

    english_ngrams()
    theme = theme_in(clue) if clue and clue.strip() else None
    if theme is not None and not theme:
        notes.append("no word of the theme has a known meaning, so it was not used")
    budget = search_budget(time_limit, parent, ranked=limit is not None)
    results = Results(NextWords(query, dictionary, budget, theme), limit=limit, notes=notes)
    if len("".join(query.include)) == len(query.letters):
        results.notes.append("the included words use every letter")
    elif not results and not results.stopped and not query.enumeration:
        most = plural(query.max_words, "word")
        results.notes.append(
            f"the letters cannot be finished within {most}; `max_words` allows more"
        )
    return results


def _advice(query: Query, dictionary: Dictionary) -> Iterator[str]:
    """What might help when nothing was found."""
    if query.enumeration is None:
        if len(query.letters) > 4 * query.max_words:
            yield f"looked for up to {plural(query.max_words, 'word')}; more can be allowed"
        return
    loose = query._replace(enumeration=None, max_words=len(query.letters))
    if next(listed_answers(loose, dictionary, Budget()), None):
        yield f"the letters make a listed entry, but not with the lengths {query.enumeration}"
