"""`check`: whether a word is listed, and if not, what may have been meant."""

from collections.abc import Iterator
from typing import NamedTuple

from unpuzzle.core.budget import Budget, search_budget
from unpuzzle.core.errors import InputError, quoted
from unpuzzle.core.results import DEFAULT_LIMIT, Results, require_limit
from unpuzzle.language.ngrams import english_commonness
from unpuzzle.lexicon.alphabet import UNKNOWN
from unpuzzle.lexicon.dictionary import Dictionary, DictionaryChoice, Kinds, chosen_dictionary
from unpuzzle.lexicon.entry import MAX_LETTERS, OFFENSIVE
from unpuzzle.puzzles.given import require_few_letters, require_short


class Spelling(NamedTuple):
    text: str
    distance: int  # letters to change, add, drop or swap


class Checked(Results[Spelling]):
    """The word's own spellings if it is `listed`, and otherwise suggestions."""

    _TOP_LEVEL = ("listed",)
    listed = False


def check(
    word: str,
    *,
    dictionary: DictionaryChoice = None,
    leave_out: Kinds = (),
    min_score: float | None = None,
    encoding: str | None = None,
    limit: int | None = DEFAULT_LIMIT,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Checked:
    """Whether a word or phrase is `.listed`; if not, the nearest spellings, commonest first."""
    require_limit(limit)
    require_short("word", word)
    lexicon = chosen_dictionary(dictionary, encoding, leave_out, min_score=min_score)
    letters = lexicon.folding.letters_of(word)
    if not letters:
        raise InputError(f"there are no letters in {quoted(word)}")
    require_few_letters("word", len(letters))
    budget = search_budget(time_limit, budget, ranked=limit is not None)
    # Folding drops digits, but no entry has any.
    own = [] if any(map(str.isdigit, word)) else lexicon.spellings(word)
    own.sort(key=lambda entry: entry.text != word.strip())
    found = (Spelling(entry.text, 0) for entry in own) if own else _near(letters, lexicon, budget)
    results = Checked(found, limit=limit, notes=lexicon.notes)
    results.listed = bool(own)
    return results


def _near(letters: str, dictionary: Dictionary, budget: Budget) -> Iterator[Spelling]:
    from rapidfuzz.distance import OSA

    most = 1 + (len(letters) > 3) + (len(letters) > 8)
    index, alphabet = dictionary.index, dictionary.alphabet
    known = alphabet.known(letters)
    ranked = []
    for length in range(len(letters) - most, len(letters) + most + 1):
        # Each edit brings in at most one new letter, and one that shortens the word brings none.
        blanks = most - max(len(letters) - length, 0)
        codes = alphabet.encode((known + UNKNOWN * blanks)[-MAX_LETTERS:])
        for phrases in (False, True):
            budget.check()
            for number in index.fitting(codes, length, phrases=phrases):
                other = index.folded(number).replace(" ", "").replace("-", "")
                if (distance := OSA.distance(letters, other, score_cutoff=most)) <= most:
                    text, commonness, flags = dictionary.entry(number)
                    rating = commonness or english_commonness(text)
                    score = index.standing(number)[1]
                    ranked.append((distance, flags & OFFENSIVE, -rating, -score, text))
    for distance, *_, text in sorted(ranked):
        yield Spelling(text, distance)
