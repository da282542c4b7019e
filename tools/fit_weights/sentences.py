"""Cryptograms made from WordNet's example sentences and quotations, to fit on."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

from tools.build_data.sources import fetch_wordnet
from tools.fit_weights.cases import Case
from unpuzzle import encrypt
from unpuzzle.lexicon.folding import letters_of

_EXAMPLE = re.compile(r'"([^"\d`()]+)"(?: ?--? ?([A-Z][A-Za-z. ]+))?')
_SENTENCE = re.compile(r"[A-Z]|(he|she|it|they|we|you|there)\b")
_LENGTHS = range(20, 150)
_SHORTEST_UNSPACED = 40
_UNSIGNED = 2400


def cryptograms_from_wordnet(downloads: Path) -> Iterator[Case]:
    wordnet = fetch_wordnet(downloads)
    signed, unsigned = set(), set()
    for synset in wordnet.synsets.values():
        for text, author in _EXAMPLE.findall(synset.gloss):
            if len(letters_of(text)) in _LENGTHS:
                text = text.strip() + ("" if text.strip()[-1] in ".!?" else ".")
                if author:
                    signed.add(f"{text} - {author.strip()}")
                elif _SENTENCE.match(text):
                    unsigned.add(text)
    texts = [*sorted(signed), *Random(0).sample(sorted(unsigned), _UNSIGNED)]
    for seed, text in enumerate(map(str.upper, texts)):
        is_long = len(letters_of(text)) >= _SHORTEST_UNSPACED
        no_spaces = seed >= len(signed) and is_long and seed % 2 == 0
        yield {"cipher": encrypt(text, no_spaces=no_spaces, seed=seed)[0].text, "plain": text}
