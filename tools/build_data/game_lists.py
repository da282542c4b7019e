"""The two lists of plain single words: `game`, to judge by, and `common`, to set puzzles from."""

import re
from pathlib import Path

from tools.build_data.flags import Flagger
from tools.build_data.inflection import Inflector
from tools.build_data.sources import Sources
from unpuzzle.lexicon.entry import ABBREVIATION, FOREIGN, OFFENSIVE, Entry
from unpuzzle.lexicon.folding import fold

_UNLISTED_COMMONNESS = 15
_EVERYDAY_LEVEL = 35
_EVERYDAY_COMMONNESS = 43


def game_entries(sources: Sources, full: list[Entry]) -> list[Entry]:
    """ENABLE and the plain words that it lacks, rated as in `full`. A name lends no rating."""
    plain = [entry for entry in full if entry.text.islower() and entry.text.isalpha()]
    rated = {fold(entry.text): entry for entry in sorted(plain, key=lambda e: e.commonness)}
    flagger = Flagger(sources)

    def entry(word: str) -> Entry:
        known = rated.get(word) or Entry(word, _UNLISTED_COMMONNESS, flagger.flags(word))
        rating = _UNLISTED_COMMONNESS if known.flags & ABBREVIATION else known.commonness
        return Entry(word, rating, known.flags & (FOREIGN | OFFENSIVE))

    return sorted(map(entry, {*sources.enable, *_modern_words(sources, plain)}))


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
