"""What running text is like, in the language of a dictionary.

English has the word-trigram model. Any other language has only its list's words and counts.
"""

from functools import partial

from unpuzzle.core.sections import Sections
from unpuzzle.core.shipped import read_shipped, read_weights, shipped_stamp
from unpuzzle.language._prose import Prose
from unpuzzle.language.english import is_english
from unpuzzle.language.ngrams import english_ngrams
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.lexicon.index._index import Index
from unpuzzle.lexicon.names import FULL

# Raise this whenever the sections change.
_LAYOUT_VERSION = 1

WEIGHTS = read_weights("cryptogram")
# These are built into the sections.
_BUILT_IN_WEIGHTS = ("uncounted_word", "length_scale", "unrated_share", "typicality")


def prose_of(dictionary: Dictionary) -> Prose:
    ngrams = english_ngrams() if is_english(dictionary) else None
    return Prose(sections_of(dictionary), len(dictionary.alphabet.letters), ngrams, WEIGHTS)


def sections_of(dictionary: Dictionary) -> Sections:
    english = is_english(dictionary)
    version = f"{_LAYOUT_VERSION} {english and shipped_stamp('ngrams') + shipped_stamp('classes')}"
    version += str([WEIGHTS[name] for name in _BUILT_IN_WEIGHTS])
    build = partial(_build, english=english, built_in=dictionary.built_in)
    return dictionary.derived_whole("prose", version, build)


def _build(index: Index, *, english: bool, built_in: list[str]) -> Sections:
    from unpuzzle.language._prose_builder import build_prose

    if not english:
        return build_prose(index, None, False, False, WEIGHTS)
    sections = build_prose(index, english_ngrams(), bool(built_in), FULL in built_in, WEIGHTS)
    return {**sections, **read_shipped("classes")}
