"""How words sound, in southern British speech.

The table `link` leads from a word in lower case to each of its sounds, and from a sound to the
entries that have it, with their commonness. A sound is a mark, and then phones between spaces.
"""

from functools import cache
from itertools import islice, product

from unpuzzle.language.tables import Model
from unpuzzle.lexicon.folding import letters_of, spelled_words

SOUND_MARK = "/"
_MOST_WAYS = 64


@cache
def _model() -> Model:
    return Model("sounds")


def sounds_of(text: str) -> list[str]:
    """Each way to say a word or phrase, or none if a word is unknown."""

    def ways(word: str) -> list[str]:
        spellings = (word.lower().replace("\u2019", "'"), letters_of(word))
        found = next(filter(None, (_model().words_in("link", each) for each in spellings)), [])
        return [sound.removeprefix(SOUND_MARK) for sound, _ in found]

    return list(map(" ".join, islice(product(*map(ways, spelled_words(text))), _MOST_WAYS)))


def spelled_as(sounds: list[str]) -> list[str]:
    """The words that have any of these sounds, the commonest first."""
    found = {pair for sound in sounds for pair in _model().words_in("link", SOUND_MARK + sound)}
    best: dict[str, str] = {}
    for word, _ in sorted(found, key=lambda pair: (not pair[0].islower(), -pair[1], pair[0])):
        best.setdefault(word.lower(), word)
    return list(best.values())


def sounding_like(text: str) -> list[str]:
    """The words that sound the same and are spelled otherwise, the commonest first."""
    own = text.lower().replace("\u2019", "'").replace("-", " ")
    return [word for word in spelled_as(sounds_of(text)) if word.lower().replace("-", " ") != own]
