"""Merges the word lists into one set of properly spelled entries."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from tools.build_data.sources import Sources
from unpuzzle.lexicon.folding import fold, letters_of, words_of

_SHORTEST_EXTRA = 4
_DAMAGED = "\ufffd"
_ONE_LETTER_WORDS = {"a", "I", "O"}
_LONGEST_SAYING = 7  # words
_SMALL_WORDS = re.compile(r"a|an|and|at|by|de|for|from|in|is|of|on|or|the|to|upon|with")


@dataclass
class Spelling:
    text: str
    lists: set[str] = field(default_factory=set)


def _repaired(entries: Iterable[str], sound_words: Iterable[str]) -> Iterator[str]:
    """UKACD's entries, with lost accents restored where exactly one sound word fits."""
    repairs = defaultdict(set)
    for word in sound_words:
        if not word.isascii():
            repairs[re.sub(r"[^\x00-\x7f]", _DAMAGED, word)].add(word)

    def repair(match: re.Match[str]) -> str:
        options = repairs.get(match[0], set())
        return next(iter(options)) if len(options) == 1 else match[0]

    for entry in entries:
        mended = re.sub(r"[^ '-]+", repair, entry) if _DAMAGED in entry else entry
        if _DAMAGED not in mended:
            yield mended


def _is_sentence(text: str) -> bool:
    """Tells a quotation from an idiom, which is short and in lower case, and from a title."""
    first, *others = text.split()
    lower_case = sum(word.islower() and not _SMALL_WORDS.fullmatch(word) for word in others)
    punctuated = re.search(r"[,;:!?]", text) is not None
    if not first[0].isupper():
        return len(others) >= (4 if punctuated else _LONGEST_SAYING)
    is_long = len(others) + 1 >= _LONGEST_SAYING
    return lower_case >= 3 - punctuated - 2 * is_long


def is_usable(text: str) -> bool:
    if not text or re.search(r"[\d$()/`]", text) or _is_sentence(text):
        return False
    return len(letters_of(text)) > 1 or text in _ONE_LETTER_WORDS


def _likeness(text: str) -> tuple[str, bool, bool]:
    """Two spellings alike in these are one entry, and the earlier list's spelling stands."""
    is_word = len(words_of(text)) == 1
    return fold(text), is_word and text[0].isupper(), is_word and text.isupper()


def _extras(sources: Sources, phrases: list[str]) -> Iterator[str]:
    """Towns, the parts of listed names, and doubtful words that the trigram model has counted."""
    for place in sources.places:
        if re.fullmatch(r"[A-Za-z\xc0-\xff' -]+", place) and len(place) >= _SHORTEST_EXTRA:
            yield place
    counted = set(sources.trigrams.words)
    words = {word for phrase in phrases if phrase.istitle() for word in re.split("[ -]", phrase)}
    words.update(word for word in sources.scowl.doubtful if word.lower() in counted)
    for word in sorted(words):
        if word.isalpha() and len(word) >= _SHORTEST_EXTRA:
            yield word


def merge_spellings(sources: Sources) -> dict[tuple[str, ...], list[Spelling]]:
    """Each sequence of folded words, with its spellings."""
    lists = {
        "scowl": sorted(sources.scowl.levels),
        "ukacd": list(_repaired(sources.ukacd, sources.scowl.levels)),
        "wordnet": [word for synset in sources.wordnet.synsets.values() for word in synset.words],
        "moby": sorted(set(sources.moby).union(*sources.moby.values())),
    }
    lists["extras"] = list(_extras(sources, lists["ukacd"] + lists["wordnet"]))
    merged: dict[tuple[str, ...], list[Spelling]] = defaultdict(list)
    for name, texts in lists.items():
        for text in filter(is_usable, dict.fromkeys(texts)):
            known = merged[words_of(text)]
            twins = [spelling for spelling in known if spelling.text == text]
            # SCOWL's words stand as they are: "resume" beside "résumé", "were" beside "we're".
            if not twins and name != "scowl":
                twins = [each for each in known if _likeness(each.text) == _likeness(text)]
            # These are careless of capitals and hyphens, so they only add what is new.
            if not twins and name in ("moby", "extras"):
                twins = known
            if not twins:
                twins = [Spelling(text)]
                known.append(twins[0])
            for spelling in twins if name != "extras" else ():
                spelling.lists.add(name)
    return merged
