"""The terms that have vectors and a place in the tables, with their inflections and sounds."""

from collections import Counter, defaultdict
from string import ascii_lowercase

from tools.fit_cryptic import written
from tools.fit_cryptic.cases import Case
from unpuzzle.language.sounds import sounding_like
from unpuzzle.language.thesaurus import Form, as_inflections
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.lexicon.entry import CRYPTIC, HEADWORD, INFLECTED, Entry
from unpuzzle.lexicon.folding import letters_of, words_of

# A verb's "s" may stand for a noun's, and a past for a participle.
_WITH_S, _PAST = Form.PLURAL, Form.PAST
_ALIKE = {Form.THIRD: _WITH_S, Form.PARTICIPLE: _PAST}
_MOST_SOUND_ALIKES = 6

Pairs = dict[tuple[int, int], float]


def term_of(text: str) -> str:
    return " ".join(words_of(text))


def _is_wanted(entry: Entry, words: int) -> bool:
    vouched = entry.flags & (CRYPTIC | HEADWORD)
    if words > 1:
        return not entry.flags & INFLECTED and entry.commonness >= (28 if vouched else 38)
    return entry.commonness >= (25 if vouched else 29) or vouched == CRYPTIC | HEADWORD


class Terms:
    def __init__(self, cases: list[Case], dictionary: Dictionary) -> None:
        answers = {case.answer for case in cases}
        listed: dict[str, int] = {}
        for entry in dictionary:
            term = term_of(entry.text)
            if term in answers or _is_wanted(entry, term.count(" ") + 1):
                listed[term] = max(listed.get(term, 0), entry.commonness)
        self.in_clues = Counter(key for case in cases for key in case.clue.keys)
        terms = {*listed, *ascii_lowercase, *(k for k, n in self.in_clues.items() if n > 1)}
        for pairs in (written.abbreviations(), written.kinds(), written.synonyms()):
            terms.update(term for pair in pairs for term in pair)
        self.all = sorted(term for term in terms if term.isascii())
        self.numbers = {term: number for number, term in enumerate(self.all)}
        self.commonness = [listed.get(term, 0) for term in self.all]
        self.bases = self._bases()

    def __len__(self) -> int:
        return len(self.all)

    def find(self, term: str) -> int | None:
        """Or the same letters as one word."""
        return self.numbers.get(term, self.numbers.get(term.replace(" ", "")))

    def _bases(self) -> Pairs:
        """From an inflected term to its base, with the bits of the forms that it is."""
        found: dict[tuple[int, int], int] = defaultdict(int)
        for number, term in enumerate(self.all):
            bases = list(as_inflections(tuple(term.split())))
            if not bases and len(term) > 3 and term.endswith("s") and not term.endswith("ss"):
                bases = [(term[:-1], _WITH_S)]
            for base, form in bases:
                if base != term and base in self.numbers:
                    found[number, self.numbers[base]] |= _ALIKE.get(form, form)
        return dict(found)

    def sound_alikes(self) -> Pairs:
        found: Pairs = {}
        for number, term in enumerate(self.all):
            others = [term_of(text) for text in sounding_like(term)]
            for other in [each for each in others if self._is_word(each)][:_MOST_SOUND_ALIKES]:
                if letters_of(other) != letters_of(term):
                    found[number, self.numbers[other]] = 0
                    if self._is_word(term):
                        found[self.numbers[other], number] = 0
        return found

    def _is_word(self, term: str) -> bool:
        return term in self.numbers and bool(self.commonness[self.numbers[term]])
