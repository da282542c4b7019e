"""Today's words, phrases and names, which the established lists lack or underrate."""

import re
from collections.abc import Iterator

from tools.build_data.collocations import strong_collocations
from tools.build_data.commonness import Commonness, on_scale
from tools.build_data.entries import INFLECTION_DISCOUNT
from tools.build_data.flags import Flagger
from tools.build_data.inflection import Inflector, personal_forms
from tools.build_data.sources import Sources
from tools.build_data.spellings import Spelling, is_usable
from tools.build_data.wordnet import NOUN
from tools.build_data.written import Written
from unpuzzle.lexicon.entry import ABBREVIATION, INFLECTED, Entry
from unpuzzle.lexicon.folding import words_of

# The least commonness of each kind. The counts are older than these words, so silence means little.
_EVERYDAY, _WRITTEN_WORD, _WRITTEN_PHRASE, _IN_BOTH_PACKAGES, _PART_OF_A_NAME = 50, 41, 37, 31, 28
_FLOORS = {"everyday": _EVERYDAY, "two_letters": 0, "played": 0}
# The most for a phrase that nobody has vouched for.
_COLLOCATION = 33
_SHORTEST = 4


def with_additions(entries: list[Entry], sources: Sources) -> list[Entry]:
    known = {entry.text: entry for entry in entries}
    taken = {_likeness(text) for text in known}
    commonness, flagger = Commonness(sources), Flagger(sources)
    inflector = Inflector(sources.wordnet, sources.scowl.levels)

    def add(text: str, least: int, part: str = "", most: int = 100) -> None:
        if not is_usable(text) and not (least and text.istitle()):
            return
        if text in known:
            rating = max(known[text].commonness, least)
            # "App" has become a word of its own.
            outgrown = ABBREVIATION * (least == _EVERYDAY)
            known[text] = Entry(text, rating, known[text].flags & ~outgrown)
        elif _likeness(text) not in taken:
            taken.add(_likeness(text))
            spelling = Spelling(text, {"additions"})
            rating = min(max(on_scale(commonness.zipf(spelling, [spelling])), least), most)
            known[text] = Entry(text, rating, flagger.flags(text))
        else:
            return
        is_phrase = len(words_of(text)) > 1
        for form in [*(inflector.forms_as(text, part) if part else ()), *personal_forms(text)]:
            if _likeness(form) not in taken:
                taken.add(_likeness(form))
                flags = flagger.flags(form) | INFLECTED * is_phrase
                known[form] = Entry(form, max(1, rating - INFLECTION_DISCOUNT), flags)

    for each in sources.written:
        add(each.text, _floor(each), each.part)
    for word in _packaged_words(sources):
        if word not in known:
            add(word, _IN_BOTH_PACKAGES * (word in sources.letterpress))
    for name in _parts_of_names(sources):
        if _likeness(name.lower()) not in taken:
            add(name, _PART_OF_A_NAME)
    for phrase in strong_collocations(sources):
        words = words_of(phrase)
        # "Sun glasses" is common, but only as a misspelling.
        if (
            _likeness(phrase) not in taken
            and "".join(words) not in known
            and not flagger.flags(phrase)
        ):
            add(phrase, 0, NOUN, most=_COLLOCATION)
    return sorted(known.values())


def _likeness(text: str) -> tuple[tuple[str, ...], bool]:
    """A name may stand beside a plain word, but a phrase has one spelling."""
    words = words_of(text)
    return words, len(words) == 1 and text[0].isupper()


def _floor(written: Written) -> int:
    usual = _WRITTEN_PHRASE if len(words_of(written.text)) > 1 else _WRITTEN_WORD
    return _FLOORS.get(written.subject, usual)


def _packaged_words(sources: Sources) -> Iterator[str]:
    """cspell's, if another source bears them out, since it does not say where they all came from.

    The Letterpress list seems to hold a whole tournament dictionary, so it is only a witness.
    """
    counted = {*sources.trigrams.words, *sources.word_counts}
    for word in sorted(sources.cspell):
        if len(word) < _SHORTEST or not re.fullmatch(r"[^\W\d_][a-z\xe0-\xff-]+", word):
            continue
        # The counts have no capitals, so they cannot tell a name from a plain word.
        is_counted = word.lower() in counted and word[0].swapcase() + word[1:] not in sources.cspell
        if is_counted or word in sources.letterpress or word in sources.scowl.doubtful:
            yield word


def _parts_of_names(sources: Sources) -> Iterator[str]:
    for each in sources.written:
        if each.subject == "people":
            parts = re.split("[ -]", each.text)
            yield from (p for p in parts if p.isalpha() and p.istitle() and len(p) >= _SHORTEST)
