"""One cryptogram under study: its text and hints, and the keys that have been found for it."""

from unpuzzle.core.budget import Budget
from unpuzzle.language.english import is_english
from unpuzzle.language.prose import WEIGHTS, prose_of
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.puzzles.cryptogram._judge import Judge
from unpuzzle.puzzles.cryptogram._passage import Passage
from unpuzzle.puzzles.cryptogram.ciphertext import AS_NAME, Ciphertext
from unpuzzle.puzzles.cryptogram.evidence import chance_cost
from unpuzzle.puzzles.cryptogram.excerpt import Excerpt, joined, spans_of, telling_part
from unpuzzle.puzzles.cryptogram.hints import Hints, narrowed
from unpuzzle.puzzles.cryptogram.ranking import (
    SETTLED,
    Bonds,
    Candidate,
    letter_shares,
    meaning_cost,
)
from unpuzzle.puzzles.cryptogram.regular_keys import Rule, Rules
from unpuzzle.puzzles.cryptogram.search import MAX_WORK, Search

# A crib's places share a beam of this width.
_CRIB_WIDTH = 4000


class Case:
    def __init__(self, cipher: Ciphertext, hints: Hints, dictionary: Dictionary) -> None:
        self.cipher, self.hints, self.alphabet = cipher, hints, dictionary.alphabet
        self._prose = prose_of(dictionary)
        self._english = is_english(dictionary)
        self._bonds = Bonds()
        self.whole = joined(cipher, spans_of(hints.kept))
        self.excerpt = telling_part(cipher, self.whole)
        self.chance_cost = chance_cost(self.excerpt, len(self.alphabet.letters))
        self._scorer = self.passage_of(self.excerpt, Budget())
        self._judge = Judge(self._scorer, hints.allowed)
        self.rules: dict[bytes, Rule] = {}

    def passage_of(self, excerpt: Excerpt, budget: Budget) -> Passage:
        s_code = self.alphabet.letters.find("s") if self._english else -1
        return Passage(
            self._prose, excerpt.numbers, excerpt.marks, self.hints.ignored, s_code, budget
        )

    def new_search(self, budget: Budget) -> Search:
        self._judge = Judge(self.passage_of(self.excerpt, budget), self.hints.allowed)
        search = Search(self._judge, self.excerpt, self.cipher.layout, self.chance_cost)
        search.allow(self.hints.allowed)
        return search

    def search(self, budget: Budget) -> None:
        """If the time runs out, what was found until then still stands."""
        allowed, cribs = self.hints.allowed, self.hints.cribs
        search = self.new_search(budget)
        if len(cribs) != 1:
            search.run(MAX_WORK // 4 if cribs else MAX_WORK)
            leaders = self._judge.leaders()
            if not cribs or (leaders and self._is_obeyed(leaders[0][1])):
                return
            # The places that agree most with the best key so far are the likeliest.
            lead = leaders[0][1] if leaders else bytes(len(allowed))
            cribs = sorted(cribs, key=lambda part: sum(lead[n] != c for n, c in part.items()))
            search = self.new_search(budget)
            for part in cribs:
                search.allow(narrowed(self.cipher, allowed, part))
                search.glance(min(300, max(30, _CRIB_WIDTH // len(cribs))))
                if self._judge.passage.work > MAX_WORK // 2:
                    break
            keys = [key for _, key in self._judge.leaders()[:1]]
            cribs = [p for p in cribs for key in keys if all(key[n] == c for n, c in p.items())]
        for part in cribs[:1]:
            search.allow(narrowed(self.cipher, allowed, part))
            search.run()

    def _is_obeyed(self, key: bytes) -> bool:
        cribs = self.hints.cribs
        if cribs and not any(all(key[n] == c for n, c in part.items()) for part in cribs):
            return False
        return all(mask >> code & 1 for mask, code in zip(self.hints.allowed, key, strict=True))

    def candidates(self) -> list[Candidate]:
        """The best first."""
        costs = {key: float(cost) for cost, key in self._judge.leaders() if self._is_obeyed(key)}
        rules = Rules(self.cipher, self.alphabet)
        self._admit(list(rules.simple()), costs)
        ranked = self._ranked(costs)
        if ranked and ranked[0].key not in self.rules:
            chances = letter_shares(ranked)
            settled = {n: c for n, c in enumerate(ranked[0].key) if chances[n].get(c, 0) > SETTLED}
            if self._admit(rules.keyed(self._prose, settled), costs):
                return self._ranked(costs)
        return ranked

    def _admit(self, rules: list[Rule], costs: dict[bytes, float]) -> bool:
        """Whether any of these keys obeys the hints."""
        obeyed = [rule for rule in rules if self._is_obeyed(rule.key)]
        for rule in sorted(obeyed, key=lambda rule: -rule.bonus)[: WEIGHTS["weighed"] * 3]:
            if self.rules.setdefault(rule.key, rule) is rule:
                costs[rule.key] = self._scorer.cost(rule.key) - rule.bonus
        return bool(obeyed)

    def _ranked(self, costs: dict[bytes, float]) -> list[Candidate]:
        ranked = sorted(Candidate(cost, key) for key, cost in costs.items())
        most, within = WEIGHTS["weighed"], WEIGHTS["weighed_within"]
        close = [each for each in ranked[:most] if each.cost < ranked[0].cost + within]
        if not self._english or len(close) < 2:
            return ranked
        extras = [meaning_cost(self.bonds_in(each.key)) for each in close]
        # The others are given the middle one's, and all are moved so that the first keeps its cost.
        extras += [sorted(extras)[len(close) // 2]] * (len(ranked) - len(close))
        return sorted(
            Candidate(each.cost + extra - extras[0], each.key)
            for each, extra in zip(ranked, extras, strict=True)
        )

    def bonds_in(self, key: bytes) -> list[float]:
        """Among its ordinary words: no names, and nothing with an apostrophe."""
        letters = "".join(self.alphabet.letters[key[number]] for number in self.excerpt.numbers)
        return self._bonds.among(
            letters[start:end]
            for start, end, apostrophe, _ in self._scorer.words(key)
            if not apostrophe and not self.excerpt.marks[start] & AS_NAME
        )
