"""Related words, from WordNet and Moby. `unpuzzle.language.thesaurus` describes the sections."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from tools.build_data.inflection import Inflector
from tools.build_data.packing import as_bytes, lines, sparse_table
from tools.build_data.sources import Sources
from tools.build_data.wordnet import ADJECTIVE, NOUN, VERB, WordNet
from unpuzzle.core.sections import Sections
from unpuzzle.language import thesaurus
from unpuzzle.language._ngrams import COSTS_PER_NAT
from unpuzzle.language.thesaurus import Form
from unpuzzle.lexicon.entry import ABBREVIATION, OFFENSIVE, Entry
from unpuzzle.lexicon.folding import words_of

_POINTERS = {"&": "synonym", "@": "kind of", "@i": "kind of", "~": "kind", "~i": "example"}
# A listed word costs this for each point of commonness that it lacks.
_PER_POINT = 0.9
_FAMILIAR = 65
_UNLISTED_COMMONNESS = 20
_NEAREST = 12
_INSULTS = ("disparagement", "ethnic slur", "obscenity")
_UNCHANGED = frozenset(
    "bet bid broadcast burst cast cost cut forecast hit hurt let put quit read rid set shed shut "
    "slit split spread thrust upset".split()
)
_OWN_PARTICIPLE = frozenset("become come outrun overcome overrun run".split())
# WordNet lists these among the exceptions, where nothing says which form each is.
_TO_BE = {"is": Form.THIRD, "being": Form.ING, "was": Form.PAST, "been": Form.PARTICIPLE}

Table = dict[tuple[str | int, str | int], float]


def _term(text: str) -> str:
    return " ".join(words_of(text))


def sense_costs(wordnet: WordNet) -> dict[tuple[str, str], float]:
    """By lemma and synset. A sense that was never tagged is the likelier the earlier it comes."""
    weights = {
        (lemma, name): wordnet.sense_uses[lemma, part, rank] + 1 / (1 + rank)
        for (lemma, part), senses in wordnet.senses.items()
        for rank, name in enumerate(senses)
    }
    totals: dict[str, float] = defaultdict(float)
    for (lemma, _), weight in weights.items():
        totals[lemma] += weight
    return {key: COSTS_PER_NAT * math.log(totals[key[0]] / each) for key, each in weights.items()}


def _forms_of(word: str, part: str, inflector: Inflector) -> Iterator[tuple[str, int]]:
    forms = inflector.sure_forms(word, part)
    if part == NOUN:
        yield from ((form, Form.PLURAL) for form in forms)
    elif part == ADJECTIVE:
        yield from ((form, Form.MOST if form.endswith("st") else Form.MORE) for form in forms)
    elif word == "be":
        yield from _TO_BE.items()
    elif part == VERB:
        yield from ((form, Form.ING) for form in forms if form.endswith("ing"))
        yield from ((form, Form.THIRD) for form in forms if form.endswith("s"))
        pasts = [word] if word in _UNCHANGED else [f for f in forms if not f.endswith(("ing", "s"))]
        own = [word] if word in _OWN_PARTICIPLE else []
        own += [f for f in pasts if re.search(r"([^au]n|awn|ne|u[nm][gk]?)$", f) and pasts[1:]]
        yield from ((form, Form.PARTICIPLE) for form in own)
        yield from ((f, Form.PAST | Form.PARTICIPLE * (not own)) for f in pasts if f not in own)


def _nearest(moby: dict[str, list[str]]) -> Iterator[tuple[str, str, float]]:
    """Moby's lists are long and loose. The nearest terms list each other, and much else alike."""
    sets = {headword: set(terms) for headword, terms in moby.items()}
    for headword, own in sets.items():
        mutual = ((term, sets[term]) for term in own if headword in sets.get(term, ()))
        shares = Counter({t: len(own & its) / len(own | its) for t, its in sorted(mutual)})
        for term, share in shares.most_common(_NEAREST):
            yield headword, term, -COSTS_PER_NAT * math.log(share or 1e-3)


def thesaurus_sections(sources: Sources, entries: list[Entry]) -> Sections:
    wordnet, listed = sources.wordnet, {entry.text: entry for entry in entries}
    numbers = {name: number for number, name in enumerate(wordnet.synsets)}
    costs, spoken = sense_costs(wordnet), set(sources.trigrams.words)
    tables: dict[str, Table] = defaultdict(dict)

    def is_shown(text: str) -> bool:
        return text in listed and not listed[text].flags & OFFENSIVE

    def mark(table: str, row: str, column: str, kinds: int) -> None:
        tables[table][row, column] = kinds | int(tables[table].get((row, column), 0))

    def rarity(text: str) -> float:
        _, commonness, flags = listed[text]
        rating = _UNLISTED_COMMONNESS if flags & ABBREVIATION else commonness
        return _PER_POINT * max(_FAMILIAR - rating, 0)

    for (lemma, name), cost in costs.items():
        if term := _term(lemma):
            tables["sense"][term, numbers[name]] = cost
    for name, synset in wordnet.synsets.items():
        usages = {wordnet.synsets[p.target].words[0] for p in synset.pointers if p.symbol == ";u"}
        for text in filter(is_shown, synset.words) if usages.isdisjoint(_INSULTS) else ():
            tables["member"][numbers[name], text] = rarity(text) + costs[text.lower(), name] / 2
        for pointer in synset.pointers:
            if relation := _POINTERS.get(pointer.symbol):
                kind = thesaurus.RELATIONS.index(relation)
                tables["pointer"][numbers[name], numbers[pointer.target]] = kind
    inflector = Inflector(wordnet, {*sources.scowl.levels, "has"})
    for lemma, part in wordnet.senses:
        forms = (
            list(_forms_of(lemma, part, inflector)) if lemma.isalpha() and lemma in listed else []
        )
        given = 0
        for form, kinds in sorted(forms, key=lambda each: -sources.word_counts.get(each[0], 0)):
            mark("base", _term(form), lemma, kinds)
            # The commonest of each kind is the one to show, but nobody says "goldener".
            if kinds & ~given and (part != ADJECTIVE or form in spoken):
                mark("form", lemma, form, kinds & ~given)
                given |= kinds
    for headword, term, cost in _nearest(sources.moby):
        if is_shown(term):
            tables["near"][_term(headword), term] = cost + rarity(term)

    words = sorted(
        {n for each in tables.values() for key in each for n in key if isinstance(n, str)}
    )
    places: dict[str | int, int] = {word: place for place, word in enumerate(words)}
    places |= {number: number for number in numbers.values()}
    parts = [thesaurus.PARTS.index(synset.part) for synset in wordnet.synsets.values()]
    sections = {"words": lines(words), "parts": as_bytes(parts)}
    for name, table in tables.items():
        rows, columns = ([places[key[side]] for key in table] for side in (0, 1))
        size = len(numbers) if name in ("member", "pointer") else len(words)
        sections |= sparse_table(name, size, rows, columns, [min(v, 255) for v in table.values()])
    return sections
