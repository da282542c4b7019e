"""How closely words are related in meaning."""

from collections.abc import Iterator
from functools import cache, lru_cache

from unpuzzle.language._meanings import Graph, Profile
from unpuzzle.language.tables import open_model

FUNCTION_WORDS = frozenset(
    """a about after all also an and any are as at be been being but by can could did do does eg
    especially etc for from had has have having he her him his how i if in into is it its may me
    might more most my no not of off on one ones or other our out over perhaps s said say she so
    some someone something such than that thats the their them then there these they this those to
    too up us used usually very was we were what whats when where which while who whos whose will
    with would you your""".split()
)

# Activation goes no further than this: one link away from a word's main sense.
_FAINTEST = 0.35
# Only a term itself and its base forms are this active. A direct mention of one counts for more.
_OWN_TERM, _OWN_TERM_BOOST = 0.85, 4


@cache
def meaning_graph() -> Graph:
    return Graph(open_model("meanings"))


@lru_cache(maxsize=1024)
def base_forms(word: str) -> tuple[str, ...]:
    """What a folded word may be an inflection of: "axe" and "axis" for "axes"."""
    term = meaning_graph().vocabulary.find(word)
    return () if term is None else tuple(meaning_graph().base_forms(term))


def _uninflected(words: tuple[str, ...]) -> Iterator[str]:
    """The phrase with its first or last word in a base form: "die down" from "dies down"."""
    for position in (0, len(words) - 1):
        for base in base_forms(words[position]):
            yield " ".join((*words[:position], base, *words[position + 1 :]))


@lru_cache(maxsize=1024)
def profile_of(words: tuple[str, ...]) -> Profile | None:
    """What a folded word or phrase brings to mind, or None if it is unknown."""
    graph = meaning_graph()
    forms = [" ".join(words)]
    if len(words) > 1:
        forms += ["".join(words), *_uninflected(words)]
    terms = [term for term in map(graph.vocabulary.find, forms) if term is not None]
    if not terms and words[-1].endswith("s") and len(words[-1]) > 2:
        # A possessive has lost its apostrophe in folding.
        return profile_of((*words[:-1], words[-1][:-1]))
    return graph.profile(terms, _FAINTEST, _OWN_TERM, _OWN_TERM_BOOST) if terms else None
