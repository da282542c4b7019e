"""Fits how likely each entry is to be an answer in a grid, and how often an answer is unlisted."""

from functools import partial
from random import Random

from tools.fit_weights.cases import Case
from tools.fit_weights.regression import Contest, Start, improve, starts
from unpuzzle.lexicon.dictionary import Dictionary, unedited
from unpuzzle.lexicon.folding import letters_of
from unpuzzle.lexicon.names import FULL
from unpuzzle.puzzles.codeword import chances
from unpuzzle.puzzles.codeword.chances import WEIGHTS

_OF_ENTRIES = {
    "commonness": Start(-1.0, 1),
    **starts(0.0, 1, "to_knee to_second_knee phrase_commonness"),
    **starts(0.0, 10, "phrase proper abbreviation foreign inflected cryptic headword"),
    **starts(0.0, 10, "ends_in_s ends_in_d"),
}
_SHARES = starts(0.01, 0.01, "spelled composed")
FITTED = _OF_ENTRIES | _SHARES

_MOST_CONTESTS = 12_000
_RIVALS = 100
_ROUNDS = 50

# Whether it is a phrase, its commonness, its flags and its last letter.
Traits = tuple[bool, int, int, str]


def fit(cases: list[Case]) -> dict[str, float]:
    WEIGHTS.update({name: start.value for name, start in FITTED.items()})
    dictionary, random = unedited(FULL), Random(0)
    answers = [letters for case in cases if (letters := letters_of(case["answer"]))]
    answers = [letters for letters in answers if not dictionary.alphabet.missing(letters)]
    chosen = random.sample(answers, min(len(answers), _MOST_CONTESTS))
    improve(WEIGHTS, _OF_ENTRIES, _contests(chosen, dictionary, random))
    _fit_shares(answers, dictionary)
    return {name: WEIGHTS[name] for name in FITTED}


def _costs(entries: list[Traits]) -> list[float]:
    return [
        chances.commonness_cost(commonness, is_phrase)
        + chances.flags_cost(flags)
        + chances.ending_cost(last)
        for is_phrase, commonness, flags, last in entries
    ]


def _contests(answers: list[str], dictionary: Dictionary, random: Random) -> list[Contest]:
    """Each listed answer, against entries of its length that are drawn at random."""
    index = dictionary.index

    def traits(number: int) -> Traits:
        folded = index.folded(number)
        return not folded.isalpha(), *index.fields(number)[1:], folded[-1]

    shelves = {
        size: [
            n
            for kind in (False, True)
            for n in index.numbers(phrases=kind, shortest=size, longest=size)
        ]
        for size in set(map(len, answers))
    }
    contests: list[Contest] = []
    for answer in answers:
        found = (dictionary.find(answer, phrase=kind) for kind in (False, True))
        if numbers := [number for number in found if number is not None]:
            best = max(numbers, key=index.standing)
            entries = [best, *random.choices(shelves[len(answer)], k=_RIVALS)]
            contests.append(partial(_costs, list(map(traits, entries))))
    return contests


def _fit_shares(answers: list[str], dictionary: Dictionary) -> None:
    """By expectation and maximisation, over the three ways in which an answer can come about."""
    chances.answers_in.cache_clear()
    model = chances.answers_in(dictionary)
    each_way = [model.chances(dictionary.alphabet.encode(answer)) for answer in answers]
    for _ in range(_ROUNDS):
        totals = [chances.chance_of(*ways) for ways in each_way]
        for place, name in enumerate(_SHARES, 1):
            owed = sum(ways[place] / total for ways, total in zip(each_way, totals, strict=True))
            WEIGHTS[name] = float(f"{WEIGHTS[name] * owed / len(answers):.3g}")
