"""Fits the cryptogram weights: the true key against those that the search finds."""

from functools import partial
from random import Random

from tools.fit_weights.cases import Case as Record
from tools.fit_weights.cases import split
from tools.fit_weights.regression import Contest, improve, starts
from unpuzzle import Budget, Dictionary, decrypt
from unpuzzle.language._ngrams import COSTS_PER_NAT
from unpuzzle.language.prose import WEIGHTS
from unpuzzle.lexicon.folding import letters_of
from unpuzzle.puzzles.cryptogram.case import Case
from unpuzzle.puzzles.cryptogram.ciphertext import read_ciphertext
from unpuzzle.puzzles.cryptogram.hints import read_hints
from unpuzzle.puzzles.cryptogram.ranking import Candidate, meaning_cost, odds_of_real
from unpuzzle.puzzles.cryptogram.search import MAX_WORK

READINGS = {
    **starts(0, 5, "in_context uncounted name_in_context name_alone"),
    **starts(20, 5, "out_of_context unlisted short_form word_as_name unknown_name"),
    **starts(50, 8, "unknown possessive no_apostrophe stray_apostrophe any_end repeat"),
    **starts(5, 1, "written phrase grammar comma_opens comma_closes name_slope name_phrase"),
    **starts(0.0, 4, "content_word bond"),
    **starts(0.1, 0.01, "nats_per_cost"),
}
BELIEF = {**starts(0.0, 30, "even_odds"), **starts(0.02, 0.01, "nats_per_evidence")}
FITTED = READINGS | BELIEF

_ROUNDS = 5
_RIVALS = 10
# Of the texts that belief is fitted on, one in so many has its letters shuffled.
_NONSENSE = 10
# A reading is on the right lines if this share of its letters is right.
_MOSTLY = 0.8


class _Problem:
    def __init__(self, cipher: str, plain: str, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._cipher = read_ciphertext(cipher, dictionary, english=True)
        self._hints = read_hints(self._cipher, dictionary)
        codes = dictionary.alphabet.encode(letters_of(plain))
        meaning = dict(zip(self._cipher.numbers, codes, strict=True))
        self._key = bytes(meaning[number] for number in range(len(meaning)))
        self._rivals: set[bytes] = set()

    def _searched(self) -> tuple[Case, list[Candidate]]:
        case = Case(self._cipher, self._hints, self._dictionary)
        case.new_search(Budget()).run(MAX_WORK // 4)
        return case, case.candidates()

    def contest(self) -> Contest:
        """Its rivals are the leaders of every round so far."""
        case, candidates = self._searched()
        self._rivals.update(each.key for each in candidates[:_RIVALS])
        keys = [self._key, *sorted(self._rivals - {self._key})]
        meanings = {key: case.bonds_in(key) for key in keys}

        def costs() -> list[float]:
            fresh = Case(self._cipher, self._hints, self._dictionary)
            passage = fresh.passage_of(fresh.excerpt, Budget())
            scale = WEIGHTS["nats_per_cost"] * COSTS_PER_NAT
            return [scale * (passage.cost(key) + meaning_cost(meanings[key])) for key in keys]

        return costs

    def belief_contest(self) -> Contest:
        case, [best, *_] = self._searched()
        numbers = self._cipher.numbers
        is_real = sum(best.key[n] == self._key[n] for n in numbers) >= _MOSTLY * len(numbers)
        return partial(_belief_costs, case.chance_cost - best.cost, is_real)


def _belief_costs(evidence: float, is_real: bool) -> list[float]:
    odds = COSTS_PER_NAT * odds_of_real(evidence)
    return [0, odds if is_real else -odds]


def _shuffled(text: str, random: Random) -> str:
    letters = [char for char in text if char.isalpha()]
    random.shuffle(letters)
    return "".join(letters.pop() if char.isalpha() else char for char in text)


def fit(records: list[Record]) -> dict[str, float]:
    WEIGHTS.update({name: start.value for name, start in FITTED.items()})
    dictionary, (records, held_out) = Dictionary(), split(records, "plain")
    problems = [_Problem(each["cipher"], each["plain"], dictionary) for each in records]
    for _ in range(_ROUNDS):
        improve(WEIGHTS, READINGS, [each.contest() for each in problems])

    random = Random(0)
    for each in records[::_NONSENSE]:
        problems.append(_Problem(_shuffled(each["cipher"], random), each["plain"], dictionary))
    contests = [each.belief_contest() for each in problems]
    for _ in range(_ROUNDS):
        improve(WEIGHTS, BELIEF, contests)
    readings = ((decrypt(each["cipher"], limit=1)[0].text, each["plain"]) for each in held_out)
    right = sum(letters_of(text) == letters_of(plain) for text, plain in readings)
    print(f"held out: every letter right for {right:,} of {len(held_out):,}")
    return {name: WEIGHTS[name] for name in FITTED}
