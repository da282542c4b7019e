"""Finds which of an answer's senses a plain clue means, and the words that go with that sense."""

from collections.abc import Iterator
from functools import cache
from math import exp
from statistics import fmean

from unpuzzle.language.meanings import FUNCTION_WORDS
from unpuzzle.language.tables import Model
from unpuzzle.language.thesaurus import RELATIONS, as_inflections, related_words
from unpuzzle.lexicon.folding import words_of
from unpuzzle.puzzles.anagram.definition import Definition

# These are chosen, not fitted. Costs are in tenths of a nat.
_LONGEST_PHRASE = 3
_MOST_WORDS = 30
_FURTHEST = 3
_COST_OF_A_STEP = 12
_DEAREST_LINK = 75
_COST_OF_RARITY = 30
_LEAST_CLOSENESS = 0.05


@cache
def _thesaurus() -> Model:
    return Model("thesaurus")


def related_as_clued(answer: str, clue: str) -> dict[str, list[str]]:
    """What `related_words` gives, in the clue's sense alone. It is empty if that is not clear."""
    model, sense = _thesaurus(), _sense_meant(words_of(answer), words_of(clue)[:_MOST_WORDS])
    if sense is None:
        return {}
    synsets = [("synonym", sense)]
    synsets += [(RELATIONS[kind], to) for to, kind in model.row("pointer", sense)]
    members = {
        (relation, " ".join(words_of(text)))
        for relation, synset in synsets
        for text, _ in model.words_in("member", synset)
    }
    return {
        relation: [t for t in texts if any((relation, b) in members for b in _terms(words_of(t)))]
        for relation, texts in related_words(answer).items()
    }


def _sense_meant(answer: tuple[str, ...], clue: tuple[str, ...]) -> int | None:
    """The sense that lies nearest to one of the clue's, with rare senses counted as further."""
    senses, clued = _senses(answer), dict[int, int]()
    for size in range(1, _LONGEST_PHRASE + 1):
        for at in range(len(clue) - size + 1):
            if not FUNCTION_WORDS.issuperset(phrase := clue[at : at + size]):
                for synset, cost in _senses(phrase).items():
                    clued[synset] = min(cost, clued.get(synset, cost))
    links = [
        (cost / 2 + clued[synset] + steps * _COST_OF_A_STEP, sense)
        for sense, cost in senses.items()
        for synset, steps in _neighbours(sense)
        if synset in clued
    ]
    if links and min(links)[0] <= _DEAREST_LINK:
        return min(links)[1]
    return _sense_suggested(answer, senses, Definition(clue, (), is_even=True))


def _sense_suggested(
    answer: tuple[str, ...], senses: dict[int, int], clue: Definition
) -> int | None:
    """With no link between them, a common sense may still have words that suit the clue."""
    if len(senses) == 1 and clue.closeness(answer) >= _LEAST_CLOSENESS:
        return next(iter(senses))
    model, scores = _thesaurus(), {}
    for sense, cost in senses.items():
        broader = [to for to, kind in model.row("pointer", sense) if RELATIONS[kind] == "kind of"]
        names = {
            words_of(w) for each in (sense, *broader) for w, _ in model.words_in("member", each)
        }
        closeness = fmean([clue.closeness(name) for name in names - {answer}] or [0])
        scores[sense] = closeness * exp(-cost / _COST_OF_RARITY)
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best is not None and scores[best] >= _LEAST_CLOSENESS else None


def _terms(words: tuple[str, ...]) -> list[str]:
    return [" ".join(words), *(base for base, _ in as_inflections(words))]


def _senses(words: tuple[str, ...]) -> dict[int, int]:
    model = _thesaurus()
    rows = (model.row("sense", model.vocabulary.find(term)) for term in reversed(_terms(words)))
    return {synset: cost for row in rows for synset, cost in row}


def _neighbours(sense: int) -> Iterator[tuple[int, int]]:
    """The sense, those next to it, and those that it is a kind of, with the steps to each."""
    model, level = _thesaurus(), [sense]
    yield sense, 0
    yield from ((to, 1) for to, _ in model.row("pointer", sense))
    for steps in range(1, _FURTHEST + 1):
        pointers = (each for synset in level for each in model.row("pointer", synset))
        level = [to for to, kind in pointers if RELATIONS[kind] == "kind of"]
        yield from ((synset, steps) for synset in level)
