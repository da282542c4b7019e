"""Lists the words that are related to one in meaning. `meanings` only says how close two are.

The vocabulary has folded terms, and spellings to show. Synsets are numbered apart. Sections:

parts       by synset: its part of speech
sense       rows by term, columns by synset, and the cost of the term's meaning that
member      rows by synset, columns by spelling, and the cost of its being the one to think of
pointer     rows and columns by synset, and the relation
form, base  rows by word, columns by its inflections or by what it is one of, and which forms
near        rows by term, columns by a spelling from the Moby Thesaurus, and its cost
"""

from collections.abc import Iterator, Sequence
from enum import IntFlag
from functools import cache, lru_cache

from unpuzzle.language.tables import Model
from unpuzzle.lexicon.folding import letters_of, words_of

RELATIONS = ("synonym", "kind of", "kind", "example", "near")
PARTS = NOUN, VERB, ADJECTIVE, ADVERB = "nvar"

# In tenths of a nat: for taking a word as inflected when it has meanings as it stands, and for a
# synonym that is only in a neighbouring synset.
_INFLECTED_COST = 10
_SIMILAR_COST = 8
_FURTHEST_KIND = 7  # steps, beyond which everything is an entity


class Form(IntFlag):
    PLURAL = 1
    THIRD = 2
    ING = 4
    PAST = 8
    PARTICIPLE = 16
    MORE = 32
    MOST = 64


_PART_OF = dict.fromkeys(Form, VERB) | {
    Form.PLURAL: NOUN,
    Form.MORE: ADJECTIVE,
    Form.MOST: ADJECTIVE,
}


@cache
def _model() -> Model:
    return Model("thesaurus")


def related_words(text: str) -> dict[str, list[str]]:
    """By relation, the likeliest first, and inflected as the text is. No word comes twice."""
    words = words_of(text)
    costs: dict[str, dict[str, int]] = {relation: {} for relation in RELATIONS}
    for term, form in _readings(words):
        for relation, base, cost in _related(term, form):
            if base.lower() != term and (found := _inflected(base, form)):
                cost += _INFLECTED_COST * bool(form)
                costs[relation][found] = min(cost, costs[relation].get(found, cost))
    seen, listed = {"".join(words)}, dict[str, list[str]]()
    for relation, found_costs in costs.items():
        listed[relation] = []
        for found in sorted(found_costs, key=found_costs.__getitem__):
            if letters_of(found) not in seen:
                seen.add(letters_of(found))
                listed[relation].append(found)
    return listed


@lru_cache(maxsize=512)
def kinds_of(words: tuple[str, ...]) -> dict[int, float]:
    """The synsets that a noun is a kind of, with the steps to each. A rare sense adds some."""
    model, steps = _model(), dict[int, float]()
    readings = [*_readings(words), *(_readings(words[-1:]) if words[1:] else ())]
    senses = (
        sense for term, _ in readings for sense in model.row("sense", model.vocabulary.find(term))
    )
    waiting = [(cost / 25, s) for s, cost in senses if PARTS[model.sections["parts"][s]] == NOUN]
    while waiting:
        far, synset = waiting.pop()
        if far < steps.get(synset, _FURTHEST_KIND):
            steps[synset] = far
            pointers = model.row("pointer", synset)
            waiting += [(far + 1, to) for to, kind in pointers if RELATIONS[kind] == "kind of"]
    return steps


def main_kinds(word: str) -> set[str]:
    """The names of all that a noun is a kind of, in its commonest sense."""
    model = _model()
    senses = [
        s for t, _ in _readings((word,)) for s in model.row("sense", model.vocabulary.find(t))
    ]
    nouns = [sense for sense in senses if PARTS[model.sections["parts"][sense[0]]] == NOUN]
    names, waiting = set[str](), [min(nouns, key=lambda sense: sense[1])[0]] if nouns else []
    for synset in waiting:
        names.update(name for name, _ in model.words_in("member", synset))
        pointers = model.row("pointer", synset)
        waiting += [
            to for to, kind in pointers if RELATIONS[kind] == "kind of" and to not in waiting
        ]
    return names


def is_a_common_word(word: str) -> bool:
    """Whether it is ever written without a capital."""
    model = _model()
    terms = [term for term, _ in _readings(words_of(word))]
    synsets = (s for term in terms for s, _ in model.row("sense", model.vocabulary.find(term)))
    return any(member in terms for s in synsets for member, _ in model.words_in("member", s))


def _readings(words: tuple[str, ...]) -> Sequence[tuple[str, Form | None]]:
    """The term as it stands, and each that it may be an inflection of."""
    inflections = list(as_inflections(words))
    # Moby has "runs" only as a complaint, so WordNet must know a form for it to count.
    is_own = not inflections or _model().row("sense", _model().vocabulary.find(" ".join(words)))
    return [(" ".join(words), None), *inflections] if is_own else inflections


def as_inflections(words: tuple[str, ...]) -> Iterator[tuple[str, Form]]:
    for at, word in enumerate(words):
        for base, forms in _model().words_in("base", word):
            # "Hurried" is both past and participle, but it is the past that is looked for.
            for form in Form(forms & ~Form.PARTICIPLE if forms & Form.PAST else forms):
                if at == _head([*words[:at], base, *words[at + 1 :]], form):
                    yield " ".join((*words[:at], base, *words[at + 1 :])), form


def _related(term: str, form: Form | None) -> Iterator[tuple[str, str, int]]:
    model = _model()
    senses = model.row("sense", model.vocabulary.find(term))
    for synset, cost in senses:
        if form and PARTS[model.sections["parts"][synset]] != _PART_OF[form]:
            continue
        yield from (("synonym", word, cost + own) for word, own in model.words_in("member", synset))
        for target, kind in model.row("pointer", synset):
            step = cost + _SIMILAR_COST * (RELATIONS[kind] == "synonym")
            for word, own in model.words_in("member", target):
                yield RELATIONS[kind], word, step + own
    yield from (("near", word, cost) for word, cost in model.words_in("near", term))


def _head(words: list[str], form: Form) -> int:
    """The word of a phrase that is inflected."""
    if _PART_OF[form] == VERB:
        return 0
    links = (at for at, word in enumerate(words[1:-1]) if word in ("of", "in", "at", "on"))
    return next(links, len(words) - 1)


def _inflected(text: str, form: Form | None) -> str | None:
    """None, if it has no such form."""
    if form is None:
        return text
    if _PART_OF[form] == ADJECTIVE and not text.isalpha():
        return None
    words = text.split()
    at = _head(words, form)
    start, hyphen, head = words[at].rpartition("-")
    forms = [each for each, kinds in _model().words_in("form", head) if kinds & form]
    return " ".join((*words[:at], start + hyphen + forms[0], *words[at + 1 :])) if forms else None
