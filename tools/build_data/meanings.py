"""The graph of related meanings, from WordNet and the Moby Thesaurus.

`unpuzzle.language._meanings` describes the sections. Of a gloss, only the set of its content words
is kept.
"""

from collections import Counter, defaultdict

import numpy as np

from tools.build_data.inflection import Inflector
from tools.build_data.packing import as_bytes, lines, sparse_table
from tools.build_data.sources import Sources
from unpuzzle.core.sections import Sections
from unpuzzle.language._meanings import FOLLOW, FULL_WEIGHT
from unpuzzle.language.meanings import FUNCTION_WORDS
from unpuzzle.lexicon.folding import words_of

_BASE_FORM = 0.9
_FIRST_SENSE = 0.9
_SYNONYM = 0.8
_GLOSS_WORD = 0.6
_THESAURUS = 0.15
_POINTERS = {
    "@": 0.6,  # is a kind of
    "@i": 0.7,  # is an instance of
    "&": 0.5,  # is similar to
    "\\": 0.5,  # pertains to
    "+": 0.4,  # shares a root with
    "$": 0.4,  # is in a verb group with
    "^": 0.3,  # see also
    "=": 0.3,  # is a value of
    "#p": 0.3,  # is part of
    "#m": 0.2,  # is a member of
    "#s": 0.3,  # is a substance of
    "%s": 0.3,  # is made of
    ";c": 0.3,  # belongs to the topic
    ";r": 0.3,  # belongs to the region
}


def _term(text: str) -> str:
    return " ".join(words_of(text))


def _base_forms(sources: Sources) -> dict[str, set[str]]:
    inflector = Inflector(sources.wordnet, sources.scowl.levels)
    bases = defaultdict(set)
    for lemma, part in sources.wordnet.senses:
        for form in inflector.word_forms(lemma, part):
            if _term(form) != _term(lemma):
                bases[_term(form)].add(_term(lemma))
    return bases


def meaning_sections(sources: Sources) -> Sections:
    wordnet = sources.wordnet
    bases = _base_forms(sources)
    lemmas = {_term(lemma) for lemma, _ in wordnet.senses}
    # Synsets are told from terms by a mark that no term has.
    edges: dict[tuple[str, str], int] = {}

    def link(source: str, target: str, weight: float, *, follow: bool = False) -> None:
        if source and target and source != target:
            value = round(weight * FULL_WEIGHT) | FOLLOW * follow
            edges[source, target] = max(value, edges.get((source, target), 0))

    for form, roots in bases.items():
        for root in roots:
            link(form, root, _BASE_FORM, follow=True)
    for (lemma, _), senses in wordnet.senses.items():
        for rank, name in enumerate(senses):
            link(_term(lemma), f"#{name}", _FIRST_SENSE / (1 + rank / 8), follow=True)
    for name, synset in wordnet.synsets.items():
        for word in synset.words:
            link(f"#{name}", _term(word), _SYNONYM)
        for pointer in synset.pointers:
            if pointer.symbol in _POINTERS:
                link(f"#{name}", f"#{pointer.target}", _POINTERS[pointer.symbol], follow=True)
        for word in set(words_of(synset.definition)) - FUNCTION_WORDS:
            for root in bases.get(word, set()) | ({word} & lemmas):
                link(f"#{name}", root, _GLOSS_WORD)
    for headword, related in sources.moby.items():
        source = _term(headword)
        for term in related:
            link(source, _term(term), _THESAURUS)

    mentions = Counter(target for _, target in edges)
    terms = sorted({node for edge in edges for node in edge if not node.startswith("#")})
    nodes = terms + [f"#{name}" for name in wordnet.synsets]
    numbers = {node: number for number, node in enumerate(nodes)}
    rarity = np.log(len(nodes) / (20 + np.array([mentions[node] for node in nodes])))
    return {
        "words": lines(terms),
        "rarities": as_bytes(np.rint(rarity * 2)),
        **sparse_table(
            "link",
            len(nodes),
            [numbers[source] for source, _ in edges],
            [numbers[target] for _, target in edges],
            list(edges.values()),
        ),
    }
