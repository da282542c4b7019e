"""The two lists of plain single words: `game`, to judge by, and `common`, to set puzzles from."""

import re
from pathlib import Path

from tools.build_data.flags import Flagger
from tools.build_data.inflection import Inflector
from tools.build_data.sources import Sources
from tools.build_data.wordnet import NOUN, VERB
from unpuzzle.lexicon.entry import ABBREVIATION, FOREIGN, OFFENSIVE, Entry
from unpuzzle.lexicon.folding import fold

_UNLISTED_COMMONNESS = 15
_EVERYDAY_LEVEL = 35
_EVERYDAY_COMMONNESS = 43
# SCOWL's sizes for a spelling checker, and for a large dictionary.
_ORDINARY_LEVEL, _LARGE_LEVEL = 60, 70


def game_entries(sources: Sources, full: list[Entry]) -> list[Entry]:
    """ENABLE and the plain words that it lacks, rated as in `full`. A name lends no rating."""
    plain = [entry for entry in full if entry.text.islower() and entry.text.isalpha()]
    rated = {fold(entry.text): entry for entry in sorted(plain, key=lambda e: e.commonness)}
    flagger = Flagger(sources)

    def entry(word: str) -> Entry:
        known = rated.get(word) or Entry(word, _UNLISTED_COMMONNESS, flagger.flags(word))
        rating = _UNLISTED_COMMONNESS if known.flags & ABBREVIATION else known.commonness
        return Entry(word, rating, known.flags & (FOREIGN | OFFENSIVE))

    newer = _modern_words(sources, plain) | _familiar_words(sources, full)
    return sorted(map(entry, {*sources.enable, *newer}))


def _modern_words(sources: Sources, plain: list[Entry]) -> set[str]:
    """A spelling checker passes "mpg" too, so its words count only if a word game has them."""
    inflector = Inflector(sources.wordnet, sources.scowl.levels)
    written = {each.text for each in sources.written}
    for each in sources.written:
        written.update(inflector.forms_as(each.text, each.part) if each.part else ())
    current = sources.cspell & sources.letterpress
    words = {
        fold(entry.text)
        for entry in plain
        if entry.text in current or (entry.text in written and not entry.flags & ABBREVIATION)
    }
    return words | {each.text for each in sources.written if each.subject == "two_letters"}


def _familiar_words(sources: Sources, full: list[Entry]) -> set[str]:
    """The words of `full` that SCOWL thinks ordinary and another source bears out, with forms."""
    barred = ABBREVIATION | OFFENSIVE
    plain = {e.text for e in full if not e.flags & barred and re.fullmatch("[a-z]{3,}", e.text)}
    # Counts have no capitals, so a word that is also a name may owe its count to the name.
    names = {entry.text.lower() for entry in full if not entry.text.islower()}
    counted = {*sources.trigrams.words, *sources.word_counts} - names
    ukacd = set(sources.ukacd)

    def is_familiar(word: str) -> bool:
        level = sources.scowl.levels.get(word, 99)
        is_listed_twice = word in sources.cspell and word in ukacd
        if word in sources.letterpress or is_listed_twice:
            return level <= _ORDINARY_LEVEL or (level <= _LARGE_LEVEL and word in counted)
        is_borne_out = word in sources.cspell or word in counted
        return level <= _ORDINARY_LEVEL and is_borne_out and len(word) > 3 and word not in names

    inflector = Inflector(sources.wordnet, sources.scowl.levels)
    words = set(filter(is_familiar, plain - set(sources.enable)))
    forms = (inflector.forms_as(word, part) for word in words for part in (NOUN, VERB))
    return words | (set().union(*forms) & plain - names)


def common_entries(sources: Sources, game: list[Entry]) -> list[Entry]:
    """From ENABLE alone, since the newer words include slang that makes a poor puzzle."""
    levels, enable = sources.scowl.levels, set(sources.enable)
    lines = Path(__file__).with_name("unsuitable.txt").read_text().splitlines()
    stems = [stem for line in lines if not line.startswith("#") for stem in line.split()]
    unsuitable = re.compile("|".join(stems).replace("*", ".*"))
    return [
        entry
        for entry in game
        if entry.text in enable
        and not (entry.flags or unsuitable.fullmatch(entry.text))
        and levels.get(entry.text, 99) <= _EVERYDAY_LEVEL
        and entry.commonness >= _EVERYDAY_COMMONNESS
    ]
