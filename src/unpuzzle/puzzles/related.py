"""`related`: the words that mean what one does, or that sound like it."""

from typing import NamedTuple

from unpuzzle.core.errors import quoted
from unpuzzle.core.results import DEFAULT_LIMIT, Results, require_limit
from unpuzzle.language.sounds import sounding_like
from unpuzzle.language.thesaurus import related_words
from unpuzzle.lexicon.dictionary import hidden_by_mine
from unpuzzle.lexicon.folding import PLAIN
from unpuzzle.puzzles.given import read_letters

# Each relation's heading, and its share of a short list.
GROUPS = {
    "synonym": ("Means", 4),
    "kind of": ("Is a kind of", 2),
    "kind": ("Kinds", 1),
    "example": ("Examples", 1),
    "near": ("Near in meaning", 1),
    "sounds like": ("Sounds like", 4),
}


class Related(NamedTuple):
    text: str
    relation: str  # one of GROUPS


def related(word: str, *, limit: int | None = DEFAULT_LIMIT) -> Results[Related]:
    """Words and phrases related to this one, grouped by relation, the likeliest of each first.

    They are inflected to agree with it. A limit is shared out, so that every relation shows.
    """
    require_limit(limit)
    read_letters("word", word, PLAIN)
    groups = {**related_words(word), "sounds like": sounding_like(word.strip())}
    hidden, notes = hidden_by_mine()
    turns = {
        Related(text, relation): rank / GROUPS[relation][1]
        for relation, texts in groups.items()
        for rank, text in enumerate(t for t in texts if PLAIN.words_of(t) not in hidden)
    }
    shown = set(sorted(turns, key=turns.__getitem__)[:limit])
    notes += [] if turns else [f"no word is known to be related to {quoted(word)}"]
    return Results(sorted(turns, key=lambda each: each not in shown), limit=limit, notes=notes)
