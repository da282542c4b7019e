"""Reading what a solver is given: the checks and notations that several share."""

from collections.abc import Iterable

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.lexicon.alphabet import UNKNOWN
from unpuzzle.lexicon.entry import MAX_LETTERS
from unpuzzle.lexicon.folding import Folding

MAX_TEXT = 2000
MAX_LONG_TEXT = 300_000
DASH_NOTE = "took each dash as an unknown letter"

# Phones and editors turn two hyphens into one long dash.
_DASHES = {**dict.fromkeys(map(ord, "-\u2010\u2011\u2012\u2013\u2212"), "?"), 0x2014: "??"}


def require_short(name: str, text: str, most: int = MAX_TEXT) -> None:
    if len(text) > most:
        raise InputError(f"the {name} has {len(text):,} characters; the limit is {most:,}")


def require_few_letters(name: str, letters: int) -> None:
    if letters > MAX_LETTERS:
        raise InputError(f"the {name} has {letters:,} letters; the limit is {MAX_LETTERS}")


def read_letters(name: str, text: str, folding: Folding) -> str:
    """Folded letters, of which there must be some, and nothing that stands for an unknown one."""
    require_short(name, text)
    if stray := next((char for char in text if char.isdigit() or char in "?_*"), None):
        raise InputError(f'the {name} can have only letters, not "{stray}"')
    letters = folding.letters_of(text)
    if not letters:
        raise InputError(f"there are no letters in the {name} {quoted(text)}")
    require_few_letters(name, len(letters))
    return letters


def dashes_as_unknown(pattern: str) -> str:
    return pattern.translate(_DASHES)


def has_stray_dashes(pattern: str) -> bool:
    """Whether some cannot be word breaks: two together, or one at an end."""
    marked = dashes_as_unknown(pattern.replace("?", "x").strip())
    return "??" in marked or "?" in marked[:1] + marked[-1:]


def known_letters(pattern: str, folding: Folding, name: str = "pattern") -> str:
    """Folded letters, with `?` for each unknown one."""
    require_short(name, pattern)
    for char in pattern:
        if char.isdigit() or char in "*@#[]":
            raise InputError(f'a {name} has letters, and ? _ or . for one unknown; not "{char}"')
    # Editors turn three full stops into one character.
    pieces = pattern.replace("\u2026", "...").replace("_", "?").replace(".", "?").split("?")
    return UNKNOWN.join(map(folding.letters_of, pieces))


def read_words(name: str, texts: str | Iterable[str], folding: Folding) -> tuple[str, ...]:
    words: list[str] = []
    for text in [texts] if isinstance(texts, str) else texts:
        if text.strip() and not folding.letters_of(text):
            raise InputError(f"there are no letters in {quoted(text)}, among the {name}")
        words += folding.words_of(text)
    return tuple(words)
