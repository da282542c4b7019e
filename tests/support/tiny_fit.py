"""The cryptic solver's fit with stand-ins for what it would fetch, run as the real one is."""

from collections import Counter
from zlib import crc32

import torch

from tools.build_data.wordnet import NOUN, Pointer, Synset, WordNet
from tools.fit_cryptic.command import main
from tools.fit_cryptic.sources import Sources

SYNSETS = {
    "target": Synset(NOUN, ["target", "goal", "aim"], [], "what one means to reach"),
    "fruit": Synset(NOUN, ["fruit"], [Pointer("~", "lemon", 0)], "food that has seeds"),
    "lemon": Synset(NOUN, ["lemon"], [Pointer("@", "fruit", 0)], "sour yellow fruit"),
}


def wordnet(downloads):
    senses = {(word, NOUN): [name] for name, synset in SYNSETS.items() for word in synset.words}
    return WordNet(SYNSETS, senses, {}, Counter(), Counter())


def moby(downloads):
    return {"rug": ["carpet", "mat"], "jacket": ["coat"], "scheme": ["plan", "plot"]}


def encoder(terms):
    """Each term has numbers of its own, which mean nothing."""
    seeds = (torch.Generator().manual_seed(crc32(term.encode())) for term in terms)
    return torch.stack([torch.randn(128, generator=seed) for seed in seeds])


if __name__ == "__main__":
    main(Sources(wordnet, moby, encoder))
