"""`decrypt`: the likeliest readings of a simple substitution cipher."""

from contextlib import suppress

from unpuzzle.core.budget import Budget, search_budget
from unpuzzle.core.errors import OutOfTime
from unpuzzle.core.results import DEFAULT_LIMIT, Results, require_limit
from unpuzzle.language.english import is_english
from unpuzzle.lexicon.dictionary import DictionaryChoice, Kinds, chosen_dictionary
from unpuzzle.puzzles.cipher_hints import Known, written_known
from unpuzzle.puzzles.cryptogram.case import Case
from unpuzzle.puzzles.cryptogram.ciphertext import read_ciphertext
from unpuzzle.puzzles.cryptogram.hints import Words, read_hints
from unpuzzle.puzzles.cryptogram.keywords import KeyType
from unpuzzle.puzzles.cryptogram.pasted import read_pasted_text
from unpuzzle.puzzles.cryptogram.reading import Reading
from unpuzzle.puzzles.cryptogram.verdict import Verdict


class Readings(Results[Reading]):
    """If the best key is a keyword alphabet, `keywords` has the words that it may be made from."""

    _TOP_LEVEL = ("keywords", "key_type")
    keywords: list[str] | None = None
    key_type: KeyType | None = None


def decrypt(
    text: str,
    *,
    known: Known = (),
    crib: str | None = None,
    skip: Words = (),
    ignore: Words = (),
    no_self: bool = False,
    layout: str | None = None,
    dictionary: DictionaryChoice = None,
    leave_out: Kinds = (),
    encoding: str | None = None,
    limit: int | None = DEFAULT_LIMIT,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Readings:
    """The readings of a cryptogram, the likeliest first.

    `known` gives part of the key, as `QWB=RAC`, and `crib` plain words that occur somewhere. The
    coded words in `skip` are not scored, and the plain ones in `ignore` never count as words. With
    `no_self`, no letter stands for itself. `layout` is `words` or `unspaced`, if it is misjudged.
    """
    require_limit(limit)
    lexicon = chosen_dictionary(dictionary, encoding, leave_out)
    pasted = read_pasted_text(text)
    known = [written_known(known), *pasted.clues]
    cipher = read_ciphertext(pasted.coded, lexicon, english=is_english(lexicon), layout=layout)
    hints = read_hints(
        cipher, lexicon, known=known, crib=crib, skip=skip, ignore=ignore, no_self=no_self
    )
    case = Case(cipher, hints, lexicon)
    budget = search_budget(time_limit, budget, ranked=limit is not None)
    cut_short = True
    with suppress(OutOfTime):
        case.search(budget)
        cut_short = False
    notes = [*lexicon.notes, *pasted.notes, *cipher.notes, *hints.notes]
    if candidates := case.candidates():
        verdict = Verdict(case, candidates)
        results = Readings(verdict.readings(budget), limit=limit, notes=notes + verdict.notes())
        _, results.keywords, results.key_type = verdict.rule.naming()
    else:
        results = Readings((), limit=limit, notes=notes)
    if cut_short:
        results.stopped = "time"
    return results
