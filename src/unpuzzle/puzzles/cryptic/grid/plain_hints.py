"""Hints and explanations for a puzzle that is not cryptic: meanings, and then letters."""

from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import accumulate, pairwise

from unpuzzle.core.errors import plural
from unpuzzle.language.meanings import FUNCTION_WORDS, base_forms
from unpuzzle.lexicon.dictionary import chosen_dictionary
from unpuzzle.lexicon.entry import OFFENSIVE
from unpuzzle.lexicon.folding import letters_of, words_of
from unpuzzle.puzzles.cryptic.answers.candidates import candidates_in
from unpuzzle.puzzles.cryptic.grid.light_query import LightQuery
from unpuzzle.puzzles.cryptic.grid.senses import related_as_clued
from unpuzzle.puzzles.cryptic.query import joined_as
from unpuzzle.puzzles.enumeration import split_clue

NOT_CRYPTIC = "This puzzle does not look cryptic, so go by what the clue means."

# These are chosen, not fitted.
_SHORTEST_ROOT = 3
_LONGEST_INITIALS = 3
_LEAST_COMMONNESS = 35
_ALIKE_IN_SPELLING = 0.65


def spelt_out(query: LightQuery) -> str:
    """The answer, with its word breaks."""
    shape = query.enumeration
    if not shape or not shape.lengths:
        return candidates_in(chosen_dictionary(None)).given(query.answer).text
    edges = accumulate(shape.lengths, initial=0)
    return joined_as(shape, [query.answer[start:end] for start, end in pairwise(edges)])


def plain_hints(clue: str, answer: str) -> list[str]:
    """There are four. Where the thesaurus has nothing to say, the first two count letters."""
    letters = letters_of(answer).upper()
    counts = list(_counts(letters, len(words_of(answer))))
    first, second, *_ = *_meanings(split_clue(clue)[0], answer), *counts
    if len(letters) < 3:
        last = "Any more would give it away."
    else:
        shown = " ".join("_" if at % 2 else letter for at, letter in enumerate(letters))
        last = f"With every second letter, it is {shown}."
    start = f"It starts with {letters[0]}." if letters[1:] else "It is a single letter."
    return [first, second, start, last]


def plain_explanation(clue: str) -> str:
    words = split_clue(clue)[0]
    if "anag" in words_of(words) or "anagram" in words_of(words):
        return "This puzzle does not look cryptic, but this clue says to rearrange its letters."
    return "This puzzle does not look cryptic, so the clue just describes its answer."


def _counts(letters: str, words: int) -> Iterator[str]:
    vowels = sum(letter in "AEIOU" for letter in letters)
    spread = f" in {words} words" if words > 1 else ""
    yield f"It has {plural(len(letters), 'letter')}{spread}, with {plural(vowels, 'vowel')}."
    start, end = (
        "a vowel" if each in "AEIOU" else "a consonant" for each in letters[0] + letters[-1]
    )
    yield f"Its first letter is {start}, and its last is {end}."


def _meanings(clue: str, answer: str) -> list[str]:
    """A word from another of the answer's senses would mislead, so letters are better than that."""
    related = related_as_clued(answer, clue)
    kinds, alike = (
        _fit_to_show(related.get(relation, []), clue, answer) for relation in ("kind of", "synonym")
    )
    wordings = ('It is close in meaning to "{}".', 'It is also close to "{}".')
    broader = [f'A broader term for it is "{word}".' for word in kinds[:1]]
    return [*broader, *map(str.format, wordings, alike)][:2]


def _fit_to_show(texts: list[str], clue: str, answer: str) -> list[str]:
    """Single words come first, since they are plainer."""
    dictionary, said = chosen_dictionary(None), set(words_of(clue))
    return [
        text
        for text in sorted(texts, key=lambda each: " " in each)
        if not gives_away(text, answer)
        and not (len(answer) <= _LONGEST_INITIALS and _may_abbreviate(answer, text))
        and not any(
            _share_a_root(a, b)
            for a in set(words_of(text)) - FUNCTION_WORDS
            for b in said - FUNCTION_WORDS
        )
        and (entries := dictionary.spellings(text))
        and not any(each.flags & OFFENSIVE for each in entries)
        and (" " in text or any(each.commonness >= _LEAST_COMMONNESS for each in entries))
    ]


def _may_abbreviate(answer: str, text: str) -> bool:
    """As PhD does "Doctor of Philosophy", though not in that order."""
    letters = letters_of(answer)
    return len(text) > 3 * len(letters) and not Counter(letters) - Counter(letters_of(text))


def gives_away(text: str, answer: str) -> bool:
    """Whether it has the answer's root or one of its words, respells it, or spells it out."""
    words, own = words_of(text), words_of(answer)
    initials = {
        "".join(word[0] for word in words),
        "".join(w[0] for w in words if w not in FUNCTION_WORDS),
    }
    likeness = SequenceMatcher(None, "".join(words), "".join(own)).ratio()
    if "".join(own) in initials or likeness >= _ALIKE_IN_SPELLING:
        return True
    return any(
        _share_a_root(one, other)
        for one in (*words, "".join(words))
        for other in (*own, "".join(own))
    )


def _share_a_root(one: str, other: str) -> bool:
    """It errs towards yes, since that only costs a hint its first choice of word."""
    ones, others = ({word, *base_forms(word)} for word in (one, other))
    return any(
        short == long
        or (len(short) >= _SHORTEST_ROOT and short in long)
        or (len(short) >= _SHORTEST_ROOT and long.startswith(short[:_SHORTEST_ROOT]))
        or any(short[at : at + 4] in long for at in range(len(short) - 3))
        for short, long in (sorted((a, b), key=len) for a in ones for b in others)
    )
