"""The two lists of plain single words: `game`, to judge by, and `common`, to set puzzles from."""

import re
from pathlib import Path

from tools.build_data.flags import Flagger
from tools.build_data.sources import Sources
from unpuzzle.lexicon.entry import ABBREVIATION, FOREIGN, OFFENSIVE, Entry
from unpuzzle.lexicon.folding import fold

_UNLISTED_COMMONNESS = 15
_EVERYDAY_LEVEL = 35
_EVERYDAY_COMMONNESS = 43


def game_entries(sources: Sources, full: list[Entry]) -> list[Entry]:
    """ENABLE, rated as the same words are in `full`. A name lends no rating to a plain word."""
    plain = [entry for entry in full if entry.text.islower() and entry.text.isalpha()]
    rated = {fold(entry.text): entry for entry in sorted(plain, key=lambda e: e.commonness)}
    flagger = Flagger(sources)

    def entry(word: str) -> Entry:
        known = rated.get(word) or Entry(word, _UNLISTED_COMMONNESS, flagger.flags(word))
        rating = _UNLISTED_COMMONNESS if known.flags & ABBREVIATION else known.commonness
        return Entry(word, rating, known.flags & (FOREIGN | OFFENSIVE))

    return sorted(map(entry, set(sources.enable)))


def common_entries(sources: Sources, game: list[Entry]) -> list[Entry]:
    levels = sources.scowl.levels
    lines = Path(__file__).with_name("unsuitable.txt").read_text().splitlines()
    stems = [stem for line in lines if not line.startswith("#") for stem in line.split()]
    unsuitable = re.compile("|".join(stems).replace("*", ".*"))
    return [
        entry
        for entry in game
        if not (entry.flags or unsuitable.fullmatch(entry.text))
        and levels.get(entry.text, 99) <= _EVERYDAY_LEVEL
        and entry.commonness >= _EVERYDAY_COMMONNESS
    ]
