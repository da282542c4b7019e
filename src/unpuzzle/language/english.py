"""Whether a word list is in English. Lists gathered from other languages have some of its words."""

from itertools import islice

from unpuzzle.core.sections import Sections
from unpuzzle.language.ngrams import english_commonness
from unpuzzle.lexicon.alphabet import Alphabet
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.lexicon.index._index import Index

# Raise this whenever the test changes.
_VERSION = "1"
_COMMONEST = "the and that you with have this they which would there what".split()
# About a sixth of English words end so, and under a hundredth of Spanish, French or German ones.
_ENDINGS = ("ing", "ed", "ly", "ness", "ght")
_LEAST_WITH_ENDINGS = 0.04
_LEADERS = 20
_SHORT = 5
_SAMPLED = 1000
_FAMILIAR = 45


def is_english(dictionary: Dictionary) -> bool:
    if dictionary.built_in:
        return True
    return bool(dictionary.derived_whole("language", _VERSION, _judge)["english"][0])


def _judge(index: Index) -> Sections:
    numbers = index.numbers(phrases=False)
    leaders = list(islice(index.best_first(numbers, bytes(256)), _LEADERS))
    words = list(map(index.folded, leaders))
    # Where scores are counts of uses, a language's little words lead, each with its own count.
    is_counted = len(set(map(index.standing, leaders))) > _LEADERS // 2
    if is_counted and sum(map(len, words)) < _SHORT * len(words):
        is_english = "the" in words[: _LEADERS // 2]
    else:
        is_english = _looks_english(index)
    return {"english": bytes([is_english and _has_commonest(index)])}


def _has_commonest(index: Index) -> bool:
    alphabet = Alphabet(index.letters)
    codes = (alphabet.encode(word) for word in _COMMONEST if not alphabet.missing(word))
    return 4 * sum(index.find(each, phrase=False) is not None for each in codes) > 3 * len(
        _COMMONEST
    )


def _looks_english(index: Index) -> bool:
    numbers = index.numbers(phrases=False, shortest=4)
    sample = [index.folded(number) for number in numbers[:: len(numbers) // _SAMPLED + 1]]
    if sum(word.endswith(_ENDINGS) for word in sample) > _LEAST_WITH_ENDINGS * len(sample):
        return True
    # A short list may have no inflections.
    return 3 * sum(english_commonness(word) >= _FAMILIAR for word in sample) > 2 * len(sample)
