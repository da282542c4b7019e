"""What running text is like, in the language of a dictionary.

English has the word-trigram model. Any other language has only its list's words and counts.
"""

from functools import partial

from unpuzzle.core.sections import Sections
from unpuzzle.core.shipped import read_shipped, shipped_stamp
from unpuzzle.language._prose import Prose
from unpuzzle.language.ngrams import english_ngrams
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.lexicon.index._index import Index
from unpuzzle.lexicon.names import FULL

# Raise this whenever the sections change.
_LAYOUT_VERSION = 1
_ONLY_ENGLISH = "the and that you with have this they which would there what".split()

# In tenths of a nat, or in tenths where they are shares.
WEIGHTS = {
    # A word is as the trigram model expects, or else drawn afresh.
    "in_context": -5,
    "out_of_context": 18,
    "written": 2,  # the share by which the model is pulled towards a word's count in writing
    "phrase": 6,  # the share of a listed phrase's tie between two words that is believed
    "grammar": 4,  # the share of the affinity between two words' classes
    "uncounted": 5,  # for a listed word that the model lacks
    "unlisted": 20,  # for a word of the model's that the dictionary lacks
    "short_form": 15,
    # A word that neither has costs this, and its spelling.
    "unknown": 75,
    "unknown_name": 8,
    "possessive": 55,
    "no_apostrophe": 50,
    "stray_apostrophe": 110,
    # The shares by which a comma is like a sentence's end, for the words after and before it.
    "comma_opens": 3,
    "comma_closes": 4,
    "any_end": 50,
    "repeat": 55,  # for a word that the text has used already
    # Where a name is expected.
    "word_as_name": 25,
    "name_in_context": -15,
    "name_alone": 10,
    "name_slope": 6,  # the share of its cost in ordinary text
    "name_phrase": 5,
}


def is_english(dictionary: Dictionary) -> bool:
    if dictionary.built_in:
        return True
    found = sum(dictionary.find(word) is not None for word in _ONLY_ENGLISH)
    return found > len(_ONLY_ENGLISH) * 3 // 4


def prose_of(dictionary: Dictionary) -> Prose:
    english = is_english(dictionary)
    version = f"{_LAYOUT_VERSION} {english and shipped_stamp('ngrams') + shipped_stamp('classes')}"
    build = partial(_build, english=english, built_in=dictionary.built_in)
    sections = dictionary.derived_whole("prose", version, build)
    ngrams = english_ngrams() if english else None
    return Prose(sections, len(dictionary.alphabet.letters), ngrams, WEIGHTS)


def _build(index: Index, *, english: bool, built_in: list[str]) -> Sections:
    from unpuzzle.language._prose_builder import build_prose

    if not english:
        return build_prose(index, None, False, False)
    sections = build_prose(index, english_ngrams(), bool(built_in), FULL in built_in)
    return {**sections, **read_shipped("classes")}
