"""Reads WordNet's database files, as its wndb(5) page describes them."""

import re
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

NOUN, VERB, ADJECTIVE, ADVERB = "n", "v", "a", "r"

_FILES = {NOUN: "noun", VERB: "verb", ADJECTIVE: "adj", ADVERB: "adv"}
_SENSE_KEY_TYPES = {"1": NOUN, "2": VERB, "3": ADJECTIVE, "4": ADVERB, "5": ADJECTIVE}


class Pointer(NamedTuple):
    symbol: str
    target: str
    source_word: int  # counted from 1; 0 means the whole synset


class Synset(NamedTuple):
    part: str
    words: list[str]
    pointers: list[Pointer]
    gloss: str

    @property
    def definition(self) -> str:
        """The gloss without its quoted examples."""
        return self.gloss.partition('"')[0]


class WordNet(NamedTuple):
    synsets: dict[str, Synset]
    senses: dict[tuple[str, str], list[str]]  # (lemma, part) -> synsets, commonest first
    irregular: dict[tuple[str, str], list[str]]  # (lemma, part) -> inflected forms
    uses: Counter[tuple[str, str]]  # (lemma, part) -> occurrences in tagged text
    sense_uses: Counter[tuple[str, str, int]]  # the same for its sense of this rank, from 0


def _records(path: Path) -> list[str]:
    return [line for line in path.read_text().splitlines() if not line.startswith(" ")]


def _synset(line: str, part: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    words_end = 4 + 2 * int(fields[3], 16)
    words = [re.sub(r"\(\w+\)$", "", word).replace("_", " ") for word in fields[4:words_end:2]]
    pointers = [
        Pointer(fields[at], fields[at + 2] + fields[at + 1], int(fields[at + 3][:2], 16))
        for at in range(words_end + 1, words_end + 1 + 4 * int(fields[words_end]), 4)
    ]
    return Synset(part, words, pointers, gloss.strip())


def read_wordnet(folder: Path) -> WordNet:
    wordnet = WordNet({}, {}, defaultdict(list), Counter(), Counter())
    for part, name in _FILES.items():
        for line in _records(folder / f"data.{name}"):
            wordnet.synsets[part + line[:8]] = _synset(line, part)
        for fields in map(str.split, _records(folder / f"index.{name}")):
            offsets = fields[-int(fields[2]) :]
            wordnet.senses[fields[0].replace("_", " "), part] = [part + at for at in offsets]
        for form, *lemmas in map(str.split, _records(folder / f"{name}.exc")):
            for lemma in lemmas:
                wordnet.irregular[lemma.replace("_", " "), part].append(form.replace("_", " "))
    for key, rank, count in map(str.split, _records(folder / "cntlist.rev")):
        lemma, _, kind = key.partition("%")
        lemma, part = lemma.replace("_", " "), _SENSE_KEY_TYPES[kind[0]]
        wordnet.uses[lemma, part] += int(count)
        wordnet.sense_uses[lemma, part, int(rank) - 1] += int(count)
    return wordnet
